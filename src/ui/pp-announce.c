/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/pp-announce.h"

void
pp_announce (gpointer widget, const char *message)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (widget);

  /* GTK's test backend cannot announce, and crashes if it is asked to. */
  if (context == NULL || g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    return;

  gtk_accessible_announce (widget, message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
