/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/economy/pp-pack.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-players.h"
#include "core/play/pp-bar-keeper.h"
#include "core/play/pp-bar-trial.h"
#include "sets.h"

#define WHOLE_MENU (PP_MENU_DISH (PP_N_DISHES) - 1)
#define MINUTE (60 * PP_BAR_TICKS_PER_SECOND)
#define DAWN (1800000000 * G_TIME_SPAN_SECOND)

static PpMenu
random_menu (PpRandom *random)
{
  return ((PpMenu) pp_random_next (random) & WHOLE_MENU) | PP_MENU_HOUSE;
}

static void
test_income (void)
{
  const gint64 no_extras[PP_N_DISHES] = { 0 };
  const double by_tier[] = { 6, 8, 10, 14, 16, 19 };
  PpRandom random = pp_random_from_seed (1);

  g_assert_cmpfloat (pp_menu_get_income (PP_MENU_HOUSE, no_extras), ==, 70);
  g_assert_cmpfloat (pp_menu_get_income (WHOLE_MENU, no_extras), ==, 350);

  for (guint round = 0; round < 50; round++)
    for (guint dish = 0; dish < PP_N_NETA; dish++)
      {
        PpMenu without = random_menu (&random) & ~PP_MENU_DISH (dish);

        g_assert_cmpfloat (pp_menu_get_income (without | PP_MENU_DISH (dish), no_extras) -
                               pp_menu_get_income (without, no_extras),
                           ==, by_tier[pp_dish_get (dish).rarity]);
      }
}

static void
test_minutes_to_booster (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpAlbum *album = pp_player_ensure_album (player, pp_neta_get_set ());
  gint64 price;

  player->tickets = 0;
  g_assert_cmpint (pp_menu_count_minutes_to_booster (player), ==, 0);

  album->boosters = 1;
  price = pp_pack_get_price (pp_pack_booster (), pp_neta_get_set (), album->boosters, 1).amount;
  player->tickets = price - 71;
  g_assert_cmpint (pp_menu_count_minutes_to_booster (player), ==, 2);
  player->tickets = price - 70;
  g_assert_cmpint (pp_menu_count_minutes_to_booster (player), ==, 1);
  player->tickets = price + 500;
  g_assert_cmpint (pp_menu_count_minutes_to_booster (player), ==, 0);
}

/* The expected income would be a lie if seats or the chef could not keep up. */
static void
test_takings_match_income (void)
{
  PpRandom random = pp_random_from_seed (2);

  for (guint round = 0; round < 6; round++)
    {
      PpMenu menu = round == 0 ? PP_MENU_HOUSE : round == 1 ? WHOLE_MENU : random_menu (&random);
      PpBar bar = pp_bar_open (menu, round);
      double takings = 0;

      for (guint dish = 0; dish < PP_N_DISHES; dish++)
        bar.extras[dish] = pp_random_below (&random, 1 + 2 * round);
      for (guint tick = 0; tick < 120 * MINUTE; tick++)
        takings += (double) pp_bar_tick (&bar).paid;

      g_assert_cmpfloat_with_epsilon (takings / 120 / pp_menu_get_income (menu, bar.extras), 1,
                                      0.015);
    }
}

static void
test_new_dishes_come_soon (void)
{
  for (guint seed = 0; seed < 400; seed++)
    {
      PpRandom random = pp_random_from_seed (seed);
      PpMenu awaited = 0;
      PpBar bar;

      for (guint card = 0; card < 5; card++)
        awaited |= PP_MENU_DISH (pp_random_below (&random, PP_N_NETA));
      bar = pp_bar_open ((seed % 2 == 0 ? WHOLE_MENU : random_menu (&random)) & ~awaited, seed);
      for (guint left = pp_random_below (&random, 3 * MINUTE); left > 0; left--)
        g_assert_cmphex (pp_bar_tick (&bar).ordered & awaited, ==, 0);

      pp_bar_set_menu (&bar, bar.menu | awaited);
      for (guint tick = 0; tick < MINUTE && awaited != 0; tick++)
        awaited &= ~pp_bar_tick (&bar).ordered;
      g_assert_cmphex (awaited, ==, 0);
    }
}

static void
test_hurrying (void)
{
  PpBar calm = pp_bar_open (PP_MENU_HOUSE, 3);
  PpBar hurried;
  int seat;

  g_assert_false (pp_bar_hurry (&calm, 0));
  while (calm.chef.seat == PP_BAR_NO_SEAT)
    pp_bar_tick (&calm);
  seat = calm.chef.seat;
  hurried = calm;
  g_assert_true (pp_bar_hurry (&hurried, seat));
  g_assert_false (pp_bar_hurry (&hurried, seat));

  while (hurried.guests[seat].phase == PP_GUEST_WAITING)
    {
      pp_bar_tick (&hurried);
      pp_bar_tick (&calm);
    }
  g_assert_cmpint (calm.guests[seat].phase, ==, PP_GUEST_WAITING);
}

static PpParty *
create_party (void)
{
  PpParty *party = pp_party_new ();
  PpAlbum *album = pp_player_ensure_album (pp_party_get_active_player (party), pp_neta_get_set ());

  for (guint i = 0; i < PP_N_NETA; i += 2)
    pp_album_add (album, pp_card_set_get_card (album->set, i), 1);
  pp_party_get_active_player (party)->tickets = 0;
  party->bar_settled_at = DAWN;

  return party;
}

static void
advance (PpBarKeeper *keeper, PpParty *party, PpSeeding seeding, gint64 now)
{
  PpStep step = pp_bar_keeper_advance (keeper, now);

  play_step_at (party, &step, NULL, seeding, now, NULL);
}

static double
earn (PpSeeding kind, GTimeSpan step, guint steps)
{
  g_autoptr (PpParty) party = create_party ();
  g_autoptr (PpBarKeeper) keeper = pp_bar_keeper_new (party, kind != PP_SEEDED_NOT, steps);

  for (guint i = 1; i <= steps; i++)
    advance (keeper, party, kind, DAWN + i * step);

  return (double) pp_party_get_active_player (party)->tickets;
}

static void
test_time_away (void)
{
  double played = earn (PP_SEEDED_NOT, 16667, 216000);

  g_assert_cmpfloat (played, >, 60 * 200);
  g_assert_cmpfloat_with_epsilon (earn (PP_SEEDED_NOT, G_TIME_SPAN_SECOND, 3600) / played, 1, 0.02);
  g_assert_cmpfloat_with_epsilon (earn (PP_SEEDED_NOT, G_TIME_SPAN_HOUR, 1) / played, 1, 0.02);
  g_assert_cmpfloat (earn (PP_SEEDED_NOT, G_TIME_SPAN_DAY, 1), ==,
                     earn (PP_SEEDED_NOT, G_TIME_SPAN_HOUR, 1));
  g_assert_cmpfloat (earn (PP_SEEDED_NOT, -G_TIME_SPAN_HOUR, 3), ==, 0);
  g_assert_cmpfloat (earn (PP_SEEDED_PLAY, G_TIME_SPAN_HOUR, 3), ==, 0);
}

static void
test_who_is_paid (void)
{
  g_autoptr (PpParty) party = create_party ();
  g_autoptr (PpBarKeeper) keeper = pp_bar_keeper_new (party, FALSE, 1);
  PpPlayer *first = pp_party_get_active_player (party);
  PpPlayer *second = play_add_player (party, "Second", NULL);

  first->tickets = G_MAXINT64 - 5;
  advance (keeper, party, PP_SEEDED_NOT, DAWN + 10 * G_TIME_SPAN_MINUTE);
  g_assert_cmpint (first->tickets, ==, G_MAXINT64);
  g_assert_cmpint (second->tickets, ==, 500);
  g_assert_cmpint (pp_bar_keeper_take_absence (keeper).seconds, ==, 600);
  g_assert_cmpint (pp_bar_keeper_take_absence (keeper).seconds, ==, 0);

  play_switch_player (party, second);
  pp_bar_keeper_follow (keeper);
  advance (keeper, party, PP_SEEDED_NOT, DAWN + 20 * G_TIME_SPAN_MINUTE);
  g_assert_cmpfloat_with_epsilon ((double) second->tickets, 1200, 50);
}

static void
test_named_guests (void)
{
  g_autoptr (PpParty) party = create_party ();
  g_autoptr (PpBarKeeper) keeper = pp_bar_keeper_new (party, FALSE, 1);
  PpCardSet *set = add_set (party, "Friends", "ccccc");
  guint sightings = 0;

  pp_album_add (pp_player_ensure_album (pp_party_get_active_player (party), set),
                pp_card_set_get_card (set, 2), 1);
  pp_bar_keeper_follow (keeper);

  for (gint64 second = 0; second < 300; second++)
    {
      guint present = 0;

      advance (keeper, party, PP_SEEDED_NOT, DAWN + second * G_TIME_SPAN_SECOND);
      for (int seat = 0; seat < PP_BAR_SEATS; seat++)
        if (pp_bar_keeper_get_guest_card (keeper, seat) != NULL)
          {
            g_assert_cmpstr (pp_bar_keeper_get_guest_card (keeper, seat)->name, ==, "Card 2");
            present++;
          }
      g_assert_cmpuint (present, <=, 1);
      sightings += present;
    }
  g_assert_cmpuint (sightings, >, 100);
}

static void
test_pace (void)
{
  for (guint seed = 0; seed < 3; seed++)
    {
      PpRandom random = pp_random_from_seed (seed);
      g_autoptr (GArray) purchases = pp_bar_trial_run (420, &random);
      const PpBarPurchase *at = &g_array_index (purchases, PpBarPurchase, 0);

      g_assert_cmpint (at[0].price, ==, 0);
      g_assert_cmpfloat_with_epsilon (at[5].minute / 5, 4, 1);
      for (guint i = 1; i < purchases->len; i++)
        {
          double gap = at[i].minute - at[i - 1].minute;

          g_assert_cmpint (at[i].price, <=, 7000);
          if (at[i - 1].minute < 180 && at[i].minute >= 180)
            g_assert_cmpfloat_with_epsilon (gap, 14, 3);
          if (at[i - 1].minute >= 240)
            g_assert_cmpfloat_with_epsilon (gap, 22.5, 7.5);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bar/income", test_income);
  g_test_add_func ("/bar/minutes-to-booster", test_minutes_to_booster);
  g_test_add_func ("/bar/takings-match-income", test_takings_match_income);
  g_test_add_func ("/bar/new-dishes-come-soon", test_new_dishes_come_soon);
  g_test_add_func ("/bar/hurrying", test_hurrying);
  g_test_add_func ("/bar/time-away", test_time_away);
  g_test_add_func ("/bar/who-is-paid", test_who_is_paid);
  g_test_add_func ("/bar/named-guests", test_named_guests);
  g_test_add_func ("/bar/pace", test_pace);

  return g_test_run ();
}
