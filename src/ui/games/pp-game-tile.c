/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-game-tile.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/games/pp-round.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-art.h"

struct _PpGameTile
{
  AdwBin parent_instance;

  GtkBox *top;
  GtkBox *foot;
  AdwBin *art;
  GtkLabel *title;
  GtkLabel *blurb;
  GtkLabel *need;
  GtkLabel *length;
  GtkLabel *set_name;
  GtkLabel *best;
  GtkActionable *play;

  const PpGameRules *game;
};

G_DEFINE_FINAL_TYPE (PpGameTile, pp_game_tile, ADW_TYPE_BIN)

static void
pp_game_tile_class_init (PpGameTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/game-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, top);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, foot);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, blurb);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, need);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, length);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, set_name);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, best);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, play);
}

static GtkOrientation
choose_orientation (GtkBox *box, AdwBreakpoint *narrow)
{
  return narrow != NULL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

void
pp_game_tile_turn_when_narrow (GtkBox *box)
{
  GtkExpression *narrow = gtk_property_expression_new (
      ADW_TYPE_APPLICATION_WINDOW, gtk_property_expression_new (GTK_TYPE_WIDGET, NULL, "root"),
      "current-breakpoint");

  gtk_expression_bind (gtk_cclosure_expression_new (GTK_TYPE_ORIENTATION, NULL, 1, &narrow,
                                                    G_CALLBACK (choose_orientation), NULL, NULL),
                       box, "orientation", box);
}

static void
pp_game_tile_init (PpGameTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_game_tile_turn_when_narrow (self->top);
  pp_game_tile_turn_when_narrow (self->foot);
}

static void
show_length (PpGameTile *self, gboolean relaxed)
{
  guint seconds = (guint) lround (self->game->seconds / (relaxed ? PP_RELAXED_PACE : 1));

  if (self->game->get_clock != NULL)
    /* Translators: the length of a round. */
    pp_label_printf (self->length, ngettext ("Up to %u second", "Up to %u seconds", seconds),
                     seconds);
  else
    /* Translators: the length of a round. */
    pp_label_printf (self->length, ngettext ("%u second", "%u seconds", seconds), seconds);
}

static void
show_best (PpGameTile *self, const PpPlayer *player, gboolean relaxed)
{
  const PpResult *best = relaxed ? pp_player_get_relaxed_best (player, self->game->id)
                                 : pp_player_get_best (player, self->game->id);
  g_autofree char *coins = best != NULL ? pp_text_coins (best->coins) : NULL;

  if (best == NULL)
    pp_label_take_text (self->best, NULL);
  else if (relaxed)
    /* Translators: the most coins won in a round with relaxed timers, such as "640 coins" */
    pp_label_take_text (self->best, g_strdup_printf (_ ("Relaxed best: %s"), coins));
  else
    /* Translators: %s is the player’s best score. */
    pp_label_take_text (self->best, g_strdup_printf (_ ("Best: %s"), coins));
}

/* A game that cannot be played with the set says why, and leads to the sets instead. */
static void
show_way_in (PpGameTile *self, PpCardSet *set)
{
  g_autoptr (GError) error = NULL;
  gboolean playable = pp_game_can_play (self->game, set, &error);

  pp_label_take_text (self->set_name,
                      self->game->check_set != NULL ? g_strdup (pp_card_set_get_name (set)) : NULL);
  pp_label_take_text (self->need, playable ? NULL : g_strdup (error->message));
  gtk_button_set_label (GTK_BUTTON (self->play),
                        /* Translators: a verb: start the mini-game. */
                        playable ? _ ("Play") : _ ("Choose or edit a set"));
  if (playable)
    /* Translators: %s is the name of a mini-game. */
    pp_accessible_printf (self->play, _ ("Play %s"), _ (self->game->title));
  else
    pp_accessible_printf (self->play, "%s", _ ("Choose or edit a set"));
  gtk_actionable_set_action_target (self->play, "s", playable ? self->game->id : "sets");
  gtk_actionable_set_action_name (self->play, "win.show");
}

void
pp_game_tile_show (PpGameTile *self, const PpGameRules *game, const PpPlayer *player)
{
  gboolean relaxed = pp_session_is_relaxed ();

  if (self->game != game)
    adw_bin_set_child (self->art, pp_game_art_new (game));
  self->game = game;

  gtk_label_set_text (self->title, _ (game->title));
  gtk_label_set_text (self->blurb, _ (game->blurb));
  show_length (self, relaxed);
  show_best (self, player, relaxed);
  show_way_in (self, pp_party_get_set_of (pp_current_party (), player));
}

void
pp_game_tile_set_leading (PpGameTile *self, gboolean leads)
{
  pp_button_set_leading (self->play, leads);
}
