/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-navigation.h"

void
pp_navigation_view_hide_shade (AdwNavigationView *view)
{
  static const char *const parts[] = { "dimming", "shadow", "border", "outline", NULL };

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (g_strv_contains (parts, gtk_widget_get_css_name (child)))
      {
        /* These are private children. A slide shows them again: libadwaita 1.9 by the first of
         * these, and older versions by the second. */
        gtk_widget_set_visible (child, FALSE);
        gtk_widget_set_child_visible (child, FALSE);
      }
}
