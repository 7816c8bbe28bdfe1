/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-name-menu.h"

/* Between the menu and the edge of the window. */
#define MARGIN 24

void
pp_name_menu_append (GMenu *menu, const char *name, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  /* One underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
pp_name_menu_offer (GMenu *menu, GtkMenuButton *button)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (button)));
  GtkPopover *popover;
  graphene_rect_t bounds;
  int above, below;

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  if (!gtk_widget_compute_bounds (GTK_WIDGET (button), window, &bounds))
    return;

  above = (int) bounds.origin.y;
  below = gtk_widget_get_height (window) - above - (int) bounds.size.height;
  popover = gtk_menu_button_get_popover (button);
  gtk_popover_set_position (popover, above > below ? GTK_POS_TOP : GTK_POS_BOTTOM);
  gtk_scrolled_window_set_max_content_height (GTK_SCROLLED_WINDOW (gtk_popover_get_child (popover)),
                                              MAX (above, below) - MARGIN);
}
