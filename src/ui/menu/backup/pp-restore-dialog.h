/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/save/pp-restore-point.h"

G_BEGIN_DECLS

/* Checks a backup, shows it beside the game that it would replace, and restores it if told to. */
#define PP_TYPE_RESTORE_DIALOG (pp_restore_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpRestoreDialog, pp_restore_dialog, PP, RESTORE_DIALOG, AdwDialog)

void pp_restore_dialog_present (const char *path);

/* The same for a restore point, which is called @title. */
void pp_restore_dialog_present_point (const PpRestorePoint *point, const char *title);

/* Asks for the file first. */
void pp_restore_dialog_choose (void);

G_END_DECLS
