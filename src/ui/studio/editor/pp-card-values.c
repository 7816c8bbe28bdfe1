/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-card-values.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/pp-error.h"
#include "core/pp-name.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

/* The copies come after the fields. */
#define MAX_CELLS (PP_MAX_FIELDS + 1)

struct _PpCardValues
{
  GtkBox parent_instance;

  /* Each is made when it is first needed, because a list holds some two hundred rows. */
  GtkGrid *grid;
  GtkLabel *problem;
  GtkWidget *cells[MAX_CELLS];
  guint n_cells;

  const PpSetDesign *design;
  PpCardRow *row;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (PpCardValues, pp_card_values, GTK_TYPE_BOX)

static GtkEditable *
get_entry (PpCardValues *self, guint index)
{
  return GTK_EDITABLE (gtk_widget_get_last_child (self->cells[index]));
}

static guint
find_entry (PpCardValues *self, GtkEditable *entry)
{
  guint index = 0;

  while (get_entry (self, index) != entry)
    index++;

  return index;
}

static void
tell_editor (PpCardValues *self, const char *action)
{
  if (self->row != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), action, "s", self->row->id);
}

/* Leaves @copies as it is if @text is no number of them. */
static gboolean
read_copies (const char *text, guint *copies, GError **error)
{
  PpWrittenNumber number = { .value = 1 };

  if ((*text == '\0' || pp_written_number_read (text, '\0', &number)) && number.value >= 1 &&
      number.value <= PP_MAX_COPIES && number.value == (guint) number.value)
    {
      *copies = (guint) number.value;
      return TRUE;
    }

  g_set_error (error, PP_ERROR, PP_ERROR_INVALID,

               /* Translators: the limit, and the number that the card still has. */
               _ ("Copies are a whole number from 1 to %d, so the card keeps %u"), PP_MAX_COPIES,
               MAX (*copies, 1));

  return FALSE;
}

static gboolean
check_cell (PpCardValues *self, guint index, GError **error)
{
  guint copies = self->row->copies;

  if (index < self->design->n_fields)
    return pp_card_field_check (&self->design->fields[index], self->row->fields[index], error);

  return read_copies (gtk_editable_get_text (get_entry (self, index)), &copies, error);
}

/* Marks each wrong entry, and words the first. */
static void
show_problems (PpCardValues *self)
{
  g_autoptr (GError) first = NULL;

  for (guint i = 0; i < self->n_cells; i++)
    {
      gboolean is_wrong = !check_cell (self, i, first == NULL ? &first : NULL);

      pp_widget_set_css_class (get_entry (self, i), "error", is_wrong);
      gtk_accessible_update_state (
          GTK_ACCESSIBLE (get_entry (self, i)), GTK_ACCESSIBLE_STATE_INVALID,
          is_wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
    }

  if (first != NULL && !self->showing && !gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    pp_announce (self, first->message);
  pp_label_take_text (self->problem, first != NULL ? g_strdup (first->message) : NULL);
}

static void
on_changed (PpCardValues *self, GtkEditable *entry)
{
  const char *text = gtk_editable_get_text (entry);
  guint index = find_entry (self, entry);

  if (self->row == NULL || self->showing)
    return;

  if (index < self->design->n_fields)
    {
      g_free (self->row->fields[index]);
      self->row->fields[index] = pp_name_clean (text, PP_MAX_FIELD_VALUE, NULL);
    }
  else
    read_copies (text, &self->row->copies, NULL);

  show_problems (self);
  tell_editor (self, "editor.select");
}

static void
on_activate (PpCardValues *self, GtkEditable *entry)
{
  guint next = find_entry (self, entry) + 1;

  if (next < self->n_cells)
    gtk_widget_grab_focus (GTK_WIDGET (get_entry (self, next)));
  else
    tell_editor (self, "editor.next");
}

static void
on_focus_entered (PpCardValues *self)
{
  tell_editor (self, "editor.select");
}

static void
create_body (PpCardValues *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                             "row-spacing", 2, NULL);
  self->problem =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "css-classes", (const char *[]){ "warning", "caption", NULL }, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->problem));
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_entered), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

static GtkWidget *
create_cell (PpCardValues *self)
{
  GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3,
                                   "max-length", PP_MAX_FIELD_VALUE, NULL);

  gtk_box_append (GTK_BOX (cell),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", 3, "css-classes",
                                (const char *[]){ "muted", "caption", NULL }, NULL));
  gtk_box_append (GTK_BOX (cell), entry);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_activate), self);
  gtk_grid_attach (self->grid, cell, 0, 0, 1, 1);

  return cell;
}

static void
show_cell (PpCardValues *self, guint index, const PpCardField *field, const char *value)
{
  GtkEditable *entry = get_entry (self, index);
  g_autofree char *caption = field->unit != NULL && field->kind != PP_FIELD_TEXT
                                 ? g_strdup_printf ("%s (%s)", field->name, field->unit)
                                 : g_strdup (field->name);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (self->cells[index])), caption);
  /* Translators: a field such as Speed, and the name of a card. */
  pp_accessible_printf (entry, C_ ("field of card", "%s of %s"), caption, self->row->name);
  gtk_entry_set_input_purpose (GTK_ENTRY (entry), field->kind == PP_FIELD_TEXT
                                                      ? GTK_INPUT_PURPOSE_FREE_FORM
                                                      : GTK_INPUT_PURPOSE_NUMBER);

  /* Setting the same text again would move the cursor. */
  if (g_strcmp0 (gtk_editable_get_text (entry), value) != 0)
    gtk_editable_set_text (entry, value != NULL ? value : "");
}

/* As few lines as @n_columns allows, filled evenly. */
static void
lay_out (PpCardValues *self, guint n_columns)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  guint n_lines = (self->n_cells + n_columns - 1) / n_columns;
  guint width = (self->n_cells + n_lines - 1) / n_lines;

  for (guint i = 0; i < MAX_CELLS; i++)
    {
      if (self->cells[i] == NULL && i < self->n_cells)
        self->cells[i] = create_cell (self);
      if (self->cells[i] == NULL)
        break;

      gtk_widget_set_visible (self->cells[i], i < self->n_cells);
      g_object_set (gtk_layout_manager_get_layout_child (layout, self->cells[i]), "column",
                    i % width, "row", i / width, NULL);
    }
}

static void
pp_card_values_class_init (PpCardValuesClass *klass)
{
}

static void
pp_card_values_init (PpCardValues *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card-values");
}

void
pp_card_values_show (PpCardValues *self,
                     const PpSetDesign *design,
                     PpCardRow *row,
                     gboolean with_copies,
                     guint n_columns)
{
  g_autofree char *copies = NULL;

  self->design = design;
  self->row = row;
  if (row == NULL)
    return;

  self->n_cells = design->n_fields + (with_copies ? 1 : 0);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_cells > 0);
  if (self->n_cells == 0)
    return;

  if (self->grid == NULL)
    create_body (self);
  lay_out (self, n_columns);

  self->showing = TRUE;
  for (guint i = 0; i < design->n_fields; i++)
    show_cell (self, i, &design->fields[i], row->fields[i]);
  copies = g_strdup_printf ("%u", MAX (row->copies, 1));
  if (with_copies)
    show_cell (self, design->n_fields, &(PpCardField){ _ ("Copies"), NULL, PP_FIELD_HIGH_BEST },
               copies);
  show_problems (self);
  self->showing = FALSE;
}
