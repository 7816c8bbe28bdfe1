/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

/* Whether a tap by @seat, @ticks from now, looks good in one of the four one-button mini-games. */
gboolean race_bot_aims (const PpRound *round, guint seat, guint ticks);

G_END_DECLS
