/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

static void
scene_design (void)
{
  static const char *const pages[] = { "Fields", "Tiers", "Look", "Booster" };

  gtk_widget_activate_action (driver_window (), "win.new-set", NULL);
  driver_click ("Try an example");
  capture ("design-editor");
  driver_click ("Customise");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *name = g_strconcat ("design-", pages[i], NULL);
      g_autofree char *lower = g_ascii_strdown (name, -1);

      driver_click (pages[i]);
      capture (lower);
    }
}

void
design_scenes_add (void)
{
  driver_add ("/design", scene_design);
}
