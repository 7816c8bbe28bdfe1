/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Lists the restore points, and offers to choose a backup instead. */
#define PP_TYPE_HISTORY_DIALOG (pp_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpHistoryDialog, pp_history_dialog, PP, HISTORY_DIALOG, AdwDialog)

void pp_history_dialog_present (void);

G_END_DECLS
