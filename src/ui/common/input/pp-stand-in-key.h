/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* GTK lets nobody make a key event. This one is handed to the shortcuts and key controllers that
 * would get it, in the same order. They find no current event, so they cannot forward it. */
typedef struct
{
  guint keyval;
  GdkModifierType modifiers;
} PpStandInKey;

/* Both go to the focus of @window. Returns: whether anything took it */
gboolean pp_stand_in_key_press (PpStandInKey key, GtkWindow *window);
void pp_stand_in_key_release (PpStandInKey key, GtkWindow *window);

G_END_DECLS
