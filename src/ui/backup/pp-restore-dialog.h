/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/pp-window.h"

G_BEGIN_DECLS

/* Checks a backup, shows it beside the game that it would replace, and restores it if told to. */
#define PP_TYPE_RESTORE_DIALOG (pp_restore_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpRestoreDialog, pp_restore_dialog, PP, RESTORE_DIALOG, AdwDialog)

typedef enum
{
  PP_RESTORE_BACKUP,
  PP_RESTORE_REPLACED, /* the game that the last restore replaced */
  PP_RESTORE_REPLACED_AT_ONCE,
} PpRestoreKind;

void pp_restore_dialog_present (PpWindow *window, const char *path, PpRestoreKind kind);

G_END_DECLS
