/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/shell/pp-window.h"

G_BEGIN_DECLS

/* Plays staged boosters whose best card is of @best, over and over. Leaving closes @window.
 * The player gets the cards, so the store should be a scratch one. */
void pp_preview_start (PpWindow *window, PpRarity best, PpFinish finish);

G_END_DECLS
