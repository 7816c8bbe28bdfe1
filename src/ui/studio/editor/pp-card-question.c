/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-card-question.h"

#include <glib/gi18n.h>

#include "core/games/pp-quiz-own.h"
#include "core/pp-name.h"
#include "ui/common/words/pp-text.h"

/* Each one's place in a grid of three columns. */
static const struct
{
  const char *caption;
  int column;
  int line;
  int width;
} parts[PP_N_PARTS] = {
  { N_ ("Question"), 0, 0, 2 },       { N_ ("Right answer"), 2, 0, 1 },
  { N_ ("Wrong answer 1"), 0, 1, 1 }, { N_ ("Wrong answer 2"), 1, 1, 1 },
  { N_ ("Wrong answer 3"), 2, 1, 1 }, { N_ ("Explanation"), 0, 2, 3 },
};

struct _PpCardQuestion
{
  GtkBox parent_instance;

  /* They are made when first needed, because most sets have no questions. */
  GtkEditable *entries[PP_N_PARTS];
  GtkLabel *problem;

  PpCardRow *row;
};

G_DEFINE_FINAL_TYPE (PpCardQuestion, pp_card_question, GTK_TYPE_BOX)

static void
select_row (PpCardQuestion *self)
{
  if (self->row != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.select", "s", self->row->id);
}

static void
on_changed (PpCardQuestion *self, GtkEditable *entry)
{
  if (self->row == NULL)
    return;

  for (guint i = 0; i < PP_N_PARTS; i++)
    if (self->entries[i] == entry)
      {
        g_free (self->row->quiz[i]);
        self->row->quiz[i] = pp_name_clean (gtk_editable_get_text (entry), PP_MAX_CARD_TEXT, NULL);
      }
  pp_label_take_text (self->problem, g_strdup (pp_card_row_find_quiz_fault (self->row)));
  select_row (self);
}

static void
create_body (PpCardQuestion *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                "row-spacing", 2, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  for (guint i = 0; i < PP_N_PARTS; i++)
    {
      self->entries[i] = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3,
                                       "max-length", PP_MAX_CARD_TEXT, NULL);
      g_signal_connect_swapped (self->entries[i], "changed", G_CALLBACK (on_changed), self);
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (parts[i].caption), "xalign", 0.0F,
                                     "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                     (const char *[]){ "muted", "caption", NULL }, NULL),
                       parts[i].column, 2 * parts[i].line, parts[i].width, 1);
      gtk_grid_attach (grid, GTK_WIDGET (self->entries[i]), parts[i].column, 2 * parts[i].line + 1,
                       parts[i].width, 1);
    }
  self->problem = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "css-classes",
                                (const char *[]){ "warning", "caption", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (grid));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->problem));
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (select_row), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

static void
pp_card_question_class_init (PpCardQuestionClass *klass)
{
}

static void
pp_card_question_init (PpCardQuestion *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card-values");
}

void
pp_card_question_show (PpCardQuestion *self, PpCardRow *row)
{
  self->row = NULL;
  gtk_widget_set_visible (GTK_WIDGET (self), row != NULL);
  if (row == NULL)
    return;

  if (self->problem == NULL)
    create_body (self);
  for (guint i = 0; i < PP_N_PARTS; i++)
    {
      g_autofree char *shown =
          pp_name_clean (gtk_editable_get_text (self->entries[i]), PP_MAX_CARD_TEXT, NULL);

      /* Setting the same text again would move the cursor, and drop a space that was just typed. */
      if (g_strcmp0 (shown, row->quiz[i]) != 0)
        gtk_editable_set_text (self->entries[i], row->quiz[i] != NULL ? row->quiz[i] : "");
      /* Translators: a field such as Speed, and the name of a card. */
      pp_accessible_printf (self->entries[i], C_ ("field of card", "%s of %s"),
                            _ (parts[i].caption), row->name);
    }
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entries[PP_PART_QUESTION]), row->name);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entries[PP_PART_ANSWER]), row->text);
  pp_label_take_text (self->problem, g_strdup (pp_card_row_find_quiz_fault (row)));
  self->row = row;
}
