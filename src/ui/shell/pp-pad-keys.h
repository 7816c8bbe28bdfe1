/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Whatever is pressed on a gamepad, and is no player's button, works @window as a key would. */
void pp_pad_keys_install (AdwApplicationWindow *window);

G_END_DECLS
