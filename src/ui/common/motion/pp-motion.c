/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/motion/pp-motion.h"

/* GTK 4.22 has it and 4.18 does not, so it is looked up by name. */
#define REDUCED_MOTION "gtk-interface-reduced-motion"

static double game_speed = 1;

gboolean
pp_motion_is_reduced (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  gboolean animations = TRUE;
  int reduced = 0;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), REDUCED_MOTION) != NULL)
    g_object_get (settings, REDUCED_MOTION, &reduced, NULL);

  return !animations || reduced != 0;
}

void
pp_motion_set_reduced (gboolean reduced)
{
  /* Through GTK's own setting, so that its transitions obey as well. */
  if (reduced)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  else
    gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

void
pp_motion_watch (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  GtkSettings *settings = gtk_settings_get_default ();

  g_signal_connect_object (settings, "notify::gtk-enable-animations", G_CALLBACK (changed), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "notify::" REDUCED_MOTION, G_CALLBACK (changed), widget,
                           G_CONNECT_SWAPPED);
}

double
pp_motion_get_speed (void)
{
  return game_speed;
}

void
pp_motion_set_speed (double speed)
{
  game_speed = speed;
}
