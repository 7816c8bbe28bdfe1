/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Makes a held Space or Enter press one button once, wherever the focus goes meanwhile. GTK 4.22
 * takes each repeat for a press, which would buy pack after pack, or start the next player's turn.
 * Neither key presses what is behind a dialog. */
void pp_key_guard_install (AdwApplicationWindow *window);

G_END_DECLS
