/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-games-page.h"

#include <glib/gi18n.h>

#include "core/games/shared/pp-stat-duel.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-tile.h"

struct _PpGamesPage
{
  AdwNavigationPage parent_instance;

  GtkLabel *latest;
  PpGrid *games;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (PpGamesPage, pp_games_page, ADW_TYPE_NAVIGATION_PAGE)

static const PpEvent battle = {
  .id = "battle",
  .title = N_ ("Pack Battle"),
  .blurb = N_ ("Your booster against the house’s, or your friends’. The rarest cards win."),
};

/* The gold button goes round the games. */
static guint
find_next_game (const PpPlayer *player)
{
  for (guint i = 1; i < pp_games_count_arcade (); i++)
    if (g_strcmp0 (pp_games_get (i - 1)->id, player->latest.game_id) == 0)
      return i;

  return 0;
}

static void
show_game (PpGameTile *tile, const PpGameRules *game)
{
  pp_game_tile_show (tile, &(PpEvent){ game->id, game->title, game->blurb, game });
}

static void
refresh (PpGamesPage *self)
{
  guint n_games = pp_games_count ();
  g_autoptr (GPtrArray) tiles = pp_grid_resize (self->games, PP_TYPE_GAME_TILE, n_games + 2);
  g_autofree char *result = pp_text_result (pp_current_player ()->latest);

  pp_label_take_text (self->latest,
                      /* Translators: %s is a result, such as "+640 coins — Coin Drop". */
                      result != NULL ? g_strdup_printf (_ ("Latest result: %s"), result) : NULL);

  for (guint i = 0; i < n_games; i++)
    show_game (tiles->pdata[i], pp_games_get (i));
  show_game (tiles->pdata[n_games], &pp_house_duel_rules);
  pp_game_tile_show (tiles->pdata[n_games + 1], &battle);

  for (guint i = 0; i < tiles->len; i++)
    pp_button_set_leading (tiles->pdata[i], i == find_next_game (pp_current_player ()));
}

static void
pp_games_page_dispose (GObject *object)
{
  g_clear_object (&PP_GAMES_PAGE (object)->settings);

  G_OBJECT_CLASS (pp_games_page_parent_class)->dispose (object);
}

static void
pp_games_page_class_init (PpGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_games_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, latest);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, games);
}

static void
pp_games_page_init (PpGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));

  self->settings = g_settings_new (PP_APP_ID);
  g_signal_connect_object (self->settings, "changed::relaxed-timers", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
