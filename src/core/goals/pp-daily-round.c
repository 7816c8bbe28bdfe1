/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/goals/pp-daily-round.h"

#include <glib/gi18n.h>

#include "core/pp-random.h"

/* Gold is about the median of the best bot in docs/contributing/balance.md. */
static const struct
{
  const char *game_id;
  gint64 scores[PP_N_MEDALS];
} rounds[] = {
  { "signal-hack", { 200, 400, 530 } },
  { "treasure-fishing", { 300, 570, 750 } },
  { "memory-mix", { 300, 650, 800 } },
  { "coin-drop", { 250, 500, 670 } },
};

static const PpMedal medals[PP_N_MEDALS] = {
  { "bronze", NC_ ("medal", "Bronze"), 0xd98a4e, 300 },
  { "silver", NC_ ("medal", "Silver"), 0xcfd8ea, 700 },
  { "gold", NC_ ("medal", "Gold"), 0xffd23f, 1500 },
};

PpDailyRound
pp_daily_round_of (gint64 day)
{
  PpRandom random = pp_random_from_seed ((guint64) day);
  gsize index = (gsize) day % G_N_ELEMENTS (rounds);
  PpDailyRound self = { pp_games_find (rounds[index].game_id), pp_random_next (&random) };

  memcpy (self.scores, rounds[index].scores, sizeof self.scores);

  return self;
}

guint
pp_daily_round_count_medals (const PpDailyRound *self, gint64 score)
{
  guint count = 0;

  while (count < PP_N_MEDALS && score >= self->scores[count])
    count++;

  return count;
}

const PpMedal *
pp_medal_get (guint index)
{
  return &medals[index];
}
