/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/class-quiz/pp-class-play.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-quiz-words.h"
#include "ui/party/class-quiz/pp-question-view.h"
#include "ui/party/class-quiz/pp-team-score.h"

#define DOUBLE_CLICK_MILLISECONDS 500

struct _PpClassPlay
{
  GtkBox parent_instance;

  PpQuestionView *view;
  PpGrid *teams;
  GtkButton *marks[PP_MAX_SEATS];
  GtkLabel *hint;
  GtkToggleButton *flag;
  GtkButton *next;

  PpClassQuiz *quiz; /* %NULL between quizzes */
  const PpLineup *lineup;
};

G_DEFINE_FINAL_TYPE (PpClassPlay, pp_class_play, GTK_TYPE_BOX)

static const PpClassQuestion *
get_asked (PpClassPlay *self)
{
  return &self->quiz->questions[self->quiz->current];
}

static gboolean
has_buttons (PpClassPlay *self)
{
  return self->lineup->count > 0 && self->lineup->seats[0].button.kind != PP_BUTTON_NONE;
}

/* Until the answer is shown, every count of taps looks the same. */
static void
show_team (PpClassPlay *self, guint seat)
{
  const PpLineupSeat *team = &self->lineup->seats[seat];
  gboolean is_revealed = self->quiz->phase == PP_CLASS_REVEALED;
  gboolean is_right = (get_asked (self)->right & 1U << seat) != 0;
  guint taps = get_asked (self)->taps[seat];
  g_autofree char *verdict =
      g_strdup_printf (taps > 0 ? "%s %u" : "%s", is_right ? "✓" : "✗", taps);
  const char *state = is_revealed ? verdict : taps > 0 ? _ ("Answered") : team->button.label;

  pp_team_score_show (PP_TEAM_SCORE (gtk_button_get_child (self->marks[seat])), team, state,
                      self->quiz->scores[seat], is_revealed ? is_right : taps > 0);
  if (is_revealed && is_right)
    /* Translators: %s is a player or a team. */
    pp_accessible_printf (self->marks[seat], _ ("Mark %s wrong"), team->name);
  else if (is_revealed)
    /* Translators: %s is a player or a team. */
    pp_accessible_printf (self->marks[seat], _ ("Mark %s right"), team->name);
  else
    pp_accessible_printf (self->marks[seat], "%s %s", team->name, state);
  gtk_widget_set_can_target (GTK_WIDGET (self->marks[seat]), is_revealed);
  gtk_widget_set_focusable (GTK_WIDGET (self->marks[seat]), is_revealed);
}

static void
show_phase (PpClassPlay *self)
{
  const PpClassQuiz *quiz = self->quiz;
  gboolean is_asking = quiz->phase == PP_CLASS_ASKING;

  pp_question_view_show (self->view, quiz);
  for (guint seat = 0; seat < quiz->n_seats; seat++)
    show_team (self, seat);
  if (is_asking)
    gtk_label_set_text (self->hint,
                        has_buttons (self)
                            ? _ ("Tap once for 1, twice for 2… To change it, wait, then tap anew.")
                            : _ ("Agree on an answer, and show its number."));
  else
    /* Translators: %u is the number of the right choice, from 1 to 4. */
    pp_label_printf (self->hint, _ ("It was number %u. Click a team to change its mark."),
                     get_asked (self)->question.answer + 1);
  gtk_toggle_button_set_active (self->flag, get_asked (self)->is_flagged);
  gtk_button_set_label (self->next, is_asking ? _ ("Show the answer")
                                    : quiz->current + 1 < quiz->n_questions
                                        ? _ ("Next question")
                                        : _ ("Show the results"));
  gtk_widget_grab_focus (GTK_WIDGET (self->next));
  pp_sound_play (is_asking ? PP_CUE_TURN : PP_CUE_HIT);
  if (is_asking)
    pp_quiz_tell_question (self->view, &get_asked (self)->question, quiz->current,
                           quiz->n_questions);
  else
    pp_quiz_tell_answer (self->view, &get_asked (self)->question, "");
}

static void
end (PpClassPlay *self)
{
  if (self->quiz == NULL)
    return;

  pp_class_quiz_stop (g_steal_pointer (&self->quiz));
  pp_question_view_show (self->view, NULL);
  g_signal_emit_by_name (self, "ended");
}

static void
take_clicks (gpointer data)
{
  g_autoptr (GtkWidget) button = data;

  gtk_widget_set_can_target (button, TRUE);
}

static void
on_next (PpClassPlay *self)
{
  if (self->quiz == NULL)
    return;

  /* A double click must not take the answer away as soon as it is shown. */
  gtk_widget_set_can_target (GTK_WIDGET (self->next), FALSE);
  g_timeout_add_once (DOUBLE_CLICK_MILLISECONDS, take_clicks, g_object_ref (self->next));

  pp_class_quiz_advance (self->quiz);
  if (self->quiz->phase == PP_CLASS_OVER)
    end (self);
  else
    show_phase (self);
}

static void
on_end (PpClassPlay *self)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("End the quiz?"), _ ("The questions so far count, and the rest are not asked.")));

  adw_alert_dialog_add_responses (alert, "stay", _ ("Keep going"), "end", _ ("End quiz"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "end", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (alert, "stay");
  adw_alert_dialog_set_close_response (alert, "stay");
  g_signal_connect_object (alert, "response::end", G_CALLBACK (end), self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

static void
end_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  on_end (PP_CLASS_PLAY (widget));
}

static void
on_flagged (PpClassPlay *self)
{
  if (self->quiz != NULL)
    pp_class_quiz_flag (self->quiz, gtk_toggle_button_get_active (self->flag));
}

static void
on_marked (PpClassPlay *self, GtkButton *button)
{
  for (guint seat = 0; self->quiz != NULL && seat < self->quiz->n_seats; seat++)
    if (self->marks[seat] == button)
      {
        pp_class_quiz_mark (self->quiz, seat, !(get_asked (self)->right & 1U << seat));
        show_team (self, seat);
      }
}

static gboolean
on_button (gpointer widget, const PpButton *button)
{
  PpClassPlay *self = widget;
  int seat;

  if (self->quiz == NULL || !has_buttons (self))
    return FALSE;

  seat = pp_lineup_find_button (self->lineup, button);
  if (seat >= 0)
    {
      pp_class_quiz_tap (self->quiz, seat, (double) g_get_monotonic_time () / G_USEC_PER_SEC);
      show_team (self, seat);
    }

  /* A stray thumb on the space bar must not show the answer. */
  return seat >= 0 || button->kind == PP_BUTTON_KEY;
}

static void
pp_class_play_class_init (PpClassPlayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("ended", PP_TYPE_CLASS_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_QUESTION_VIEW);
  gtk_widget_class_install_action (widget_class, "quiz.end", NULL, end_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/class-play.ui");
  gtk_widget_class_bind_template_child (widget_class, PpClassPlay, view);
  gtk_widget_class_bind_template_child (widget_class, PpClassPlay, teams);
  gtk_widget_class_bind_template_child (widget_class, PpClassPlay, hint);
  gtk_widget_class_bind_template_child (widget_class, PpClassPlay, flag);
  gtk_widget_class_bind_template_child (widget_class, PpClassPlay, next);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_end);
  gtk_widget_class_bind_template_callback (widget_class, on_flagged);
}

static void
pp_class_play_init (PpClassPlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_buttons_listen (self, on_button);
}

void
pp_class_play_begin (PpClassPlay *self, PpClassQuiz *quiz, const PpLineup *lineup)
{
  g_autoptr (GPtrArray) marks = pp_grid_resize (self->teams, GTK_TYPE_BUTTON, lineup->count);

  self->quiz = quiz;
  self->lineup = lineup;
  for (guint seat = 0; seat < lineup->count; seat++)
    {
      self->marks[seat] = marks->pdata[seat];
      if (gtk_button_get_child (self->marks[seat]) != NULL)
        continue;

      gtk_button_set_child (self->marks[seat], g_object_new (PP_TYPE_TEAM_SCORE, NULL));
      /* Enter is to move on after a click, and not to take the mark back. */
      gtk_widget_set_focus_on_click (marks->pdata[seat], FALSE);
      gtk_widget_add_css_class (marks->pdata[seat], "team-mark");
      g_signal_connect_swapped (self->marks[seat], "clicked", G_CALLBACK (on_marked), self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->teams), lineup->count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->hint), lineup->count > 0);
  show_phase (self);
}
