/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-look-page.h"

#include <glib/gi18n.h>

#include "ui/studio/design/pp-cover-group.h"

struct _PpLookPage
{
  PpDesignPage parent_instance;

  AdwComboRow *initials; /* in the order of #PpInitials, whose last stands for each field */
  PpCoverGroup *back;
  PpCoverGroup *wrapper;

  gboolean is_reading;
};

G_DEFINE_FINAL_TYPE (PpLookPage, pp_look_page, PP_TYPE_DESIGN_PAGE)

static void
initials_chosen_cb (PpLookPage *self)
{
  guint chosen = adw_combo_row_get_selected (self->initials);
  PpSetDesign *design;

  if (self->is_reading || chosen == GTK_INVALID_LIST_POSITION)
    return;

  design = &pp_design_page_get_draft (self)->design;
  design->initials = MIN (chosen, PP_INITIALS_OF_FIELD);
  design->initials_field = chosen - design->initials;
  pp_design_page_changed (self);
}

static void
pp_look_page_read (PpDesignPage *page)
{
  PpLookPage *self = PP_LOOK_PAGE (page);
  PpSetDesign *design = &pp_design_page_get_draft (self)->design;
  g_autoptr (GtkStringList) choices = gtk_string_list_new (
      (const char *[]){ C_ ("initials", "From the name"), C_ ("initials", "None"), NULL });

  for (guint i = 0; i < design->n_fields; i++)
    gtk_string_list_append (choices, design->fields[i].name);

  self->is_reading = TRUE;
  adw_combo_row_set_model (self->initials, G_LIST_MODEL (choices));
  adw_combo_row_set_selected (
      self->initials,
      design->initials + (design->initials == PP_INITIALS_OF_FIELD ? design->initials_field : 0));
  self->is_reading = FALSE;

  pp_cover_group_set_cover (self->back, &design->covers[PP_COVER_BACK]);
  pp_cover_group_set_cover (self->wrapper, &design->covers[PP_COVER_WRAPPER]);
}

static void
pp_look_page_class_init (PpLookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PP_DESIGN_PAGE_CLASS (klass)->read = pp_look_page_read;

  g_type_ensure (PP_TYPE_COVER_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/look-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLookPage, initials);
  gtk_widget_class_bind_template_child (widget_class, PpLookPage, back);
  gtk_widget_class_bind_template_child (widget_class, PpLookPage, wrapper);
  gtk_widget_class_bind_template_callback (widget_class, initials_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, pp_design_page_changed);
}

static void
pp_look_page_init (PpLookPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
