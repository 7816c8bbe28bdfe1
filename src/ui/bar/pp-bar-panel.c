/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-bar-panel.h"

#include "core/party/pp-holdings.h"
#include "ui/bar/pp-dish-view.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"

#define DISHES_SHOWN 3

struct _PpBarPanel
{
  AdwBin parent_instance;

  GtkLabel *income;
  PpGrid *dishes;
};

G_DEFINE_FINAL_TYPE (PpBarPanel, pp_bar_panel, ADW_TYPE_BIN)

static void
refresh (PpBarPanel *self)
{
  PpMenu menu = pp_menu_of (pp_current_player ());
  guint dishes[PP_N_DISHES];
  guint count = pp_menu_list (menu, dishes);
  g_autoptr (GPtrArray) views =
      pp_grid_resize (self->dishes, PP_TYPE_DISH_VIEW, MIN (count, DISHES_SHOWN));

  pp_label_take_text (self->income, pp_text_income (pp_player_get_income (pp_current_player ())));
  for (guint i = 0; i < views->len; i++)
    pp_dish_view_set_recipe (views->pdata[i],
                             pp_player_get_serving (pp_current_player (), dishes[i]).recipe);
}

static void
pp_bar_panel_class_init (PpBarPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/bar-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBarPanel, income);
  gtk_widget_class_bind_template_child (widget_class, PpBarPanel, dishes);
}

static void
pp_bar_panel_init (PpBarPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
}
