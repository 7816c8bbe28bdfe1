/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-dish-row.h"

#include "core/party/pp-holdings.h"
#include "ui/bar/pp-dish-text.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpDishRow
{
  GtkButton parent_instance;

  PpDishView *art;
  GtkLabel *name;
  GtkLabel *stars;
  GtkLabel *level;
  GtkProgressBar *progress;
  PpAmount *price;
};

G_DEFINE_FINAL_TYPE (PpDishRow, pp_dish_row, GTK_TYPE_BUTTON)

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
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, stars);
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, level);
  gtk_widget_class_bind_template_child (widget_class, PpDishRow, progress);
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
  const PpPlayer *player = pp_current_player ();
  PpDish shown = pp_dish_get (dish);
  PpServing serving = pp_player_get_serving (player, dish);
  gint64 needed = pp_topping_get_copies_for_next (dish, serving.level);
  g_autofree char *name = pp_text_dish (player, &serving.recipe);
  g_autofree char *stars = pp_text_stars (serving.stars);
  g_autofree char *level = pp_text_level (player, dish);
  g_autofree char *price = pp_text_tickets (pp_serving_get_price (&serving));
  const char *tier = pp_card_set_get_tier_label (pp_neta_get_set (), shown.rarity);

  pp_dish_view_set_recipe (self->art, serving.recipe);
  gtk_label_set_text (self->name, name);
  pp_label_take_text (self->stars, pp_text_star_signs (serving.stars));
  if (shown.is_house)
    gtk_label_set_text (self->level, level);
  else
    pp_label_printf (self->level, "%s · %s", tier, level);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), needed > 0);
  gtk_progress_bar_set_fraction (self->progress, (double) pp_player_count_topping (player, dish) /
                                                     (double) MAX (needed, 1));
  pp_rarity_style (self, pp_neta_get_set (), shown.rarity);
  pp_amount_set (self->price, PP_TICKETS, pp_serving_get_price (&serving));

  pp_accessible_printf (self, "%s, %s, %s, %s", name, stars, gtk_label_get_text (self->level),
                        price);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "u", dish);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.cook");
}
