/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/hub/pp-island-tile.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"
#include "ui/islands/build/pp-world-page.h"
#include "ui/islands/hub/pp-island-dialog.h"

struct _PpIslandTile
{
  GtkBox parent_instance;

  GtkWidget *enlarge;
  PpCardView *view;
  GtkLabel *label;
  GtkWidget *visit;

  const PpCard *card; /* kept by the view */
};

G_DEFINE_FINAL_TYPE (PpIslandTile, pp_island_tile, GTK_TYPE_BOX)

static void
on_enlarge_clicked (PpIslandTile *self)
{
  adw_dialog_present (pp_island_dialog_new (self->card, PP_CARD_FRONT), GTK_WIDGET (self));
}

static void
on_visit_clicked (PpIslandTile *self)
{
  pp_world_page_visit (self->card->island);
}

static void
pp_island_tile_class_init (PpIslandTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/island-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpIslandTile, enlarge);
  gtk_widget_class_bind_template_child (widget_class, PpIslandTile, view);
  gtk_widget_class_bind_template_child (widget_class, PpIslandTile, label);
  gtk_widget_class_bind_template_child (widget_class, PpIslandTile, visit);
  gtk_widget_class_bind_template_callback (widget_class, on_enlarge_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_visit_clicked);
}

static void
pp_island_tile_init (PpIslandTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_island_tile_show (PpIslandTile *self, PpIsland *island)
{
  pp_widget_set_css_class (self, "vacant", island == NULL);
  gtk_widget_set_visible (self->enlarge, island != NULL);
  gtk_widget_set_visible (self->visit, island != NULL);
  pp_label_take_text (self->label, island != NULL ? pp_yield_dup_label (&island->yield) : NULL);
  if (island == NULL || (self->card != NULL && self->card->island == island))
    return;

  self->card = &island->card;
  pp_card_view_set_card (self->view, self->card);

  pp_rarity_style (self, NULL, island->yield.rarity);
  /* Translators: %s is the name of an island. */
  pp_accessible_printf (self->enlarge, _ ("Card of %s"), island->name);
  /* Translators: %s is the name of an island. */
  pp_accessible_printf (self->visit, _ ("Visit %s"), island->name);
}
