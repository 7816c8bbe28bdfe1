/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* Buys a pack at the price that it shows, and coin packs in bulk too. */
#define PP_TYPE_OPEN_BUTTON (pp_open_button_get_type ())
G_DECLARE_FINAL_TYPE (PpOpenButton, pp_open_button, PP, OPEN_BUTTON, GtkBox)

void pp_open_button_show (PpOpenButton *self, PpPack pack, PpCardSet *set);

/* It is gold unless it is told otherwise. */
void pp_open_button_set_leading (PpOpenButton *self, gboolean leads);

G_END_DECLS
