/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../core/layouts.h"
#include "core/economy/pp-slot-layout.h"
#include "driver.h"
#include "ui/studio/design/pp-booster-page.h"
#include "ui/studio/sets/pp-set-commands.h"

static void
type_into (const char *field, const char *text)
{
  gtk_widget_grab_focus (driver_expect (field));
  driver_keys ("ctrl+a");
  driver_type (text);
  driver_keys ("Return");
}

static void
test_by_hand (void)
{
  PpSlotLayout layout;

  pp_set_command_edit (add_metals (pp_current_party (), 0));
  driver_click ("Customise");
  driver_click ("Booster");
  driver_click ("7 + 2 + 1");

  driver_click ("Slot 10: Change the odds");
  type_into ("Slot 10: Prism", "0");
  driver_expect ("No slot gives Prism cards*");
  type_into ("Slot 10: Gold", "0");
  driver_expect ("At least one tier needs a chance");
  driver_expect ("Gold, Per pack: 100%");
  type_into ("Slot 10: Prism", "0.5");
  type_into ("Slot 10: Gold", "1.5");
  driver_expect ("Prism, Per pack: 25%");

  type_into ("Slots 1–7: Cards", "99");
  driver_expect ("20 cards: 17 Bronze + *");
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Add a group")));
  driver_click ("Slots 18–19: Remove this group");
  driver_click ("Add a group");
  driver_expect ("19 cards: 17 Bronze + 1 Silver + 1 Gold or better.");
  driver_click_widget (driver_find_part (driver_expect_type (PP_TYPE_BOOSTER_PAGE), "pity"));
  driver_expect ("After 39 boosters with no Prism or better, the next has one.");

  driver_click ("Done");
  driver_click ("Save*");
  driver_wait_until (pp_slot_layout_is_own (pp_party_get_active_set (pp_current_party ())));
  layout = pp_slot_layout_asked (pp_party_get_active_set (pp_current_party ()));
  g_assert_cmpfloat (layout.groups[1].weights[PP_RARITY_MYTHIC], ==, 0.5);

  gtk_widget_activate_action (driver_window (), "win.show", "s", "shop");
  driver_expect ("Prism+ within 40 packs");
  driver_expect ("Open · 19 coins");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/own-booster/by-hand", test_by_hand);

  return driver_run ();
}
