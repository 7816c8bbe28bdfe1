/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game.h"

G_BEGIN_DECLS

#define PP_N_MEDALS 3

typedef struct
{
  const char *id;
  const char *label; /* untranslated, in the context “medal” */
  guint32 color;
  int tickets;
} PpMedal;

/* The same round for everyone on one day. */
typedef struct
{
  const PpGameRules *game;
  guint64 seed;
  gint64 scores[PP_N_MEDALS]; /* that win bronze, silver and gold */
} PpDailyRound;

PpDailyRound pp_daily_round_of (gint64 day);
guint pp_daily_round_count_medals (const PpDailyRound *self, gint64 score);
const PpMedal *pp_medal_get (guint index);

G_END_DECLS
