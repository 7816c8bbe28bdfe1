/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Takes a whole guest list for the active room, and shows what each name will come to. */
#define PP_TYPE_GUESTS_DIALOG (pp_guests_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpGuestsDialog, pp_guests_dialog, PP, GUESTS_DIALOG, AdwDialog)

AdwDialog *pp_guests_dialog_new (void);

G_END_DECLS
