/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Reveals @banner while the game or a world cannot be saved. Its button tries again. */
void pp_save_guard_install (AdwBanner *banner);

/* Writes what is still unsaved, and asks the player what to do if that fails.
 * Returns: whether all is saved */
gboolean pp_save_guard_allow_close (GtkWindow *window);

/* Tells of whatever had to be recovered on opening, and of what a check of the rest then finds. */
void pp_save_guard_watch_files (GtkWindow *window);

G_END_DECLS
