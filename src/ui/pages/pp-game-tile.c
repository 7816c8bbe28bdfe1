/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/pages/pp-game-tile.h"

#include <glib/gi18n.h>

#include "ui/games/pp-game-art.h"
#include "ui/pp-text.h"

struct _PpGameTile
{
  AdwBin parent_instance;

  AdwBin *art;
  GtkLabel *title;
  GtkLabel *blurb;
  GtkLabel *length;
  GtkLabel *best;
  GtkActionable *play;

  const PpGameRules *game;
};

G_DEFINE_FINAL_TYPE (PpGameTile, pp_game_tile, ADW_TYPE_BIN)

static void
pp_game_tile_class_init (PpGameTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/game-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, blurb);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, length);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, best);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, play);
}

static void
pp_game_tile_init (PpGameTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_game_tile_show (PpGameTile *self, const PpGameRules *game, const PpPlayer *player)
{
  const PpResult *best = pp_player_get_best (player, game->id);
  g_autofree char *coins = best != NULL ? pp_text_coins (best->coins) : NULL;

  if (self->game != game)
    adw_bin_set_child (self->art, pp_game_art_new (game));
  self->game = game;

  gtk_label_set_text (self->title, _ (game->title));
  gtk_label_set_text (self->blurb, _ (game->blurb));
  pp_label_printf (self->length, ngettext ("%u second", "%u seconds", game->seconds),
                   game->seconds);
  pp_label_take_text (self->best, best != NULL ? g_strdup_printf (_ ("Best: %s"), coins) : NULL);
  pp_accessible_printf (self->play, _ ("Play %s"), _ (game->title));
  gtk_actionable_set_action_target (self->play, "s", game->id);
  gtk_actionable_set_action_name (self->play, "win.show");
}
