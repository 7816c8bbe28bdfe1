/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  PP_BUTTON_NONE,
  PP_BUTTON_KEY,
  PP_BUTTON_PAD,
} PpButtonKind;

/* The one control that a player has in a shared game. */
typedef struct
{
  PpButtonKind kind;
  guint code; /* a key's place, or the number of a gamepad */
  char label[32];
  guint handset;    /* from 1, on a set of buzzers */
  gboolean is_back; /* this tap was of a gamepad's B */
} PpButton;

gboolean pp_button_equal (const PpButton *a, const PpButton *b);
gboolean pp_button_is_unplugged (const PpButton *self);

/* Returns: whether it was the listener's, so that nothing else is to get it */
typedef gboolean (*PpButtonFunc) (gpointer widget, const PpButton *button);

/* While @widget is mapped and no dialog covers it, @pressed hears each tap of a button that a
 * player could have, before any other widget does. A held key is one tap. */
void pp_buttons_listen (gpointer widget, PpButtonFunc pressed);

G_END_DECLS
