/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/class-quiz/pp-class-results.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/steps/pp-steps.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-set-chooser.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/class-quiz/pp-team-score.h"

struct _PpClassResults
{
  AdwBin parent_instance;

  GtkLabel *verdict;
  PpGrid *teams;
  GtkWidget *again;
  GtkWidget *prizes;
  GtkSpinButton *count;
  PpSetChooser *sets;
  GtkWidget *to_winners;
  GtkWidget *to_all;
  GtkLabel *given;
  GtkWidget *review;
  GtkBox *missed;

  const PpClassQuiz *quiz;
  const PpLineup *lineup;
  PpCardSet *prize;
  GtkWidget *giving; /* the button whose step is under way */
  guint n_receiving;
};

G_DEFINE_FINAL_TYPE (PpClassResults, pp_class_results, ADW_TYPE_BIN)

/* Returns: (transfer full): the names of @seats, which has a bit for each */
static char *
dup_names (PpClassResults *self, guint seats)
{
  GString *names = g_string_new (NULL);

  for (guint seat = 0; seat < self->lineup->count; seat++)
    if (seats & 1U << seat)
      g_string_append_printf (names, "%s%s %s", names->len > 0 ? ", " : "",
                              self->lineup->seats[seat].style->mark,
                              self->lineup->seats[seat].name);

  return g_string_free_and_steal (names);
}

/* Takes @text, which is nullable. */
static void
add_line (GtkWidget *box, char *text, const char *css_class)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "css-classes", (const char *[]){ css_class, NULL }, NULL);

  pp_label_take_text (label, text);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
}

static void
add_missed (PpClassResults *self, const PpClassQuestion *asked)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *names = dup_names (self, ~asked->right);

  gtk_widget_add_css_class (box, "missed");
  add_line (box, pp_question_dup_prompt (&asked->question), NULL);
  add_line (box, pp_question_dup_choice (&asked->question, asked->question.answer), "answer");
  add_line (box, pp_question_dup_explanation (&asked->question), NULL);
  if (asked->right == 0 && self->lineup->count > 1)
    add_line (box, g_strdup (_ ("Missed by everyone")), "muted");
  else if (*names != '\0')
    /* Translators: %s is a list of teams or players. */
    add_line (box, g_strdup_printf (_ ("Missed by %s"), names), "muted");
  gtk_box_append (self->missed, box);
}

static void
show_review (PpClassResults *self)
{
  GtkWidget *old;
  gboolean has_any;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->missed))) != NULL)
    gtk_box_remove (self->missed, old);
  for (guint i = 0; i < self->quiz->n_questions; i++)
    if (pp_class_quiz_was_missed (self->quiz, i))
      add_missed (self, &self->quiz->questions[i]);

  has_any = gtk_widget_get_first_child (GTK_WIDGET (self->missed)) != NULL;
  gtk_widget_set_visible (self->review, has_any);
  gtk_widget_set_visible (self->again, has_any);
}

static int
compare_seats (gconstpointer a, gconstpointer b, gpointer data)
{
  const gint64 *scores = data;

  return (int) (scores[*(const guint *) b] - scores[*(const guint *) a]);
}

static void
show_standings (PpClassResults *self)
{
  guint order[PP_MAX_SEATS] = { 0, 1, 2, 3, 4, 5, 6, 7 };
  guint leaders = pp_class_quiz_get_leaders (self->quiz);
  g_autoptr (GPtrArray) tiles =
      pp_grid_resize (self->teams, PP_TYPE_TEAM_SCORE, self->lineup->count);
  g_autofree char *names = dup_names (self, leaders);

  g_sort_array (order, self->lineup->count, sizeof *order, compare_seats,
                (gpointer) self->quiz->scores);
  for (guint i = 0; i < self->lineup->count; i++)
    {
      gboolean leads = (leaders & 1U << order[i]) != 0;

      pp_team_score_show (tiles->pdata[i], &self->lineup->seats[order[i]], leads ? "👑" : "",
                          self->quiz->scores[order[i]], leads);
    }
  if (leaders != 0)
    /* Translators: %s is the team that won, or a list of those that did. */
    pp_label_printf (self->verdict, _ ("Well done, %s!"), names);
  else
    gtk_label_set_text (self->verdict, _ ("That’s the quiz!"));
  gtk_widget_set_visible (self->to_winners, leaders != 0);
  pp_announce (self, gtk_label_get_text (self->verdict));
}

/* Returns: (transfer full) (element-type PpPlayerId) */
static GArray *
list_receivers (PpClassResults *self, gboolean only_winners)
{
  PpParty *party = pp_current_party ();
  const PpRoom *room = pp_party_get_active_room (party);
  g_autoptr (GPtrArray) players =
      only_winners || room == NULL ? g_ptr_array_new () : pp_party_list_playing (party, room);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));

  for (guint seat = 0; only_winners && seat < self->lineup->count; seat++)
    if (pp_class_quiz_get_leaders (self->quiz) & 1U << seat)
      g_ptr_array_extend_and_steal (
          players, pp_contestant_list_members (self->lineup->seats[seat].who, party, room));
  for (guint i = 0; i < players->len; i++)
    g_array_append_val (ids, ((PpPlayer *) players->pdata[i])->id);

  return ids;
}

static void
on_given (PpClassResults *self, PpOutcome *outcome)
{
  GtkWidget *button = g_steal_pointer (&self->giving);

  if (!outcome->happened)
    {
      pp_play_explain (self, outcome);
      return;
    }

  gtk_widget_set_sensitive (button, FALSE);
  pp_label_printf (self->given,
                   ngettext (
                       /* Translators: %u is a number of players. */
                       "Handed out to %u player.", "Handed out to %u players.", self->n_receiving),
                   self->n_receiving);
  gtk_widget_set_visible (GTK_WIDGET (self->given), TRUE);
  pp_announce (self, gtk_label_get_text (self->given));
}

static void
on_give (PpClassResults *self, GtkWidget *button)
{
  g_autoptr (GArray) players = list_receivers (self, button == self->to_winners);

  if (self->giving != NULL)
    return;

  self->giving = button;
  self->n_receiving = players->len;
  gtk_spin_button_update (self->count);
  pp_play_silently (self,
                    PP_STEP (give_packs, .set = self->prize, .players = players,
                             .number = gtk_spin_button_get_value_as_int (self->count)),
                    G_CALLBACK (on_given));
}

static void
on_set_chosen (PpClassResults *self, PpCardSet *set)
{
  g_set_object (&self->prize, set);
}

static void
on_again (PpClassResults *self)
{
  g_signal_emit_by_name (self, "again");
}

static void
on_done (PpClassResults *self)
{
  g_signal_emit_by_name (self, "done");
}

static void
pp_class_results_finalize (GObject *object)
{
  g_clear_object (&PP_CLASS_RESULTS (object)->prize);

  G_OBJECT_CLASS (pp_class_results_parent_class)->finalize (object);
}

static void
pp_class_results_class_init (PpClassResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_class_results_finalize;
  g_signal_new ("again", PP_TYPE_CLASS_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("done", PP_TYPE_CLASS_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_SET_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/class-results.ui");
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, verdict);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, teams);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, again);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, prizes);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, count);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, sets);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, to_winners);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, to_all);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, given);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, review);
  gtk_widget_class_bind_template_child (widget_class, PpClassResults, missed);
  gtk_widget_class_bind_template_callback (widget_class, on_give);
  gtk_widget_class_bind_template_callback (widget_class, on_set_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_again);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
pp_class_results_init (PpClassResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_class_results_show (PpClassResults *self, const PpClassQuiz *quiz, const PpLineup *lineup)
{
  self->quiz = quiz;
  self->lineup = lineup;
  if (!quiz->is_repeat)
    {
      g_set_object (&self->prize, quiz->set);
      gtk_widget_set_sensitive (self->to_winners, TRUE);
      gtk_widget_set_sensitive (self->to_all, TRUE);
      pp_label_take_text (self->given, NULL);
    }

  pp_set_chooser_show (self->sets, self->prize, _ ("Set of the prize"));
  gtk_widget_set_visible (self->prizes, pp_party_get_active_room (pp_current_party ()) != NULL);
  show_standings (self);
  show_review (self);
}
