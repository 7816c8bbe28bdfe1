/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/hub/pp-island-dialog.h"

#include "core/islands/pp-island.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/islands/build/pp-world-page.h"

struct _PpIslandDialog
{
  AdwDialog parent_instance;

  AdwWindowTitle *heading;
  PpCardView *view;
  GtkWidget *turn;

  PpIsland *island; /* kept by the view's card */
};

G_DEFINE_FINAL_TYPE (PpIslandDialog, pp_island_dialog, ADW_TYPE_DIALOG)

static void
on_turn_clicked (PpIslandDialog *self)
{
  pp_card_view_turn (self->view);
}

static void
on_visit_clicked (PpIslandDialog *self)
{
  g_autoptr (PpIsland) island = g_object_ref (self->island);

  adw_dialog_force_close (ADW_DIALOG (self));
  pp_world_page_visit (island);
}

static void
pp_island_dialog_class_init (PpIslandDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/island-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpIslandDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PpIslandDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PpIslandDialog, turn);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_visit_clicked);
}

static void
pp_island_dialog_init (PpIslandDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
pp_island_dialog_new (const PpCard *card, PpCardSide side)
{
  PpIslandDialog *self = g_object_new (PP_TYPE_ISLAND_DIALOG, NULL);
  PpIsland *island = card->island;
  g_autofree char *label = pp_yield_dup_label (&island->yield);
  g_autofree char *resources = pp_island_dup_resources (island);

  self->island = island;
  adw_dialog_set_title (ADW_DIALOG (self), card->name);
  adw_window_title_set_title (self->heading, card->name);
  adw_window_title_set_subtitle (self->heading, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->turn), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  resources, -1);
  pp_card_view_set_card (self->view, card);

  /* A card lies face up again whenever it leaves the screen. */
  if (side == PP_CARD_REVERSE)
    g_signal_connect_after (self->view, "map", G_CALLBACK (pp_card_view_turn), NULL);

  return ADW_DIALOG (self);
}
