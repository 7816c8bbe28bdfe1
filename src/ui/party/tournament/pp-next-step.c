/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-next-step.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/tournament/pp-resume-button.h"
#include "ui/party/tournament/pp-name-tag.h"

struct _PpNextStep
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *line;
  GtkButton *start;
  PpResumeButton *resume;
  AdwWrapBox *champions;
};

G_DEFINE_FINAL_TYPE (PpNextStep, pp_next_step, ADW_TYPE_BIN)

static void
offer (PpNextStep *self, const char *title, const char *button, const char *action)
{
  gtk_label_set_text (self->title, title);
  gtk_button_set_label (self->start, button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->start), action);
}

static gboolean
has_latecomer (const PpRoom *room, GPtrArray *playing)
{
  for (guint i = 0; i < playing->len; i++)
    {
      PpContestant side = pp_tournament_get_side (room, ((PpPlayer *) playing->pdata[i])->id);

      if (pp_tournament_find_entrant (room->tournament, side) == NULL)
        return TRUE;
    }

  return FALSE;
}

static void
show_progress (PpNextStep *self, const PpRoom *room, GPtrArray *playing)
{
  const PpTournament *tournament = room->tournament;

  if (tournament->phase == PP_TOURNAMENT_PODIUM)
    gtk_label_set_text (self->title, _ ("The results are in"));
  else
    pp_label_printf (self->title, _ ("Round %u of %u"), tournament->round + 1,
                     tournament->plan.n_rounds);

  gtk_label_set_text (self->line, !has_latecomer (room, playing)
                                      ? _ ("Everything is as you left it.")
                                  : pp_tournament_takes_latecomer (tournament)
                                      ? _ ("Whoever came late joins when a round begins.")
                                      : _ ("Whoever came late plays in the next tournament."));
}

/* The latest first, and each once, with their wins. */
static void
show_champions (PpNextStep *self, PpParty *party, const PpChampions *champions)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->champions))) != NULL)
    adw_wrap_box_remove (self->champions, old);

  gtk_widget_set_visible (GTK_WIDGET (self->champions), champions->count > 0);
  adw_wrap_box_append (self->champions, gtk_label_new (_ ("Champions")));
  for (guint i = 0; i < champions->count; i++)
    {
      const char *name = pp_contestant_get_name (champions->latest[i].who, party);
      g_autofree char *note = NULL;
      gboolean is_listed = FALSE;
      guint wins = 0;

      for (guint other = 0; other < champions->count; other++)
        if (pp_contestant_equal (champions->latest[other].who, champions->latest[i].who))
          {
            is_listed |= other < i;
            wins++;
          }

      /* Translators: %u is a number of tournaments. */
      note = g_strdup_printf (ngettext ("%u win", "%u wins", wins), wins);
      if (name != NULL && !is_listed)
        adw_wrap_box_append (self->champions, pp_name_tag_new (name, note));
    }
}

static void
pp_next_step_class_init (PpNextStepClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_RESUME_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/next-step.ui");
  gtk_widget_class_bind_template_child (widget_class, PpNextStep, title);
  gtk_widget_class_bind_template_child (widget_class, PpNextStep, line);
  gtk_widget_class_bind_template_child (widget_class, PpNextStep, start);
  gtk_widget_class_bind_template_child (widget_class, PpNextStep, resume);
  gtk_widget_class_bind_template_child (widget_class, PpNextStep, champions);
}

static void
pp_next_step_init (PpNextStep *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_next_step_show (PpNextStep *self, PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);

  pp_resume_button_update (self->resume, party);
  show_champions (self, party, &room->champions);
  gtk_widget_set_visible (GTK_WIDGET (self->start), room->tournament == NULL);

  if (room->tournament != NULL)
    show_progress (self, room, playing);
  else if (playing->len < PP_TOURNAMENT_MIN_PLAYERS)
    {
      offer (self, _ ("Who is playing tonight?"), _ ("Add guests"), "lounge.guest-list");
      gtk_label_set_text (self->line,
                          _ ("A tournament takes two or more players who are not skipped."));
    }
  else
    {
      offer (self, _ ("Crown a champion"), _ ("New tournament"), "win.new-tournament");
      pp_label_printf (self->line,
                       /* Translators: %u is a number of players. */
                       ngettext ("%u player, one podium, and a sealed pack to win.",
                                 "%u players, one podium, and a sealed pack to win.", playing->len),
                       playing->len);
    }
}
