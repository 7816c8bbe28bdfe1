/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* A first evening with the game, from a new save to the next day's start. */

#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "game-players.h"
#include "steps.h"

static gint64
win_round (const char *title)
{
  gint64 coins = pp_current_player ()->coins;
  gint64 tickets = pp_current_player ()->tickets;
  gint64 won = game_play_by_pointer ();
  g_autofree char *number = pp_number_format (won);
  g_autofree char *toast =
      g_strdup_printf ("+%s coins — %s\n+%d tickets*", number, title, (int) (won / 10));
  g_autofree char *pill = pp_number_format (coins + won);

  g_assert_cmpint (won, >, 0);
  driver_expect (toast);
  driver_expect (pill);
  g_assert_cmpint (pp_current_player ()->tickets, >=, tickets + won / 10);

  return won;
}

static gint64
play_every_game (void)
{
  gint64 won = 0;

  driver_click ("Play mini-games");
  for (guint i = 0; i < 4; i++)
    {
      g_autofree char *button = g_strconcat ("Play ", pp_games_get (i)->title, NULL);

      driver_click (button);
      won += win_round (pp_games_get (i)->title);
      driver_expect_page ("games");
    }

  return won;
}

static void
open_packs_and_browse (void)
{
  g_autoptr (GPtrArray) cards = NULL;

  driver_click ("Back");
  driver_click ("Open packs + weekly shop");
  driver_click ("Open Vault Breaker for 1 coin");
  step_finish_reveal ();
  driver_click ("Open another*");
  driver_wait_until (pp_current_player ()->packs_opened == 2 &&
                     !pp_store_is_running (pp_current_store (), NULL));
  step_finish_reveal ();
  driver_click ("View collection");

  driver_expect ("? of 10 found");
  cards = pp_player_list_cards (pp_current_player ());
  driver_expect (((PpCard *) cards->pdata[0])->name);
}

static void
make_set (void)
{
  driver_keys ("alt+Home");
  driver_click ("Build a set");
  driver_click ("New set");
  driver_expect ("Set name");
  driver_type ("Salt & Pepper <3");
  driver_click ("Cards");
  driver_type ("Salt & Pepper <3|MYTHIC\nZoë|rare\n寿司|epic\nToaster|shiny\n");
  driver_expect ("*Line 4 has no known rarity*");
  driver_click ("Save set");
  driver_expect ("A set needs five cards or more, and this has 4");
  driver_click ("Cards");
  driver_type ("Teapot|common");
  driver_click ("Save set");

  driver_expect ("Saved Salt & Pepper <3");
  driver_expect ("5 cards · Active set");
  driver_expect ("Zoë, Rare");
  driver_expect ("寿司, Epic");
}

static void
test_story (void)
{
  g_autofree char *code = NULL;
  g_autofree char *score = NULL;
  gint64 solo = play_every_game ();
  gint64 guest_won;

  open_packs_and_browse ();
  make_set ();

  step_create_room ("Zoë");
  step_add_player ("寿司");
  code = g_strdup (pp_current_player ()->room_code);
  driver_click ("Memory Mix");
  guest_won = win_round ("Memory Mix");
  driver_expect_page ("rooms");
  driver_click ("Make Zoë active");
  driver_expect ("👤 Zoë");

  driver_restart ();

  driver_expect ("👤 Zoë");
  driver_expect (code);
  driver_expect ("Salt & Pepper <3");
  g_assert_cmpint (pp_current_player ()->coins, ==, 1000000000 + solo - 2);
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 2);
  g_assert_cmpuint (pp_current_player ()->bests->len, ==, 4);
  g_assert_cmpint (pp_party_find_player_by_name (pp_current_party (), "寿司")->coins, ==,
                   1000000000 + guest_won);

  driver_click ("Room lounge");
  score = g_strdup_printf ("Score *%03d · 1 round", (int) (guest_won % 1000));
  driver_expect (score);
  driver_expect ("Latest: 寿司, +* — Memory Mix");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/story/first-evening", test_story);

  return driver_run ();
}
