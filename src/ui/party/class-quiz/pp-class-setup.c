/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/class-quiz/pp-class-setup.h"

#include <glib/gi18n.h>

#include "core/party/pp-contestant.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-set-chooser.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/lounge/pp-teams-dialog.h"

static const struct
{
  PpQuestionKind kind;
  const char *label;
} kinds[PP_N_QUESTION_KINDS] = {
  { PP_QUESTION_OWN, N_ ("Your own questions") },
  { PP_QUESTION_VALUE, N_ ("The value of a field") },
  { PP_QUESTION_COMPARE, N_ ("Which is higher or lower") },
  { PP_QUESTION_MEANING, N_ ("From term to definition") },
  { PP_QUESTION_LINE, N_ ("From definition to term") },
  { PP_QUESTION_PICTURE, N_ ("Name the picture") },
  { PP_QUESTION_RARER, N_ ("Which is rarer") },
};

struct _PpClassSetup
{
  AdwBin parent_instance;

  PpSetChooser *sets;
  GtkBox *kinds;
  GtkCheckButton *checks[PP_N_QUESTION_KINDS];
  GtkSpinButton *count;
  GtkLabel *problem;
  GtkLabel *who;
  GtkWidget *starts;
  GtkWidget *by_keys;
  GtkButton *by_marks;
  GtkWidget *teams;

  char *set_id; /* %NULL until one is chosen */
};

G_DEFINE_FINAL_TYPE (PpClassSetup, pp_class_setup, ADW_TYPE_BIN)

GArray *
pp_class_setup_list_contestants (void)
{
  PpParty *party = pp_current_party ();
  const PpRoom *room = pp_party_get_active_room (party);

  for (int as_teams = TRUE; room != NULL && as_teams >= FALSE; as_teams--)
    {
      g_autoptr (GArray) contestants = pp_party_list_contestants (party, room, as_teams);

      if (contestants->len > 0 && contestants->len <= PP_MAX_SEATS)
        return g_steal_pointer (&contestants);
    }

  return g_array_new (FALSE, FALSE, sizeof (PpContestant));
}

static PpCardSet *
get_set (PpClassSetup *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());

  for (guint i = 0; i < sets->len; i++)
    if (g_strcmp0 (pp_card_set_get_id (sets->pdata[i]), self->set_id) == 0)
      return sets->pdata[i];

  return pp_party_get_active_set (pp_current_party ());
}

static guint
get_kinds (PpClassSetup *self)
{
  guint chosen = 0;

  for (guint i = 0; i < PP_N_QUESTION_KINDS; i++)
    chosen |= (guint) gtk_check_button_get_active (self->checks[i]) << kinds[i].kind;

  return chosen;
}

static void
show_who (PpClassSetup *self)
{
  g_autoptr (GArray) contestants = pp_class_setup_list_contestants ();
  g_autoptr (GString) names = g_string_new (NULL);
  gboolean has_room = pp_party_get_active_room (pp_current_party ()) != NULL;

  for (guint i = 0; i < contestants->len; i++)
    g_string_append_printf (
        names, "%s%s", i > 0 ? " · " : "",
        pp_contestant_get_name (g_array_index (contestants, PpContestant, i), pp_current_party ()));
  if (contestants->len > 0)
    /* Translators: %s is a list of teams or players. */
    pp_label_printf (self->who, _ ("Playing: %s"), names->str);
  else
    gtk_label_set_text (self->who,
                        has_room ? _ ("No score is kept until you make teams.")
                                 : _ ("No score is kept. For that, make teams in a party room."));
  gtk_widget_set_visible (self->teams, has_room);
  gtk_widget_set_visible (self->by_keys, contestants->len > 0);
  gtk_button_set_label (self->by_marks,
                        contestants->len > 0 ? _ ("I mark the answers") : _ ("Start the quiz"));
  pp_widget_set_css_class (self->by_marks, "gold", contestants->len == 0);
  pp_widget_set_css_class (self->by_marks, "soft", contestants->len > 0);
}

static void
refresh (PpClassSetup *self)
{
  PpCardSet *set = get_set (self);
  gboolean can_start = pp_quiz_pool_count (set, get_kinds (self)) > 0;
  g_autoptr (GError) error = NULL;

  pp_set_chooser_show (self->sets, set, _ ("Set to ask about"));
  for (guint i = 0; i < PP_N_QUESTION_KINDS; i++)
    {
      guint count = pp_quiz_pool_count (set, 1U << kinds[i].kind);

      pp_label_take_text (GTK_LABEL (gtk_check_button_get_child (self->checks[i])),
                          g_strdup_printf ("%s (%u)", _ (kinds[i].label), count));
      gtk_widget_set_visible (GTK_WIDGET (self->checks[i]), count > 0);
    }
  if (!pp_quiz_pool_check (set, &error))
    pp_label_take_text (self->problem, g_strdup (error->message));
  else
    pp_label_take_text (self->problem,
                        can_start ? NULL : g_strdup (_ ("Choose a kind of question.")));
  gtk_widget_set_sensitive (self->starts, can_start);
  show_who (self);
}

static void
on_set_chosen (PpClassSetup *self, PpCardSet *set)
{
  g_set_str (&self->set_id, pp_card_set_get_id (set));
  refresh (self);
}

static void
on_start (PpClassSetup *self, GtkWidget *button)
{
  gtk_spin_button_update (self->count);
  g_signal_emit_by_name (self, "start", button == self->by_keys);
}

static void
on_teams_clicked (PpClassSetup *self)
{
  adw_dialog_present (pp_teams_dialog_new_for_class (), GTK_WIDGET (self));
}

static void
pp_class_setup_finalize (GObject *object)
{
  g_free (PP_CLASS_SETUP (object)->set_id);

  G_OBJECT_CLASS (pp_class_setup_parent_class)->finalize (object);
}

static void
pp_class_setup_class_init (PpClassSetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_class_setup_finalize;
  g_signal_new ("start", PP_TYPE_CLASS_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BOOLEAN);
  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_SET_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/class-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, sets);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, kinds);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, count);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, problem);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, who);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, starts);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, by_keys);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, by_marks);
  gtk_widget_class_bind_template_child (widget_class, PpClassSetup, teams);
  gtk_widget_class_bind_template_callback (widget_class, on_teams_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_set_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
pp_class_setup_init (PpClassSetup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < PP_N_QUESTION_KINDS; i++)
    {
      /* A card's rarity is seldom the lesson. */
      self->checks[i] = g_object_new (
          GTK_TYPE_CHECK_BUTTON, "active", kinds[i].kind != PP_QUESTION_RARER, "child",
          g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "margin-start", 6, NULL),
          NULL);
      pp_accessible_printf (self->checks[i], "%s", _ (kinds[i].label));
      g_signal_connect_swapped (self->checks[i], "toggled", G_CALLBACK (refresh), self);
      gtk_box_append (self->kinds, GTK_WIDGET (self->checks[i]));
    }
  pp_session_watch (self, G_CALLBACK (refresh));
}

PpClassQuiz *
pp_class_setup_create_quiz (PpClassSetup *self, guint n_seats)
{
  PpRoundSetup setup = { pp_random_next (&pp_store_get_chance (pp_current_store ())->random),
                         get_set (self), .n_seats = n_seats };

  return pp_class_quiz_new (&setup, get_kinds (self),
                            gtk_spin_button_get_value_as_int (self->count));
}
