/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/design/pp-color-button.h"

#include <math.h>

#include "ui/common/drawing/pp-color.h"

GtkWidget *
pp_color_button_new (void)
{
  GtkWidget *button =
      gtk_color_dialog_button_new (g_object_new (GTK_TYPE_COLOR_DIALOG, "with-alpha", FALSE, NULL));

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);

  return button;
}

static guint32
to_byte (float channel)
{
  return (guint32) lroundf (255 * CLAMP (channel, 0, 1));
}

guint32
pp_color_button_get (GtkWidget *button)
{
  const GdkRGBA *rgba = gtk_color_dialog_button_get_rgba (GTK_COLOR_DIALOG_BUTTON (button));
  guint32 color = to_byte (rgba->red) << 16 | to_byte (rgba->green) << 8 | to_byte (rgba->blue);

  return MAX (color, 1);
}

void
pp_color_button_set (GtkWidget *button, guint32 color)
{
  GdkRGBA rgba = pp_color_to_rgba (color, 1);

  gtk_color_dialog_button_set_rgba (GTK_COLOR_DIALOG_BUTTON (button), &rgba);
}
