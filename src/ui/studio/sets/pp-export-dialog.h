/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Every way for a set to leave the game. */
#define PP_TYPE_EXPORT_DIALOG (pp_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpExportDialog, pp_export_dialog, PP, EXPORT_DIALOG, AdwDialog)

/* @set is a custom or built-in one. */
AdwDialog *pp_export_dialog_new (PpCardSet *set);

G_END_DECLS
