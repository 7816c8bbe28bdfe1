/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

#define PP_N_FEATURED_PACKS 3
#define PP_N_FEATURED_CARDS 2

/* An ISO week. */
typedef struct
{
  int year;
  int number;
  gint64 ends_at; /* Unix time of the next Monday, 00:00 */
} PpWeek;

typedef struct
{
  const PpCard *card;
  gint64 price;
} PpCardOffer;

typedef struct
{
  PpPack packs[PP_N_FEATURED_PACKS];
  PpCardOffer cards[PP_N_FEATURED_CARDS];
} PpWeeklyShop;

/* The week of @now, in the time zone of @now. */
PpWeek pp_week_at (GDateTime *now);

/* The offers depend on nothing but @week and @set, and last as long as @set does. */
PpWeeklyShop pp_weekly_shop_get (PpWeek week, PpCardSet *set);

G_END_DECLS
