/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/shared/pp-stat-duel.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* What a Stat Duel says. @lineup is %NULL for a lone player. All return new strings. */

char *pp_duel_dup_name (const PpStatDuel *game, const PpLineup *lineup, guint seat);

/* Who is to call, what was called, or who took the trick. */
char *pp_duel_dup_headline (const PpStatDuel *game, const PpLineup *lineup);
char *pp_duel_dup_progress (const PpStatDuel *game);

/* Its name, and an arrow for whether high or low wins. */
char *pp_duel_dup_stat (const PpStatDuel *game, guint stat);

/* A dash where the card has none. */
char *pp_duel_dup_value (const PpStatDuel *game, guint seat, guint stat);

/* For screen readers: the headline, and all that is face up. */
char *pp_duel_dup_report (const PpStatDuel *game, const PpLineup *lineup);

/* One of the leader's stats, with its number and value, for a screen reader. */
char *pp_duel_dup_call (const PpStatDuel *game, guint stat);

G_END_DECLS
