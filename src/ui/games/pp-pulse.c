/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-pulse.h"

#include "ui/common/motion/pp-motion.h"

/* A CSS animation runs again only under another name, so there are two that look the same. */
void
pp_pulse (GtkLabel *label)
{
  GtkWidget *widget = GTK_WIDGET (label);
  gboolean again = gtk_widget_has_css_class (widget, "pulse");

  gtk_widget_remove_css_class (widget, again ? "pulse" : "pulse-again");
  if (!pp_motion_is_reduced ())
    gtk_widget_add_css_class (widget, again ? "pulse-again" : "pulse");
}
