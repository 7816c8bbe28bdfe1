/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-resume-button.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "core/pp-sentence.h"

struct _PpResumeButton
{
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (PpResumeButton, pp_resume_button, GTK_TYPE_BUTTON)

static char *
describe (PpParty *party, const PpRoom *room)
{
  const PpTournament *tournament = room->tournament;
  PpPlayer *next;

  if (tournament->phase == PP_TOURNAMENT_PODIUM)
    return g_strdup (_ ("Resume: the podium"));
  if (tournament->phase == PP_TOURNAMENT_STANDINGS)
    return g_strdup (_ ("Resume: the standings"));

  next = pp_tournament_get_next_player (party, room);
  if (next == NULL || pp_tournament_get_event (tournament, tournament->round)->game == NULL)
    return g_strdup (_ ("Resume the tournament"));

  /* Translators: %s is a player's name. */
  return pp_sentence_new (_ ("Resume: %s’s turn"), next->name);
}

static void
pp_resume_button_class_init (PpResumeButtonClass *klass)
{
}

static void
pp_resume_button_init (PpResumeButton *self)
{
  gtk_button_set_can_shrink (GTK_BUTTON (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "gold");
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self), "win.show::tournament");
}

void
pp_resume_button_update (PpResumeButton *self, PpParty *party)
{
  PpRoom *room = pp_party_get_active_room (party);
  g_autofree char *label = room != NULL && room->tournament != NULL ? describe (party, room) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), label != NULL);
  if (label != NULL)
    gtk_button_set_label (GTK_BUTTON (self), label);
}
