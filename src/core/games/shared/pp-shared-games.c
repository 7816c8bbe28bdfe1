/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-shared-games.h"

#include "core/games/shared/pp-buzzer-quiz.h"
#include "core/games/shared/pp-cart-race.h"
#include "core/games/shared/pp-fishing-race.h"
#include "core/games/shared/pp-memory-race.h"
#include "core/games/shared/pp-signal-race.h"
#include "core/games/shared/pp-stat-duel.h"

static const PpGameRules *const games[] = {
  /* The four mini-games. */
  &pp_signal_race_rules,
  &pp_fishing_race_rules,
  &pp_memory_race_rules,
  &pp_cart_race_rules,

  /* Those that are played with a set. */
  &pp_buzzer_quiz_rules,
  &pp_stat_duel_rules,

  NULL,
};

guint
pp_shared_games_count (void)
{
  return G_N_ELEMENTS (games) - 1;
}

const PpGameRules *
pp_shared_games_get (guint index)
{
  return games[index];
}

const PpGameRules *
pp_shared_games_find (const char *id)
{
  const PpGameRules *const *game = games;

  while (*game != NULL && g_strcmp0 ((*game)->id, id) != 0)
    game++;

  return *game;
}
