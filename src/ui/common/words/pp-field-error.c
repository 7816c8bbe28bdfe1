/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/words/pp-field-error.h"

#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

#define LABEL_KEY "pp-field-error"

static void
set_message (GtkEditable *field, GtkLabel *label, const char *message)
{
  pp_label_take_text (label, g_strdup (message));
  pp_widget_set_css_class (field, "error", message != NULL);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_STATE_INVALID,
      message != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message != NULL ? message : "", -1);
}

static void
on_edited (GtkEditable *field, GtkLabel *label)
{
  set_message (field, label, NULL);
}

static GtkLabel *
add_label (GtkEditable *field)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (field));
  GtkWidget *above = GTK_IS_LIST_BOX (parent) ? parent : GTK_WIDGET (field);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "css-classes",
                                   (const char *[]){ "error", "field-error", NULL }, NULL);

  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (above)), label, above);
  g_object_set_data (G_OBJECT (field), LABEL_KEY, label);
  g_signal_connect_object (field, "changed", G_CALLBACK (on_edited), label, G_CONNECT_DEFAULT);

  return GTK_LABEL (label);
}

gboolean
pp_field_show_error (GtkEditable *field, const GError *error)
{
  GtkLabel *label = g_object_get_data (G_OBJECT (field), LABEL_KEY);

  if (error == NULL)
    {
      if (label != NULL)
        set_message (field, label, NULL);
      return TRUE;
    }

  set_message (field, label != NULL ? label : add_label (field), error->message);
  /* Taking the focus again would select what is being typed. */
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (field)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_grab_focus (GTK_WIDGET (field));
  pp_announce (field, error->message);

  return FALSE;
}
