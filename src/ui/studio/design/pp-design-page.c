/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-design-page.h"

typedef struct
{
  PpSetEdit *edit;
} PpDesignPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PpDesignPage, pp_design_page, GTK_TYPE_BOX)

static guint changed_signal;

static void
pp_design_page_map (GtkWidget *widget)
{
  PP_DESIGN_PAGE_GET_CLASS (widget)->read (PP_DESIGN_PAGE (widget));

  GTK_WIDGET_CLASS (pp_design_page_parent_class)->map (widget);
}

static void
pp_design_page_class_init (PpDesignPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = pp_design_page_map;

  changed_signal = g_signal_new ("changed", PP_TYPE_DESIGN_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pp_design_page_init (PpDesignPage *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 12);
}

void
pp_design_page_set_edit (PpDesignPage *self, PpSetEdit *edit)
{
  ((PpDesignPagePrivate *) pp_design_page_get_instance_private (self))->edit = edit;
}

PpSetEdit *
pp_design_page_get_edit (gpointer self)
{
  return ((PpDesignPagePrivate *) pp_design_page_get_instance_private (self))->edit;
}

PpSetDraft *
pp_design_page_get_draft (gpointer self)
{
  return pp_set_edit_get_draft (pp_design_page_get_edit (self));
}

void
pp_design_page_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}
