/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-dish-row.h"

#include <glib/gi18n.h>

#include "core/bar/pp-menu.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-rarity-chips.h"

struct _PpDishRow
{
  GtkBox parent_instance;

  PpDishView *art;
  GtkLabel *name;
  GtkLabel *effect;
  PpAmount *price;
};

G_DEFINE_FINAL_TYPE (PpDishRow, pp_dish_row, GTK_TYPE_BOX)

static void
pp_dish_row_class_init (PpDishRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AMOUNT);
  g_type_ensure (PP_TYPE_DISH_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/dish-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, art);
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, name);
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, effect);
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, price);
}

static void
pp_dish_row_init (PpDishRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_dish_row_show (PpDishRow *self, guint dish)
{
  PpDish shown = pp_dish_get (dish);

  pp_dish_view_set_recipe (self->art, pp_recipe_plain (dish));
  gtk_label_set_text (self->name, shown.name);
  gtk_label_set_text (
      self->effect, shown.is_house ? _ ("House nigiri")
                                   : pp_card_set_get_tier_label (pp_neta_get_set (), shown.rarity));
  pp_rarity_style (self, pp_neta_get_set (), shown.rarity);
  pp_amount_set (self->price, PP_TICKETS, shown.price);
}
