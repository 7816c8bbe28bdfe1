/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-fields-page.h"

#include <glib/gi18n.h>

#include "ui/studio/design/pp-field-row.h"

struct _PpFieldsPage
{
  PpDesignPage parent_instance;

  GtkBox *list;
  GtkWidget *add;
  AdwSwitchRow *copies;
  PpFieldRow *rows[PP_MAX_FIELDS]; /* each made when it is first needed */

  guint doomed; /* the field that the question is about */
};

G_DEFINE_FINAL_TYPE (PpFieldsPage, pp_fields_page, PP_TYPE_DESIGN_PAGE)

static void
pp_fields_page_read (PpDesignPage *page)
{
  PpFieldsPage *self = PP_FIELDS_PAGE (page);
  PpSetDraft *draft = pp_design_page_get_draft (self);

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      if (self->rows[i] == NULL && i < draft->design.n_fields)
        {
          self->rows[i] = g_object_new (PP_TYPE_FIELD_ROW, NULL);
          g_signal_connect_swapped (self->rows[i], "changed", G_CALLBACK (pp_design_page_changed),
                                    self);
          gtk_box_append (self->list, GTK_WIDGET (self->rows[i]));
        }
      if (self->rows[i] != NULL)
        pp_field_row_show (self->rows[i], draft, i);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->list), draft->design.n_fields > 0);
  gtk_widget_set_sensitive (self->add, draft->design.n_fields < PP_MAX_FIELDS);
  gtk_widget_set_sensitive (GTK_WIDGET (self->copies), draft->rows->len > 0);
  adw_switch_row_set_active (self->copies, pp_set_edit_has_copies (pp_design_page_get_edit (self)));
}

static void
show_change (PpFieldsPage *self)
{
  pp_fields_page_read (PP_DESIGN_PAGE (self));
  pp_design_page_changed (self);
}

static void
on_add_clicked (PpFieldsPage *self)
{
  PpSetDesign *design = &pp_design_page_get_draft (self)->design;
  char *name = NULL;

  for (guint number = design->n_fields + 1;
       name == NULL || pp_set_design_find_field (design, name) >= 0; number++)
    {
      g_free (name);
      /* Translators: the name of a new field; %u is its number. */
      name = g_strdup_printf (_ ("Field %u"), number);
    }

  design->fields[design->n_fields++] = (PpCardField){ name, NULL, PP_FIELD_HIGH_BEST };
  show_change (self);
  pp_field_row_focus_name (self->rows[design->n_fields - 1]);
}

static void
remove_doomed (PpFieldsPage *self)
{
  pp_set_edit_move_field (pp_design_page_get_edit (self), self->doomed, PP_NO_FIELD);
  show_change (self);
  gtk_widget_grab_focus (self->add);
}

static gboolean
has_values (const PpSetDraft *draft, guint field)
{
  for (guint i = 0; i < draft->rows->len; i++)
    if (((const PpCardRow *) draft->rows->pdata[i])->fields[field] != NULL)
      return TRUE;

  return FALSE;
}

static void
ask_to_remove (PpFieldsPage *self, const char *name)
{
  AdwAlertDialog *question = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (NULL, _ ("Every card loses its value for this field.")));

  /* Translators: %s is the name of a field, such as Speed. */
  adw_alert_dialog_format_heading (question, _ ("Remove the field “%s”?"), name);
  adw_alert_dialog_add_responses (question, "close", _ ("Cancel"), "remove", _ ("Remove field"),
                                  NULL);
  adw_alert_dialog_set_response_appearance (question, "remove", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (question, "response::remove", G_CALLBACK (remove_doomed), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (question), GTK_WIDGET (self));
}

static void
move_action (GtkWidget *widget, const char *action, GVariant *places)
{
  PpFieldsPage *self = PP_FIELDS_PAGE (widget);
  const PpSetDraft *draft = pp_design_page_get_draft (self);
  guint from;
  int to;

  g_variant_get (places, "(ui)", &from, &to);
  if (to != PP_NO_FIELD)
    {
      pp_set_edit_move_field (pp_design_page_get_edit (self), from, to);
      show_change (self);
      pp_field_row_focus_move (self->rows[to], to < (int) from);
      return;
    }

  self->doomed = from;
  if (has_values (draft, from))
    ask_to_remove (self, draft->design.fields[from].name);
  else
    remove_doomed (self);
}

static void
on_copies_switched (PpFieldsPage *self)
{
  pp_set_edit_set_has_copies (pp_design_page_get_edit (self),
                              adw_switch_row_get_active (self->copies));
  pp_design_page_changed (self);
}

static void
pp_fields_page_class_init (PpFieldsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PP_DESIGN_PAGE_CLASS (klass)->read = pp_fields_page_read;

  gtk_widget_class_install_action (widget_class, "fields.move", "(ui)", move_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/fields-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpFieldsPage, list);
  gtk_widget_class_bind_template_child (widget_class, PpFieldsPage, add);
  gtk_widget_class_bind_template_child (widget_class, PpFieldsPage, copies);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copies_switched);
}

static void
pp_fields_page_init (PpFieldsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
