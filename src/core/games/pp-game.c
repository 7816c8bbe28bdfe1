/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-game.h"

#include "core/games/pp-card-quiz.h"
#include "core/games/pp-coin-drop.h"
#include "core/games/pp-memory-mix.h"
#include "core/games/pp-signal-hack.h"
#include "core/games/pp-treasure-fishing.h"
#include "core/games/shared/pp-stat-duel.h"

/* In the order of the Mini-games page, which has the quiz last. */
static const PpGameRules *const games[] = {
  &pp_signal_hack_rules, &pp_treasure_fishing_rules, &pp_memory_mix_rules,
  &pp_coin_drop_rules,   &pp_card_quiz_rules,
};

guint
pp_games_count (void)
{
  return G_N_ELEMENTS (games);
}

guint
pp_games_count_arcade (void)
{
  guint count = 0;

  while (count < G_N_ELEMENTS (games) && games[count]->check_set == NULL)
    count++;

  return count;
}

const PpGameRules *
pp_games_get (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (games), NULL);

  return games[index];
}

const PpGameRules *
pp_games_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    if (g_strcmp0 (games[i]->id, id) == 0)
      return games[i];

  /* It is not listed, since a tournament has the duel for all in its place. */
  return g_strcmp0 (pp_house_duel_rules.id, id) == 0 ? &pp_house_duel_rules : NULL;
}

gboolean
pp_game_can_play (const PpGameRules *rules, PpCardSet *set, GError **error)
{
  return rules->check_set == NULL || rules->check_set (set, error);
}
