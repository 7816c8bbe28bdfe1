/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "file-chooser.h"

#define SCHEMA "org.gtk.gtk4.Settings.FileChooser"

gboolean
file_chooser_require (void)
{
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (g_settings_schema_source_get_default (), SCHEMA, TRUE);

  if (schema == NULL)
    g_test_skip ("GTK's schema " SCHEMA " is not installed");

  return schema != NULL;
}

static GtkWindow *
find_chooser (const char *title)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *window = windows; window != NULL; window = window->next)
    if (g_strcmp0 (gtk_window_get_title (window->data), title) == 0 &&
        gtk_widget_get_mapped (window->data))
      return window->data;

  return NULL;
}

/* The chooser looks a name up before it accepts it, and drops an Enter that comes sooner. */
static gboolean
try_to_accept (const char *title)
{
  driver_keys ("Return");
  for (guint i = 0; i < 100 && find_chooser (title) != NULL; i++)
    driver_pause (20);

  return find_chooser (title) == NULL;
}

void
file_chooser_choose (const char *title, const char *path)
{
  driver_wait_until (find_chooser (title) != NULL);
  driver_xdotool ("search --sync --onlyvisible --name '^%s$' windowfocus", title);
  driver_wait_until (gtk_window_is_active (find_chooser (title)));
  if (!GTK_IS_TEXT (gtk_window_get_focus (find_chooser (title))))
    driver_keys ("ctrl+l");
  driver_wait_until (GTK_IS_TEXT (gtk_window_get_focus (find_chooser (title))));

  /* Typing trips an assertion in the chooser's completion. */
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (find_chooser (title))), path);
  driver_pause (300);
  driver_wait_until (try_to_accept (title));
  driver_set_focused (TRUE);
}
