/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/pp-window.h"

G_BEGIN_DECLS

/* Asks where to, and writes the whole game there as a zip. */
void pp_backup_save (PpWindow *window);

/* Asks for a backup, and offers to restore it. */
void pp_backup_restore (PpWindow *window);

/* Whether the game that the last restore replaced is still there. */
gboolean pp_backup_can_undo (void);

/* Brings that game back, at once unless it is to @ask. */
void pp_backup_undo (PpWindow *window, gboolean ask);

G_END_DECLS
