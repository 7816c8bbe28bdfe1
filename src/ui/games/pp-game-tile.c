/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-game-tile.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/games/pp-round.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-event-art.h"

struct _PpGameTile
{
  GtkButton parent_instance;

  AdwBin *art;
  GtkWidget *cue;
  GtkLabel *title;
  GtkLabel *note;
  GtkLabel *blurb;
  GtkLabel *length;
  GtkLabel *set_name;

  const PpGameRules *game; /* nullable */
};

G_DEFINE_FINAL_TYPE (PpGameTile, pp_game_tile, GTK_TYPE_BUTTON)

static GtkOrientation
choose_orientation (PpGameTile *self, AdwBreakpoint *narrow)
{
  return narrow != NULL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

static gboolean
has_room_for_facts (PpGameTile *self, AdwBreakpoint *narrow)
{
  return narrow == NULL;
}

static void
pp_game_tile_class_init (PpGameTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_GLASS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/game-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, cue);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, note);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, blurb);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, length);
  gtk_widget_class_bind_template_child (widget_class, PpGameTile, set_name);
  gtk_widget_class_bind_template_callback (widget_class, choose_orientation);
  gtk_widget_class_bind_template_callback (widget_class, has_room_for_facts);
}

static void
pp_game_tile_init (PpGameTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->blurb, self->length, self->note, NULL, -1);
}

static char *
describe_length (const PpGameRules *game)
{
  guint seconds = (guint) lround (game->seconds / (pp_session_is_relaxed () ? PP_RELAXED_PACE : 1));
  guint minutes = (seconds + 59) / 60;

  if (game->get_clock != NULL)
    /* Translators: the length of a round. */
    return g_strdup_printf (ngettext ("Up to %u minute", "Up to %u minutes", minutes), minutes);

  /* Translators: the length of a round. */
  return g_strdup_printf (ngettext ("%u second", "%u seconds", seconds), seconds);
}

/* Returns: (nullable) */
static char *
describe_best (const PpGameRules *game)
{
  gboolean relaxed = pp_session_is_relaxed ();
  const PpResult *best = relaxed ? pp_player_get_relaxed_best (pp_current_player (), game->id)
                                 : pp_player_get_best (pp_current_player (), game->id);
  g_autofree char *coins = best != NULL ? pp_text_coins (best->coins) : NULL;

  if (best == NULL)
    return NULL;
  if (relaxed)
    /* Translators: the most coins won in a round with relaxed timers, such as "640 coins" */
    return g_strdup_printf (_ ("Relaxed best: %s"), coins);

  /* Translators: %s is the player’s best score. */
  return g_strdup_printf (_ ("Best: %s"), coins);
}

/* A game that cannot be played with the set says why, and leads to the sets instead. */
static void
show_way_in (PpGameTile *self, const PpEvent *event, PpCardSet *set)
{
  g_autoptr (GError) error = NULL;
  gboolean playable = event->game == NULL || pp_game_can_play (event->game, set, &error);

  gtk_widget_set_visible (self->cue, playable);
  gtk_label_set_text (self->blurb, playable ? _ (event->blurb) : error->message);
  if (playable)
    /* Translators: %s is the name of a mini-game. */
    pp_accessible_printf (self, _ ("Play %s"), _ (event->title));
  else
    {
      pp_label_take_text (self->note, g_strdup (_ ("Choose or edit a set")));
      pp_accessible_printf (self, "%s", _ ("Choose or edit a set"));
    }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", playable ? event->id : "sets");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.show");
}

void
pp_game_tile_show (PpGameTile *self, const PpEvent *event)
{
  const PpGameRules *game = event->game;
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  gboolean uses_set = game == NULL || game->check_set != NULL;

  /* A battle's picture follows the set. */
  if (game == NULL || game != self->game)
    adw_bin_set_child (self->art, pp_event_art_new (event, set));
  self->game = game;

  gtk_label_set_text (self->title, _ (event->title));
  pp_label_take_text (self->note, game != NULL ? describe_best (game) : NULL);
  pp_label_take_text (self->length, game != NULL ? describe_length (game) : NULL);
  pp_label_take_text (self->set_name, uses_set ? g_strdup (pp_card_set_get_name (set)) : NULL);
  show_way_in (self, event, set);
}
