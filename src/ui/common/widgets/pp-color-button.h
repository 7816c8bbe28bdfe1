/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Chooses a colour, which is 0xRRGGBB and never 0, from a palette or by its code. It emits
 * `changed`. GTK's own chooser is a window wider than a phone. */
#define PP_TYPE_COLOR_BUTTON (pp_color_button_get_type ())
G_DECLARE_FINAL_TYPE (PpColorButton, pp_color_button, PP, COLOR_BUTTON, AdwBin)

PpColorButton *pp_color_button_new (const char *label);

/* This one starts at 0, for whatever colour a thing has by nature, and can go back to it. */
PpColorButton *pp_color_button_new_optional (const char *label);

guint32 pp_color_button_get (PpColorButton *self);
void pp_color_button_set (PpColorButton *self, guint32 color);

G_END_DECLS
