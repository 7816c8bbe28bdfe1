/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* One pocket of the binder, and its card, which fills it whatever its kind of art. */
#define PP_TYPE_POCKET_BUTTON (pp_pocket_button_get_type ())
G_DECLARE_FINAL_TYPE (PpPocketButton, pp_pocket_button, PP, POCKET_BUTTON, GtkButton)

/* Shows the active player's pocket at @place. Pressing it activates `binder.press` with that. */
void pp_pocket_button_show (PpPocketButton *self, guint place, gboolean is_lifted);
guint pp_pocket_button_get_place (PpPocketButton *self);

G_END_DECLS
