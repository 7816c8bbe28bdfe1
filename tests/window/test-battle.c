/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../core/sets.h"
#include "../play.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/words/pp-toast.h"
#include "render/cards/pp-card-face.h"
#include "ui/party/battle/pp-battle-layout.h"
#include "ui/party/battle/pp-battle-stage.h"

/* With one tier every battle is a tie, so the prize is known. */
static void
use_plain_set (void)
{
  pp_current_player ()->coins = 700;
  add_set (pp_current_party (), "Plain", "cccccc");
}

static void
assert_winnings_clear_of_cards (const PpBattle *battle)
{
  PpBattlePlace places[2];

  for (int width = 340; width < 2000; width += 400)
    {
      const PpBattlePlace *place = &places[0];

      pp_battle_lay_out (places, battle, width, 480);
      for (guint i = 0; i <= place->n_turned; i++)
        {
          PpCardSpot card = i < place->n_turned ? place->turned[i] : place->stack;

          g_assert_cmpfloat (card.y + card.width * PP_CARD_ASPECT / 2, <=,
                             place->pay.origin.y + 0.01);
        }
    }
}

static void
test_solo (void)
{
  PpBattleStage *stage;
  const PpAlbum *album;
  gint64 pearls;

  use_plain_set ();
  pp_motion_set_speed (0);
  driver_keys ("ctrl+1");
  driver_click ("Play Pack Battle");
  driver_expect ("Against the house, for 5 coins");
  driver_click ("Start battle");
  stage = PP_BATTLE_STAGE (driver_expect_type (PP_TYPE_BATTLE_STAGE));

  driver_keys ("space Return");
  driver_wait_until (pp_battle_stage_get_show (stage)->step == PP_BATTLE_DEAL);
  g_assert_cmpint (pp_current_player ()->coins, ==, 720);
  driver_expect ("695");

  driver_click ("Skip");
  driver_expect ("It’s a tie!");
  driver_expect ("720");

  /* Ten cards of a set of six cannot all be new. */
  album =
      pp_player_ensure_album (pp_current_player (), pp_party_get_active_set (pp_current_party ()));
  pearls = album->pearls;
  pp_motion_set_speed (20);
  driver_click ("Battle again");
  driver_expect ("740");
  driver_expect ("Prize: 25 coins · Duplicates pay pearls");
  album =
      pp_player_ensure_album (pp_current_player (), pp_party_get_active_set (pp_current_party ()));
  g_assert_cmpint (pp_battle_side_count_pearls (&pp_battle_stage_get_battle (stage)->sides[0]), ==,
                   album->pearls - pearls);
  assert_winnings_clear_of_cards (pp_battle_stage_get_battle (stage));
  driver_expect ("Continue");
  driver_keys ("Return");

  /* The two battles completed the set, unless they dealt the same five cards. */
  if (pp_player_count_cards (pp_current_player ()).unique == 6)
    driver_click ("Keep for later");
  driver_expect_page ("games");
}

static void
test_room (void)
{
  g_autofree char *aside = g_strconcat (driver_save_folder (), ".aside", NULL);
  PpParty *party = pp_current_party ();
  PpRoom *room = play_create_room (party, pp_current_player (),
                                   &pp_store_get_chance (pp_current_store ())->random);

  use_plain_set ();
  play_join_room (party, play_add_player (party, "Bo", NULL), room);
  pp_current_player ()->coins = 4;
  play_join_room (party, play_add_player (party, "Ada", NULL), room);
  pp_current_player ()->coins = 100;
  pp_motion_set_speed (0);

  driver_keys ("ctrl+5");
  driver_click ("Pack Battle");
  driver_expect ("Bo cannot pay for a booster (5 coins)");
  driver_click ("Bo");
  driver_expect ("2 players, for 5 coins each");

  g_assert_true (pp_session_flush (NULL));
  g_assert_no_errno (g_rename (driver_save_folder (), aside));
  g_assert_true (g_file_set_contents (driver_save_folder (), "in the way", -1, NULL));
  driver_click ("Start battle");
  driver_expect ("Nothing was bought, *");
  g_assert_null (driver_find_type (PP_TYPE_BATTLE_STAGE));
  g_assert_cmpint (pp_current_player ()->coins, ==, 100);
  g_assert_no_errno (g_remove (driver_save_folder ()));
  g_assert_no_errno (g_rename (aside, driver_save_folder ()));

  pp_toast_dismiss_all ();
  driver_click ("Start battle");
  driver_expect ("Skip");
  driver_restart ();
  g_assert_cmpint (pp_current_player ()->coins, ==, 120);
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, BOOSTER_SIZE);
  g_assert_cmpint (pp_party_find_player_by_name (pp_current_party (), "Bo")->coins, ==, 4);
}

static void
test_hurried (void)
{
  driver_keys ("ctrl+1");
  driver_click ("Play Pack Battle");
  driver_click ("Start battle");
  driver_expect_type (PP_TYPE_BATTLE_STAGE);
  while (driver_find ("Continue") == NULL)
    driver_xdotool ("key space");

  driver_xdotool ("key --delay 100 --repeat 10 space");
  g_assert_nonnull (driver_find ("Continue"));
}

static void
test_long_name (void)
{
  GtkWidget *headline;

  play_rename_player (pp_current_party (), pp_current_player (),
                      "Maximiliane Wolfeschlegelsteinhausen Jr.", NULL);
  driver_resize (360, 640);
  driver_keys ("ctrl+1");
  driver_click ("Play Pack Battle");
  pp_motion_set_speed (20);
  driver_click ("Start battle");
  driver_expect ("Continue");
  while ((headline = driver_find ("Maximiliane*… wins!")) == NULL)
    {
      gint64 opened = pp_current_player ()->packs_opened;

      g_assert_cmpint (opened, <, 40);
      pp_motion_set_speed (0);
      driver_click ("Battle again");
      driver_expect ("Skip");
      pp_motion_set_speed (20);
      driver_expect ("Continue");
    }

  driver_wait_frame ();
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (headline))));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/battle/solo", test_solo);
  driver_add ("/battle/room", test_room);
  driver_add ("/battle/hurried", test_hurried);
  driver_add ("/battle/long-name", test_long_name);

  return driver_run ();
}
