/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-neta.h"
#include "core/party/pp-party-sets.h"
#include "steps.h"

static void
test_free_sushi (void)
{
  driver_click ("Open your free sushi pack");
  step_finish_reveal ();
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 5);

  driver_restart ();
  g_assert_null (driver_find ("Open your free sushi pack"));
  driver_keys ("ctrl+2");
  driver_click ("Open Neta booster for 600 tickets");
  driver_expect ("Not enough tickets: *");
}

static void
test_odds (void)
{
  pp_player_ensure_album (pp_current_player (), pp_neta_get_set ())->since_legendary = 33;
  driver_keys ("ctrl+2");
  driver_click ("Odds of Neta booster");
  driver_expect ("Ultimate, Slot 5: 0.8%");
  driver_expect ("Legendary, Per pack: 5.2%");
  driver_expect ("Legendary+ within 7 packs");
  driver_keys ("Escape");

  driver_click ("Odds of Crypto Creatures booster");
  driver_expect ("Common, Slots 1–4: 93%");
  g_assert_null (driver_find ("Uncommon*"));
}

static void
test_bulk (void)
{
  driver_keys ("ctrl+2");
  driver_click ("Open many: Crypto Creatures booster");
  driver_click ("Open ×10,000 · 50,000 coins");
  step_finish_reveal ();
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 50000);
  g_assert_cmpint (pp_current_player ()->coins, ==, 1000000000 - 50000);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/shop/free-sushi", test_free_sushi);
  driver_add ("/shop/odds", test_odds);
  driver_add ("/shop/bulk", test_bulk);

  return driver_run ();
}
