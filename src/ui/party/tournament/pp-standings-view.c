/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-standings-view.h"

#include <glib/gi18n.h>

#include "core/party/pp-tournament.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/tournament/pp-ceremony-text.h"
#include "ui/party/tournament/pp-crown.h"
#include "ui/party/tournament/pp-ladder.h"
#include "ui/party/tournament/pp-programme.h"
#include "ui/party/tournament/pp-standing-row.h"

/* More players than this fill the screen by themselves. */
#define FEW_PLAYERS 4
#define CROWD 12

/* When each part of the entrance starts, in seconds. */
#define COUNT_AT 0.6
#define SLIDE_AT 1.6
#define PLACE_AT 2.4
#define END_AT 2.7

struct _PpStandingsView
{
  PpCeremony parent_instance;

  GtkLabel *round;
  PpLadder *ladder;
  PpProgramme *programme;
  GtkLabel *coming;
  GtkButton *next;
  GtkLabel *heading;
  GtkButton *redo;
  GtkWidget *crown;
};

G_DEFINE_FINAL_TYPE (PpStandingsView, pp_standings_view, PP_TYPE_CEREMONY)

static const PpCeremonyCue cues[] = {
  { COUNT_AT, PP_CUE_COIN },
  { SLIDE_AT, PP_CUE_WHOOSH },
  { PLACE_AT, PP_CUE_BIG_HIT },
};

/* Those who were level stood in the order of entry. */
static guint
find_earlier_rung (const PpTournament *tournament, GArray *standings, const PpStanding *row)
{
  const PpEntrant *entrant = pp_tournament_find_entrant (tournament, row->who);
  guint rung = 0;

  for (guint i = 0; i < standings->len; i++)
    {
      const PpStanding *other = &g_array_index (standings, PpStanding, i);

      if (other->earlier_place == row->earlier_place)
        rung += pp_tournament_find_entrant (tournament, other->who) < entrant;
      else
        rung += other->earlier_place < row->earlier_place;
    }

  return rung;
}

static void
show_whats_next (PpStandingsView *self, const PpRoom *room)
{
  const PpTournament *tournament = room->tournament;
  gboolean goes_on = pp_tournament_has_next_round (pp_current_party (), room);
  guint next = tournament->round + 1;
  const char *title = _ (pp_tournament_get_event (tournament, next)->title);

  if (!goes_on)
    gtk_label_set_text (self->coming, _ ("That was the last round"));
  else if (next + 1 == tournament->plan.n_rounds)
    /* Translators: %s is a game. */
    pp_label_printf (self->coming, _ ("Final round: %s"), title);
  else
    /* Translators: %s is a game. */
    pp_label_printf (self->coming, _ ("Up next: %s"), title);

  gtk_button_set_label (self->next, goes_on ? _ ("Next round") : _ ("To the podium"));
  gtk_button_set_label (self->redo,
                        pp_event_is_shared (pp_tournament_get_event (tournament, tournament->round))
                            ? _ ("Redo round")
                            : _ ("Redo last turn"));
  gtk_widget_set_visible (GTK_WIDGET (self->redo),
                          pp_tournament_find_redoable (pp_current_party (), room) != NULL);
}

static void
pp_standings_view_pose (PpCeremony *ceremony, double time)
{
  PpStandingsView *self = PP_STANDINGS_VIEW (ceremony);
  double counted = pp_ceremony_ease (ADW_EASE_OUT_SINE, time, COUNT_AT, SLIDE_AT - COUNT_AT);
  double placed = pp_ceremony_ease (ADW_EASE_OUT_CUBIC, time, PLACE_AT, END_AT - PLACE_AT);

  pp_ladder_set_progress (
      self->ladder, pp_ceremony_ease (ADW_EASE_IN_OUT_CUBIC, time, SLIDE_AT, PLACE_AT - SLIDE_AT));
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->ladder)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    pp_standing_row_pose (PP_STANDING_ROW (row), counted, placed);
}

static void
pp_standings_view_class_init (PpStandingsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  PpCeremonyClass *ceremony_class = PP_CEREMONY_CLASS (klass);

  ceremony_class->duration = END_AT;
  ceremony_class->cues = cues;
  ceremony_class->n_cues = G_N_ELEMENTS (cues);
  ceremony_class->pose = pp_standings_view_pose;

  g_type_ensure (PP_TYPE_CROWN);
  g_type_ensure (PP_TYPE_LADDER);
  g_type_ensure (PP_TYPE_PROGRAMME);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/standings-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, round);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, ladder);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, programme);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, coming);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, next);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, heading);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, redo);
  gtk_widget_class_bind_template_child (widget_class, PpStandingsView, crown);
}

static void
pp_standings_view_init (PpStandingsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The totals after the last round are the podium's to tell, and a lone round is its own total. */
static GArray *
list_rows (const PpRoom *room, gboolean is_last)
{
  if (!is_last)
    return pp_tournament_list_standings (pp_current_party (), room);
  if (room->tournament->round > 0)
    return pp_tournament_list_round_results (pp_current_party (), room);

  return g_array_new (FALSE, FALSE, sizeof (PpStanding));
}

void
pp_standings_view_show (PpStandingsView *self, const PpRoom *room)
{
  const PpTournament *tournament = room->tournament;
  gboolean is_last = !pp_tournament_has_next_round (pp_current_party (), room);
  g_autoptr (GArray) standings = list_rows (room, is_last);
  const char *heading = !is_last             ? _ ("Standings")
                        : standings->len > 0 ? _ ("This round")
                                             : _ ("The results are in");
  gboolean has_programme = !is_last && standings->len <= FEW_PLAYERS;
  g_autofree char *occasion =
      g_strdup_printf ("%" G_GINT64_FORMAT " %u", tournament->seed, tournament->round);
  g_autoptr (GString) announcement = g_string_new (heading);

  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->crown, standings->len == 0);
  pp_label_take_text (self->round, pp_text_round (tournament));
  pp_widget_set_css_class (self->ladder, "few", standings->len <= FEW_PLAYERS);
  pp_widget_set_css_class (self, "crowded", standings->len > CROWD);
  gtk_widget_set_visible (GTK_WIDGET (self->programme), has_programme);
  if (has_programme)
    pp_programme_show (self->programme, room);
  pp_ladder_clear (self->ladder);
  for (guint i = 0; i < standings->len; i++)
    {
      g_autofree char *spoken = pp_text_standing (standings, i);
      GtkWidget *row =
          pp_standing_row_new (tournament, standings, i, !is_last && tournament->round > 0);

      if (standings->len > CROWD)
        pp_standing_row_abridge (PP_STANDING_ROW (row));
      pp_ladder_append (
          self->ladder, row,
          find_earlier_rung (tournament, standings, &g_array_index (standings, PpStanding, i)));
      g_string_append_printf (announcement, "\n%s", spoken);
    }

  show_whats_next (self, room);
  pp_ceremony_begin (PP_CEREMONY (self), occasion, announcement->str, GTK_WIDGET (self->next));
}
