/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* Returns: (nullable): what @player wishes for in @set, if anything, and how soon it is sure */
char *pp_wish_text_new (const PpPlayer *player, PpCardSet *set);

G_END_DECLS
