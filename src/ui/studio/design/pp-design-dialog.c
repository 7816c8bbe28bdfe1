/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-design-dialog.h"

#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/studio/design/pp-booster-page.h"
#include "ui/studio/design/pp-fields-page.h"
#include "ui/studio/design/pp-look-page.h"
#include "ui/studio/design/pp-tiers-page.h"

struct _PpDesignDialog
{
  AdwDialog parent_instance;

  GtkStack *pages;
  PpCardView *card;
  PpCardView *back;
  PpPackView *wrapper;

  PpSetEdit *edit;
  const PpCardRow *sample;
};

G_DEFINE_FINAL_TYPE (PpDesignDialog, pp_design_dialog, ADW_TYPE_DIALOG)

static const struct
{
  const char *name;
  GType (*get_type) (void);
} pages[] = {
  { "fields", pp_fields_page_get_type },
  { "tiers", pp_tiers_page_get_type },
  { "look", pp_look_page_get_type },
  { "booster", pp_booster_page_get_type },
};

/* Returns: (transfer full): a sample of the first card of @tier, or else of another in that tier */
static PpCardSet *
make_sample_of_tier (PpDesignDialog *self, PpRarity tier)
{
  GPtrArray *rows = pp_set_edit_get_draft (self->edit)->rows;
  const PpCardRow *row = self->sample;

  for (guint i = 0; i < rows->len && (row == NULL || row->rarity != tier); i++)
    if (((PpCardRow *) rows->pdata[i])->rarity == tier)
      row = rows->pdata[i];

  return pp_set_edit_make_sample_in_tier (self->edit, row, tier);
}

static void
show_preview (PpDesignDialog *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  PpRarity tier;
  g_autoptr (PpCardSet) plain = pp_set_edit_make_sample (self->edit, self->sample);
  g_autoptr (PpCardSet) set =
      PP_IS_TIERS_PAGE (page) && pp_tiers_page_get_tier (PP_TIERS_PAGE (page), &tier)
          ? make_sample_of_tier (self, tier)
          : g_object_ref (plain);

  pp_card_view_set_card (self->card, pp_card_set_get_card (set, 0));
  pp_card_view_set_card (self->back, pp_card_set_get_card (set, 0));
  pp_card_view_lay_face_down (self->back);
  pp_pack_view_set_pack (self->wrapper, pp_pack_booster (), plain);
}

static void
pp_design_dialog_class_init (PpDesignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);
  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/design-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpDesignDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, PpDesignDialog, card);
  gtk_widget_class_bind_template_child (widget_class, PpDesignDialog, back);
  gtk_widget_class_bind_template_child (widget_class, PpDesignDialog, wrapper);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
pp_design_dialog_init (PpDesignDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
pp_design_dialog_new (gpointer owner, PpSetEdit *edit, const PpCardRow *sample)
{
  PpDesignDialog *self = g_object_new (PP_TYPE_DESIGN_DIALOG, NULL);

  g_object_set_data_full (G_OBJECT (self), "owner", g_object_ref (owner), g_object_unref);
  self->edit = edit;
  self->sample = sample;
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      PpDesignPage *page = g_object_new (pages[i].get_type (), NULL);

      pp_design_page_set_edit (page, edit);
      g_signal_connect_swapped (page, "changed", G_CALLBACK (show_preview), self);
      gtk_stack_add_named (self->pages, GTK_WIDGET (page), pages[i].name);
    }
  g_signal_connect_swapped (gtk_stack_get_child_by_name (self->pages, "tiers"), "tier-entered",
                            G_CALLBACK (show_preview), self);
  /* A view lies face up again whenever it is unmapped, as it is when the dialog changes shape. */
  g_signal_connect (self->back, "map", G_CALLBACK (pp_card_view_lay_face_down), NULL);
  show_preview (self);

  return ADW_DIALOG (self);
}
