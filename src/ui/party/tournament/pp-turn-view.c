/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-turn-view.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-round-view.h"
#include "ui/party/tournament/pp-ceremony-text.h"
#include "ui/party/tournament/pp-name-tag.h"

struct _PpTurnView
{
  GtkBox parent_instance;

  PpRoundView *round;
  PpTurn turn;
  PpLineup lineup;
};

G_DEFINE_FINAL_TYPE (PpTurnView, pp_turn_view, GTK_TYPE_BOX)

static guint finished_signal;

static void
finish (PpTurnView *self)
{
  g_signal_emit (self, finished_signal, 0);
}

/* Paid before the flourish, so that closing the window during it loses nothing. */
static void
on_scored (PpTurnView *self, gint64 coins, PpRoundView *view)
{
  PpSeatScores scores = { self->turn.player == 0 ? self->lineup.count : 0 };

  for (guint seat = 0; seat < scores.count; seat++)
    {
      scores.who[seat] = self->lineup.seats[seat].who;
      scores.scores[seat] = pp_round_get_seat_score (pp_round_view_get_round (view), seat);
    }

  pp_play_silently (view,
                    PP_STEP (score_turn, .turn = self->turn, .number = coins, .scores = scores),
                    G_CALLBACK (pp_round_view_show_winnings));
}

static void
on_quit_answered (PpTurnView *self, const char *response)
{
  if (g_str_equal (response, "end"))
    pp_round_view_end (self->round);
  else if (g_str_equal (response, "again"))
    finish (self);
}

/* The round is paused meanwhile, and stays so for whoever keeps playing. */
static void
on_quit (PpTurnView *self)
{
  AdwDialog *dialog = adw_alert_dialog_new (
      self->turn.player != 0 ? _ ("Quit This Turn?") : _ ("Quit This Round?"),
      _ ("You can end it with the score so far, or start it over with nothing counted."));

  adw_alert_dialog_add_responses (
      ADW_ALERT_DIALOG (dialog), "close", _ ("_Keep Playing"), "again", _ ("_Start Over"), "end",
      self->turn.player != 0 ? _ ("_End Turn") : _ ("_End Round"), NULL);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), "end",
                                            ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (dialog), "close");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_quit_answered), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

/* Whose turn it is, and the score to beat. */
static GtkWidget *
create_bar (const PpTurn *turn)
{
  const PpRoom *room = pp_party_find_room (pp_current_party (), turn->room_code, NULL);
  const char *team =
      turn->who.team > 0 ? pp_contestant_get_name (turn->who, pp_current_party ()) : NULL;
  AdwWrapBox *bar = g_object_new (ADW_TYPE_WRAP_BOX, "align", 0.5F, "child-spacing", 16, NULL);
  GtkLabel *target = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  if (room != NULL && room->tournament != NULL)
    pp_label_take_text (target, pp_text_score_to_beat (room->tournament));
  adw_wrap_box_append (bar, pp_name_tag_new (pp_current_player ()->name, team));
  adw_wrap_box_append (bar, GTK_WIDGET (target));
  gtk_widget_add_css_class (GTK_WIDGET (bar), "turn-bar");

  return GTK_WIDGET (bar);
}

static void
pp_turn_view_class_init (PpTurnViewClass *klass)
{
  finished_signal = g_signal_new ("finished", PP_TYPE_TURN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pp_turn_view_init (PpTurnView *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
}

GtkWidget *
pp_turn_view_new (const PpTurn *turn, const PpLineup *lineup)
{
  PpTurnView *self = g_object_new (PP_TYPE_TURN_VIEW, NULL);
  GtkWidget *round;

  self->lineup = *lineup;
  self->turn = *turn;
  self->turn.setup.relaxed = pp_session_is_relaxed ();
  round = turn->player != 0
              ? pp_round_view_new (turn->game, &self->turn.setup)
              : pp_round_view_new_shared (turn->game, &self->turn.setup, &self->lineup);
  self->round = PP_ROUND_VIEW (round);
  pp_round_view_set_quit_pauses (self->round, TRUE);
  g_signal_connect_swapped (round, "quit", G_CALLBACK (on_quit), self);
  g_signal_connect_swapped (round, "scored", G_CALLBACK (on_scored), self);
  g_signal_connect_swapped (round, "finished", G_CALLBACK (finish), self);
  gtk_widget_add_css_class (round, "round-margins");
  gtk_widget_set_vexpand (round, TRUE);
  if (turn->player != 0)
    gtk_box_append (GTK_BOX (self), create_bar (turn));
  gtk_box_append (GTK_BOX (self), round);

  return GTK_WIDGET (self);
}
