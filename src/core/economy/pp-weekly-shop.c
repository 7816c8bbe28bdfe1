/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-weekly-shop.h"

#include "core/pp-name.h"

#define SECOND_OFFER_PERCENT 110

static const gint64 card_prices[PP_N_RARITIES] = { 280, 400, 600, 1250, 3000, 9000 };

PpWeek
pp_week_at (GDateTime *now)
{
  PpWeek week = { g_date_time_get_week_numbering_year (now), g_date_time_get_week_of_year (now),
                  G_MAXINT64 };
  g_autoptr (GDateTime) midnight = NULL;
  GDate monday = { 0 };

  /* By the calendar and not by hours: a week with a change of daylight saving has 167 or 169. */
  g_date_set_dmy (&monday, g_date_time_get_day_of_month (now), g_date_time_get_month (now),
                  g_date_time_get_year (now));
  g_date_add_days (&monday, 8 - g_date_time_get_day_of_week (now));
  midnight = g_date_time_new (g_date_time_get_timezone (now), g_date_get_year (&monday),
                              g_date_get_month (&monday), g_date_get_day (&monday), 0, 0, 0);
  if (midnight != NULL)
    week.ends_at = g_date_time_to_unix (midnight);

  return week;
}

static const PpCard *
nth_card (PpCardSet *set, guint nth)
{
  PpRarity tier = 0;

  while (nth >= pp_card_set_count_tier (set, tier))
    nth -= pp_card_set_count_tier (set, tier++);

  return pp_card_set_get_of_tier (set, tier, nth);
}

PpWeeklyShop
pp_weekly_shop_get (PpWeek week, PpCardSet *set)
{
  /* By name, so that friends who share a set see the same offers. */
  g_autofree char *name = pp_name_fold (pp_card_set_get_name (set));
  g_autofree char *seed = g_strdup_printf ("%d-%d|%s", week.year, week.number, name);
  PpRandom random = pp_random_from_text (seed);
  guint n_cards = pp_card_set_count (set);
  guint first = pp_random_below (&random, n_cards);
  guint second = (first + 1 + pp_random_below (&random, n_cards - 1)) % n_cards;
  guint order[PP_N_STANDARD_PACKS];
  PpWeeklyShop shop;

  for (guint i = 0; i < PP_N_STANDARD_PACKS; i++)
    order[i] = i;
  pp_random_shuffle (&random, order, PP_N_STANDARD_PACKS);
  for (guint i = 0; i < PP_N_FEATURED_PACKS; i++)
    shop.packs[i] = (PpPack){ pp_pack_standard (order[i]).type, TRUE };

  shop.cards[0].card = nth_card (set, first);
  shop.cards[0].price = card_prices[shop.cards[0].card->rarity];
  shop.cards[1].card = nth_card (set, second);
  shop.cards[1].price = card_prices[shop.cards[1].card->rarity] * SECOND_OFFER_PERCENT / 100;

  return shop;
}
