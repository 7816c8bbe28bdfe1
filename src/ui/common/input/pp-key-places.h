/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk/gdk.h>

/* The codes of the keys that lie where these do on a QWERTY keyboard, whatever the layout. */
typedef enum
{
  PP_KEY_PLACE_1 = 10,
  PP_KEY_PLACE_W = 25,
  PP_KEY_PLACE_A = 38,
  PP_KEY_PLACE_S = 39,
  PP_KEY_PLACE_D = 40,
} PpKeyPlace;

/* The keys that play a piece or use a tool. */
static inline gboolean
pp_key_is_action (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
}

/* The keys with which GTK presses a button. */
static inline gboolean
pp_key_activates (guint keyval)
{
  return pp_key_is_action (keyval) || keyval == GDK_KEY_KP_Space || keyval == GDK_KEY_ISO_Enter;
}
