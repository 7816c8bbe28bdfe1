/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows who has what of a set, hands out its boosters, and gives each their turn to open them. */
#define PP_TYPE_HAND_OUT_DIALOG (pp_hand_out_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpHandOutDialog, pp_hand_out_dialog, PP, HAND_OUT_DIALOG, AdwDialog)

AdwDialog *pp_hand_out_dialog_new (void);

G_END_DECLS
