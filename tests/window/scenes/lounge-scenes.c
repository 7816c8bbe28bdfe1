/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "core/cards/pp-built-in-sets.h"
#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "core/steps/pp-steps.h"
#include "steps.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-toast.h"
#include "ceremony-fixture.h"
#include "quiz-fixture.h"
#include "core/party/pp-party-sets.h"

static void
seat_and_score (const char *names)
{
  PpParty *party = pp_current_party ();

  g_array_unref (play_add_guests (party, pp_party_get_active_room (party), names));
  for (guint i = 0; i < party->players->len; i++)
    play_score_round (party, ((PpPlayer *) party->players->pdata[i])->id, "coin-drop",
                      300 + 170 * (i % 5));
}

static void
fill_table (void)
{
  seat_and_score ("Ben, 千代, Maximiliana Wolkenstein-Oberhausen III, Dmitri, Eve, Farah, "
                  "Giovanni, Hana, Ines, Jo, Kwame");
  play_skip_guest (pp_current_party (), pp_current_party ()->players->pdata[4], TRUE);
}

static void
scene_lounge (void)
{
  PpTournamentPlan plan = { { pp_events_find ("coin-drop") }, 1, 3, PP_DEFAULT_SET_ID };
  PpRandom random = pp_random_from_seed (1);

  driver_keys ("ctrl+5");
  capture ("lounge-outside");
  step_create_room ("Zoë");
  capture ("lounge-1");
  driver_click ("Add guests");
  driver_expect ("Names of the guests");
  driver_type ("1. Ben\n2. 千代、zoë\nBEN; A name that goes on for over forty letters");
  capture ("guest-list");
  driver_keys ("Escape");
  seat_and_score ("Ben, Maximiliana Wolkenstein-Oberhausen III");
  capture_far ("lounge-3");
  fill_table ();
  g_assert_true (play_start_tournament (
      pp_current_party (), pp_party_get_active_room (pp_current_party ()), &plan, &random, NULL));
  capture_far ("lounge-12");
  driver_keys ("alt+Home");
  driver_scroll_to (driver_expect ("Join room"));
  capture ("home-resume");
}

static void
scene_full_screen (void)
{
  static const char *const pages[] = { "rooms", "home",      "games",   "shop",  "collection",
                                       "sets",  "sushi-bar", "islands", "build", "signal-hack" };

  step_create_room ("Zoë");
  fill_table ();
  driver_click ("Full screen");
  pp_toast_dismiss_all ();

  driver_resize (1920, 1080);
  driver_click ("Guest list");
  driver_expect ("Names of the guests");
  driver_type ("Ben, Lola");
  capture_at ("large-guest-list", 1920, 1080);
  driver_keys ("Escape");

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autofree char *name = g_strconcat ("large-", pages[i], NULL);

      pp_window_show_page (pp_shell_get_window (), pages[i]);
      capture_at (name, 1920, 1080);
      capture_at (name, 1280, 720);
    }
}

static void
scene_class (void)
{
  PpParty *party = pp_current_party ();
  PpRoom *room = ceremony_seat (35);

  quiz_fixture_add_class ();
  pp_window_show_page (pp_shell_get_window (), "rooms");
  driver_click ("Guest list");
  driver_click ("From a set");
  driver_keys ("Return");
  capture ("class-guests");
  driver_click ("Add * guests");
  driver_click ("Close");
  driver_click ("Teams");
  driver_click ("Make 6 teams");
  capture_far ("class-teams");
  driver_click ("Close");

  for (guint i = 0; i < 4; i++)
    pp_room_add_champion (room, (PpChampion){ { i % 2 == 0 ? 0 : 1 + i, i % 2 == 0 ? 3 : 0 } });
  play_touch (party);
  pp_toast_dismiss_all ();
  capture_far ("class-lounge");

  gtk_widget_activate_action (driver_window (), "win.players", NULL);
  capture ("class-players");
  driver_keys ("Escape");
  driver_click ("Trade");
  capture ("class-trade");
  driver_keys ("Escape");
  pp_window_show_page (pp_shell_get_window (), "rooms");
  driver_click ("Pack Battle");
  capture_far ("class-battle");
  pp_window_show_page (pp_shell_get_window (), "rooms");

  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  capture ("class-tournament");
  driver_click ("Start tournament");
  capture_far ("class-gather");
  driver_click ("I’m ready");
  driver_keys ("a f j");
  capture ("class-lobby");
  driver_click ("Back to the tournament");

  for (guint i = 0; i < room->tournament->n_entrants; i++)
    for (guint round = 0; round < room->tournament->plan.n_rounds; round++)
      room->tournament->entrants[i].scores[round] = 10 * (gint64) ((i + 1) * (round + 2) % 7);
  ceremony_show (room->tournament, PP_TOURNAMENT_STANDINGS, room->tournament->plan.n_rounds - 1);
  capture ("class-last-round");
  driver_click ("To the podium");
  capture ("class-podium");

  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_click ("Only in turns");
  driver_click ("Start tournament");
  driver_expect ("Pass to *");
  room->tournament->entrants[3].scores[0] = 120;
  play_touch (party);
  capture_far ("class-pass");
  driver_click ("I’m ready");
  capture_far ("class-turn");
}

void
lounge_scenes_add (void)
{
  driver_add ("/lounge", scene_lounge);
  driver_add ("/class", scene_class);
  driver_add ("/full-screen", scene_full_screen);
}
