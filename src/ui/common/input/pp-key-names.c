/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-key-names.h"

#include <glib/gi18n.h>

typedef struct
{
  guint value;
  const char *name;
} KeyName;

/* GTK has these words too, but its translations need not be installed for the game's language. */
static const KeyName modifier_names[] = {
  /* Translators: each name with this context is as it is printed on a keyboard. */
  { GDK_CONTROL_MASK, NC_ ("key", "Ctrl") },
  { GDK_ALT_MASK, NC_ ("key", "Alt") },
  { GDK_SHIFT_MASK, NC_ ("key", "Shift") },
};

static const KeyName key_names[] = {
  { GDK_KEY_Escape, NC_ ("key", "Esc") },
  { GDK_KEY_Home, NC_ ("key", "Home") },
  { GDK_KEY_Page_Down, NC_ ("key", "Page Down") },
  { GDK_KEY_Page_Up, NC_ ("key", "Page Up") },
  { GDK_KEY_Return, NC_ ("key", "Enter") },
  { GDK_KEY_space, NC_ ("key", "Space") },
  { GDK_KEY_Tab, NC_ ("key", "Tab") },
  { GDK_KEY_Left, NC_ ("key", "Left") },
  { GDK_KEY_Right, NC_ ("key", "Right") },
  { GDK_KEY_Up, NC_ ("key", "Up") },
  { GDK_KEY_Down, NC_ ("key", "Down") },
};

static char *
dup_key_name (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (key_names); i++)
    if (key_names[i].value == keyval)
      return g_strdup (g_dpgettext2 (NULL, "key", key_names[i].name));

  return gtk_accelerator_get_label (keyval, 0);
}

char *
pp_key_dup_name_at (guint keycode)
{
  GdkDisplay *display = gdk_display_get_default ();
  GdkSeat *seat = gdk_display_get_default_seat (display);
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  int layout = keyboard != NULL ? MAX (gdk_device_get_active_layout_index (keyboard), 0) : 0;
  guint plain;
  guint shifted;

  if (!gdk_display_translate_key (display, keycode, 0, layout, &plain, NULL, NULL, NULL))
    return g_strdup ("");

  /* Some layouts need Shift for the digits, but their keys are known by them all the same. */
  if (gdk_display_translate_key (display, keycode, GDK_SHIFT_MASK, layout, &shifted, NULL, NULL,
                                 NULL) &&
      g_unichar_isdigit (gdk_keyval_to_unicode (shifted)))
    return dup_key_name (shifted);

  return gdk_keyval_to_unicode (plain) != 0 ? dup_key_name (plain) : g_strdup ("");
}

char *
pp_accelerator_dup_name (const char *accelerator)
{
  GString *name = g_string_new (NULL);
  g_autofree guint *keycodes = NULL;
  g_autofree char *key = NULL;
  GdkModifierType modifiers;
  guint keyval;

  gtk_accelerator_parse_with_keycode (accelerator, NULL, &keyval, &keycodes, &modifiers);
  for (guint i = 0; i < G_N_ELEMENTS (modifier_names); i++)
    if (modifiers & modifier_names[i].value)
      g_string_append_printf (name, "%s+", g_dpgettext2 (NULL, "key", modifier_names[i].name));

  key = keyval == 0 && keycodes != NULL ? pp_key_dup_name_at (keycodes[0]) : dup_key_name (keyval);

  return g_string_free_and_steal (g_string_append (name, key));
}
