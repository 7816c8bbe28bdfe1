/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-field-row.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-field-order.h"
#include "core/pp-error.h"
#include "core/pp-name.h"
#include "ui/common/words/pp-text.h"

struct _PpFieldRow
{
  GtkBox parent_instance;

  GtkEditable *name;
  GtkWidget *up;
  GtkWidget *down;
  GtkWidget *remove;
  GtkDropDown *kind; /* its rows are in the order of PpFieldKind */
  GtkEditable *unit;
  GtkLabel *problem;

  PpSetDraft *draft; /* %NULL while it is being filled */
  guint index;
  char *first_name; /* as it was shown */
};

G_DEFINE_FINAL_TYPE (PpFieldRow, pp_field_row, GTK_TYPE_BOX)

static guint changed_signal;

static PpCardField *
get_field (PpFieldRow *self)
{
  return &self->draft->design.fields[self->index];
}

static gboolean
try_name (PpFieldRow *self, const char *text, GError **error)
{
  g_autofree char *name = pp_name_clean (text, PP_MAX_FIELD_NAME, error);
  const PpSetDesign *design = &self->draft->design;

  for (guint i = 0; name != NULL && i < design->n_fields; i++)
    if (i != self->index && pp_name_equal (design->fields[i].name, name))
      {
        g_set_error (error, PP_ERROR, PP_ERROR_NAME_TAKEN,

                     /* Translators: %s is the name of a field, such as Speed. */
                     _ ("There is already a field called “%s”"), name);
        return FALSE;
      }

  if (name != NULL)
    g_set_str (&get_field (self)->name, name);

  return name != NULL;
}

static gboolean
check_values (PpFieldRow *self, GError **error)
{
  for (guint i = 0; i < self->draft->rows->len; i++)
    if (!pp_card_field_check (get_field (self),
                              ((PpCardRow *) self->draft->rows->pdata[i])->fields[self->index],
                              error))
      {
        /* Translators: the cause follows. */
        g_prefix_error (error, _ ("Row %u: "), i + 1);
        return FALSE;
      }

  return TRUE;
}

/* @name_error is nullable. */
static void
show_state (PpFieldRow *self, const GError *name_error)
{
  const char *name = get_field (self)->name;
  g_autoptr (GError) error = name_error != NULL ? g_error_copy (name_error) : NULL;

  if (error == NULL)
    check_values (self, &error);
  pp_label_take_text (self->problem, error != NULL ? g_strdup (error->message) : NULL);
  pp_widget_set_css_class (self->name, "error", name_error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->unit), get_field (self)->kind != PP_FIELD_TEXT);

  /* Translators: %s is the name of a field, such as Speed. */
  pp_accessible_printf (self->up, _ ("Move %s up"), name);
  /* Translators: %s is the name of a field, such as Speed. */
  pp_accessible_printf (self->down, _ ("Move %s down"), name);
  /* Translators: %s is the name of a card. */
  pp_accessible_printf (self->remove, _ ("Remove %s"), name);
  pp_accessible_printf (
      self->kind,
      /* Translators: the name of a field, and what it holds, such as “Text”. */
      _ ("Kind of %s: %s"), name,
      gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->kind)));
}

static void
on_changed (PpFieldRow *self)
{
  g_autoptr (GError) error = NULL;
  PpCardField *field;

  if (self->draft == NULL)
    return;

  /* A name that is rubbed out must not leave its first letter behind. */
  if (!try_name (self, gtk_editable_get_text (self->name), &error))
    try_name (self, self->first_name, NULL);

  field = get_field (self);
  field->kind = gtk_drop_down_get_selected (self->kind);
  g_clear_pointer (&field->unit, g_free);
  if (field->kind != PP_FIELD_TEXT)
    field->unit = pp_name_clean (gtk_editable_get_text (self->unit), PP_MAX_FIELD_UNIT, NULL);

  show_state (self, error);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_move_clicked (PpFieldRow *self, GtkWidget *button)
{
  int to = (int) self->index + (button == self->up ? -1 : 1);

  gtk_widget_activate_action (GTK_WIDGET (self), "fields.move", "(ui)", self->index,
                              button == self->remove ? PP_NO_FIELD : to);
}

static void
pp_field_row_dispose (GObject *object)
{
  /* The template announces its values once more as it is taken apart. */
  PP_FIELD_ROW (object)->draft = NULL;
  g_clear_pointer (&PP_FIELD_ROW (object)->first_name, g_free);

  G_OBJECT_CLASS (pp_field_row_parent_class)->dispose (object);
}

static void
pp_field_row_class_init (PpFieldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_field_row_dispose;

  changed_signal = g_signal_new ("changed", PP_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/field-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, name);
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, up);
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, down);
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, remove);
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, kind);
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, unit);
  gtk_widget_class_bind_template_child (widget_class, PpFieldRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_clicked);
}

static void
pp_field_row_init (PpFieldRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_field_row_show (PpFieldRow *self, PpSetDraft *draft, guint index)
{
  const PpCardField *field = &draft->design.fields[index];

  self->draft = NULL;
  self->index = index;
  gtk_widget_set_visible (GTK_WIDGET (self), index < draft->design.n_fields);
  if (index >= draft->design.n_fields)
    return;

  g_set_str (&self->first_name, field->name);
  gtk_editable_set_text (self->name, field->name);
  gtk_editable_set_text (self->unit, field->unit != NULL ? field->unit : "");
  gtk_drop_down_set_selected (self->kind, field->kind);
  gtk_widget_set_sensitive (self->up, index > 0);
  gtk_widget_set_sensitive (self->down, index + 1 < draft->design.n_fields);
  self->draft = draft;
  show_state (self, NULL);
}

void
pp_field_row_focus_name (PpFieldRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

void
pp_field_row_focus_move (PpFieldRow *self, gboolean is_up)
{
  if (!gtk_widget_grab_focus (is_up ? self->up : self->down))
    gtk_widget_grab_focus (is_up ? self->down : self->up);
}
