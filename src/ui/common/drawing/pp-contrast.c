/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-contrast.h"

#include <adwaita.h>

#include "ui/common/words/pp-text.h"

gboolean
pp_contrast_is_high (void)
{
  return adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
}

void
pp_contrast_watch (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (changed), widget, G_CONNECT_SWAPPED);
}

static void
update_class (GtkWidget *window)
{
  pp_widget_set_css_class (window, "high-contrast", pp_contrast_is_high ());
}

void
pp_contrast_install (GtkWindow *window)
{
  pp_contrast_watch (GTK_WIDGET (window), update_class);
  update_class (GTK_WIDGET (window));
}
