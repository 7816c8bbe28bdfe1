/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Mends three faults in the dialogs of @window, all seen with libadwaita 1.9 on GTK 4.22.
 *
 * A menu stays open over a new dialog, so it is closed. A closing dialog still takes clicks and
 * keys, so that a double click would answer twice. And a resize across a breakpoint cuts the
 * closing short and frees the dialog in the middle of its layout, so it keeps its form and outlives
 * that frame. */
void pp_dialog_guard_install (AdwApplicationWindow *window);

G_END_DECLS
