/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/goals/pp-goal.h"

#include <glib/gi18n.h>

#define GOAL_TICKETS 500

static const PpGoal in_games[] = {
  { "signal-hack",
    N_ ("Play Signal Hack"),
    { PP_NEWS_ROUND_SCORED, "signal-hack" },
    1,
    GOAL_TICKETS,
    0,
    "📡",
    "signal-hack" },
  { "treasure-fishing",
    N_ ("Go Treasure Fishing"),
    { PP_NEWS_ROUND_SCORED, "treasure-fishing" },
    1,
    GOAL_TICKETS,
    0,
    "🎣",
    "treasure-fishing" },
  { "coins",
    N_ ("Win 1,000 coins in mini-games"),
    { PP_NEWS_ROUND_SCORED, .by_amount = TRUE },
    1000,
    0,
    1,
    "💰",
    "games" },
  { "memory-mix",
    N_ ("Play Memory Mix"),
    { PP_NEWS_ROUND_SCORED, "memory-mix" },
    1,
    GOAL_TICKETS,
    0,
    "🧠",
    "memory-mix" },
  { "coin-drop",
    N_ ("Play Coin Drop"),
    { PP_NEWS_ROUND_SCORED, "coin-drop" },
    1,
    GOAL_TICKETS,
    0,
    "🛒",
    "coin-drop" },
  { "card-quiz",
    N_ ("Take the Card Quiz"),
    { PP_NEWS_ROUND_SCORED, "card-quiz" },
    1,
    GOAL_TICKETS,
    0,
    "❓",
    "card-quiz" },
};

static const PpGoal in_packs[] = {
  { "boosters",
    N_ ("Open 3 boosters"),
    { PP_NEWS_PACKS_OPENED, "booster", .by_amount = TRUE },
    3,
    GOAL_TICKETS,
    0,
    "🎁",
    "shop" },
  { "battle",
    N_ ("Fight a Pack Battle"),
    { PP_NEWS_BATTLE_FOUGHT },
    1,
    GOAL_TICKETS,
    0,
    "🥊",
    "battle" },
  { "legendary",
    N_ ("Pull a legendary or better"),
    { PP_NEWS_CARD_GAINED, .least = PP_RARITY_LEGENDARY },
    1,
    GOAL_TICKETS,
    0,
    "🌟",
    "shop" },
  { "collector",
    N_ ("Open a collector booster"),
    { PP_NEWS_PACKS_OPENED, "collector" },
    1,
    GOAL_TICKETS,
    0,
    "💎",
    "shop" },
};

static const PpGoal elsewhere[] = {
  { "bar",
    N_ ("Take 300 tickets at the sushi bar"),
    { PP_NEWS_BAR_PAID, .by_amount = TRUE },
    300,
    GOAL_TICKETS,
    0,
    "🍣",
    "sushi-bar" },
  { "island",
    N_ ("Open an Island Pack"),
    { PP_NEWS_PACKS_OPENED, "island" },
    1,
    GOAL_TICKETS,
    0,
    "🌴",
    "islands" },
  { "medal",
    N_ ("Win a medal in the daily round"),
    { PP_NEWS_MEDAL_WON },
    1,
    0,
    1,
    "🏅",
    "daily-round" },
  { "neta",
    N_ ("Open a Neta booster"),
    { PP_NEWS_PACKS_OPENED, "booster", "neta" },
    1,
    GOAL_TICKETS,
    0,
    "🍱",
    "shop" },
  { "binder",
    N_ ("Put a card in your binder"),
    { PP_NEWS_POCKET_FILLED },
    1,
    GOAL_TICKETS,
    0,
    "📒",
    "binder" },
};

/* One from each leads round the game. */
static const struct
{
  const PpGoal *goals;
  guint count;
} slots[PP_N_DAILY_GOALS] = {
  { in_games, G_N_ELEMENTS (in_games) },
  { in_packs, G_N_ELEMENTS (in_packs) },
  { elsewhere, G_N_ELEMENTS (elsewhere) },
};

static const PpGoal stamps[] = {
  { "packs-1", N_ ("Open 10 packs"), { PP_NEWS_PACKS_OPENED, .by_amount = TRUE }, 10, 100, 0, "🎁" },
  { "packs-2",
    N_ ("Open 1,000 packs"),
    { PP_NEWS_PACKS_OPENED, .by_amount = TRUE },
    1000,
    300,
    0,
    "📦" },
  { "mythic",
    N_ ("Pull a card of the top tier"),
    { PP_NEWS_CARD_GAINED, .least = PP_RARITY_MYTHIC },
    1,
    200,
    0,
    "🦄" },
  { "craft", N_ ("Buy a card with pearls"), { PP_NEWS_CARD_CRAFTED }, 1, 200, 0, "🐚" },
  { "complete-1", N_ ("Complete a set"), { PP_NEWS_SET_COMPLETED }, 1, 300, 0, "🧩" },
  { "complete-2", N_ ("Complete 4 sets"), { PP_NEWS_SET_COMPLETED }, 4, 1000, 0, "📚" },
  { "ink",
    N_ ("Find a card in Ink"),
    { PP_NEWS_FINISH_FOUND, .finish = PP_FINISH_INK },
    1,
    200,
    0,
    "🖌️" },
  { "retro",
    N_ ("Find a card in Retro"),
    { PP_NEWS_FINISH_FOUND, .finish = PP_FINISH_RETRO },
    1,
    300,
    0,
    "👾" },
  { "stained-glass",
    N_ ("Find a card in Stained glass"),
    { PP_NEWS_FINISH_FOUND, .finish = PP_FINISH_STAINED_GLASS },
    1,
    0,
    1,
    "🔮" },
  { "gilded",
    N_ ("Find a card in Gilded"),
    { PP_NEWS_FINISH_FOUND, .finish = PP_FINISH_GILDED },
    1,
    750,
    0,
    "👑" },
  { "full-art",
    N_ ("Find a card in Full art"),
    { PP_NEWS_FINISH_FOUND, .finish = PP_FINISH_FULL_ART },
    1,
    0,
    1,
    "🌄" },
  { "finishes-1", N_ ("Find 25 finishes"), { PP_NEWS_FINISH_FOUND }, 25, 0, 1, "🎨" },
  { "finishes-2", N_ ("Find 200 finishes"), { PP_NEWS_FINISH_FOUND }, 200, 0, 2, "🌈" },
  { "wish", N_ ("Have a wish granted"), { PP_NEWS_WISH_GRANTED }, 1, 1000, 0, "🌠" },
  { "master-1", N_ ("Master a set in every finish"), { PP_NEWS_SET_MASTERED }, 1, 2500, 0, "🏆" },
  { "master-2", N_ ("Master 4 sets"), { PP_NEWS_SET_MASTERED }, 4, 0, 3, "🐉" },
  { "rounds-1", N_ ("Play 10 rounds"), { PP_NEWS_ROUND_SCORED }, 10, 0, 1, "🎮" },
  { "rounds-2", N_ ("Play 250 rounds"), { PP_NEWS_ROUND_SCORED }, 250, 0, 2, "🎰" },
  { "bests",
    N_ ("Set 10 personal bests"),
    { PP_NEWS_ROUND_SCORED, .only_firsts = TRUE },
    10,
    0,
    1,
    "🚀" },
  { "gold", N_ ("Win a gold medal"), { PP_NEWS_MEDAL_WON, "gold" }, 1, 0, 1, "🥇" },
  { "medals", N_ ("Win 50 medals"), { PP_NEWS_MEDAL_WON }, 50, 0, 1, "🎖️" },
  { "goals-1", N_ ("Collect 6 daily goals"), { PP_NEWS_GOAL_COLLECTED }, 6, 0, 1, "🎯" },
  { "goals-2", N_ ("Collect 100 daily goals"), { PP_NEWS_GOAL_COLLECTED }, 100, 0, 3, "🧭" },
  { "days", N_ ("Play on 30 days, in a row or not"), { PP_NEWS_DAY_BEGUN }, 30, 0, 2, "🌻" },
  { "neta",
    N_ ("Put 20 Neta dishes on the menu"),
    { PP_NEWS_CARD_GAINED, .set_id = "neta", .only_firsts = TRUE },
    20,
    2000,
    0,
    "🍣" },
  { "bar",
    N_ ("Take 500,000 tickets at the bar"),
    { PP_NEWS_BAR_PAID, .by_amount = TRUE },
    500000,
    2500,
    0,
    "🏮" },
  { "islands", N_ ("Collect 10 islands"), { PP_NEWS_PACKS_OPENED, "island" }, 10, 2000, 0, "🌴" },
  { "epic-island",
    N_ ("Find an epic island or better"),
    { PP_NEWS_CARD_GAINED, .set_id = "tinyverse", .least = PP_RARITY_EPIC },
    1,
    2000,
    0,
    "🏰" },
  { "battles", N_ ("Win 5 Pack Battles"), { PP_NEWS_BATTLE_WON }, 5, 500, 0, "🥊" },
  { "trade", N_ ("Trade with a friend"), { PP_NEWS_TRADED }, 1, 0, 1, "🤝" },
  { "maker", N_ ("Make a set of your own"), { PP_NEWS_SET_MADE }, 1, 0, 2, "📷" },
  { "binder", N_ ("Fill 9 pockets of your binder"), { PP_NEWS_POCKET_FILLED }, 9, 0, 1, "📒" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (stamps) == PP_N_STAMPS);

static gboolean
fits_card (const PpDeed *deed, const PpCard *card)
{
  return card->rarity >= deed->least &&
         (deed->finish == PP_FINISH_PLAIN || card->finish == deed->finish) &&
         (deed->set_id == NULL || g_str_equal (deed->set_id, pp_card_set_get_id (card->set)));
}

gint64
pp_goal_count (const PpGoal *self, const PpNews *news)
{
  const PpDeed *deed = &self->deed;

  if (news->kind != deed->kind || (deed->only_firsts && !news->is_first) ||
      (deed->id != NULL && g_strcmp0 (deed->id, news->id) != 0) ||
      (news->card != NULL && !fits_card (deed, news->card)))
    return 0;

  return deed->by_amount ? news->amount : 1;
}

const PpGoal *
pp_daily_goal_of (guint slot, gint64 day)
{
  return &slots[slot].goals[day % slots[slot].count];
}

const PpGoal *
pp_daily_goal_find (const char *id)
{
  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    for (guint i = 0; i < slots[slot].count; i++)
      if (g_strcmp0 (slots[slot].goals[i].id, id) == 0)
        return &slots[slot].goals[i];

  return NULL;
}

const PpGoal *
pp_stamp_get (guint index)
{
  return &stamps[index];
}
