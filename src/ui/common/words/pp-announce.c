/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/words/pp-announce.h"

static void
announce (gpointer widget, const char *message, GtkAccessibleAnnouncementPriority priority)
{
  /* GTK drops what a widget says before a screen reader has met it, but never a window's words. */
  GtkAccessible *window = widget != NULL ? GTK_ACCESSIBLE (gtk_widget_get_root (widget)) : NULL;
  g_autoptr (GtkATContext) context = NULL;

  if (window == NULL || *message == '\0')
    return;

  g_log (PP_ANNOUNCE_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, "%s", message);
  context = gtk_accessible_get_at_context (window);

  /* The test backend of GTK 4.22 cannot announce, and crashes if it is asked to. */
  if (context == NULL || g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    return;

  gtk_accessible_announce (window, message, priority);
}

void
pp_announce (gpointer widget, const char *message)
{
  announce (widget, message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
pp_announce_at_once (gpointer widget, const char *message)
{
  announce (widget, message, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_HIGH);
}
