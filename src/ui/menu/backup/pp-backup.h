/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/shell/pp-window.h"

G_BEGIN_DECLS

/* Asks where to, and writes the whole game there as a zip. */
void pp_backup_save (PpWindow *window);

/* Asks for a backup, and offers to restore it. */
void pp_backup_restore (PpWindow *window);

G_END_DECLS
