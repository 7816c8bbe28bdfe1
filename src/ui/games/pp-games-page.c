/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-games-page.h"

#include "core/games/pp-card-quiz.h"
#include "core/games/shared/pp-stat-duel.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-tile.h"

struct _PpGamesPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *latest_box;
  GtkLabel *latest;
  PpGrid *games;
  PpGameTile *quiz;
  PpGameTile *duel;
  GtkBox *battle_top;
  PpPackView *left_pack;
  PpPackView *right_pack;
  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (PpGamesPage, pp_games_page, ADW_TYPE_NAVIGATION_PAGE)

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
refresh (PpGamesPage *self)
{
  PpPlayer *player = pp_current_player ();
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  g_autoptr (GPtrArray) tiles =
      pp_grid_resize (self->games, PP_TYPE_GAME_TILE, pp_games_count_arcade ());

  pp_label_take_text (self->latest, pp_text_result (player->latest));
  gtk_widget_set_visible (self->latest_box, gtk_widget_get_visible (GTK_WIDGET (self->latest)));

  for (guint i = 0; i < tiles->len; i++)
    {
      pp_game_tile_show (tiles->pdata[i], pp_games_get (i), player);
      pp_game_tile_set_leading (tiles->pdata[i], i == find_next_game (player));
    }
  pp_game_tile_show (self->quiz, &pp_card_quiz_rules, player);
  pp_game_tile_show (self->duel, &pp_house_duel_rules, player);
  pp_pack_view_set_pack (self->left_pack, pp_pack_booster (), set);
  pp_pack_view_set_pack (self->right_pack, pp_pack_booster (), set);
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

  g_type_ensure (PP_TYPE_GAME_TILE);
  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, latest_box);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, latest);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, games);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, quiz);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, duel);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, battle_top);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, left_pack);
  gtk_widget_class_bind_template_child (widget_class, PpGamesPage, right_pack);
}

static void
pp_games_page_init (PpGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_game_tile_turn_when_narrow (self->battle_top);
  pp_session_watch (self, G_CALLBACK (refresh));

  self->settings = g_settings_new (PP_APP_ID);
  g_signal_connect_object (self->settings, "changed::relaxed-timers", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}
