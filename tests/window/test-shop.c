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
  driver_expect ("Your bar now serves these*");
  g_assert_true (gtk_widget_has_css_class (
      gtk_widget_get_ancestor (driver_expect ("See it at the bar"), GTK_TYPE_BUTTON), "gold"));
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 5);

  driver_restart ();
  g_assert_null (driver_find ("Open your free sushi pack"));
  driver_expect ("Tear one open");
  driver_keys ("ctrl+2");
  driver_click ("Open Neta booster for 600 tickets");
  driver_expect ("Not enough tickets: *");
  g_assert_cmpfloat (
      driver_to_screen (driver_expect ("Not enough tickets: *"), 0, 0).y, >,
      driver_to_screen (driver_expect ("Open Neta booster for 600 tickets"), 0, 44).y);

  driver_click ("Open Island Pack for free");
  driver_wait_until (pp_current_player ()->islands->len == 1);
}

static void
test_odds (void)
{
  pp_player_ensure_album (pp_current_player (), pp_neta_get_set ())->since_legendary = 33;
  driver_keys ("ctrl+2");
  /* A label relation would win over the name. */
  g_assert_false (gtk_test_accessible_has_relation (
      GTK_ACCESSIBLE (driver_expect ("Active set: Crypto Creatures")),
      GTK_ACCESSIBLE_RELATION_LABELLED_BY));
  driver_click ("Odds of Neta booster");
  driver_expect ("Ultimate, Slot 5: 0.8%");
  driver_expect ("Legendary, Per pack: 5.2%");
  driver_expect ("Legendary+ within 7 packs");
  driver_keys ("Escape");

  driver_click ("Odds of Crypto Creatures booster");
  driver_expect ("Common, Slots 1–4: 93%");
  g_assert_null (driver_find ("Uncommon*"));

  driver_keys ("F11");
  driver_wait_until (gtk_widget_has_css_class (driver_window (), "large"));
  driver_keys ("F11");
  driver_wait_until (!gtk_widget_has_css_class (driver_window (), "large"));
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

  driver_keys ("alt+Home");
  driver_click ("Keep for later");
  driver_click ("See this week’s offers");
  driver_wait_until (driver_to_screen (driver_expect ("Featured this week"), 0, 0).y < 400);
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
