/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for the PIN or, while there is none, for a new one. */
#define PP_TYPE_PIN_DIALOG (pp_pin_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpPinDialog, pp_pin_dialog, PP, PIN_DIALOG, AdwDialog)

gboolean pp_pin_is_set (void);

/* Whether it closed because the right one was typed. */
gboolean pp_pin_dialog_has_passed (PpPinDialog *self);

G_END_DECLS
