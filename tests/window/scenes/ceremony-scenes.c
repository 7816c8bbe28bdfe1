/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "ceremony-fixture.h"
#include "../../play.h"
#include "core/party/pp-party-rooms.h"

static void
capture_screen (const char *screen, guint n_players)
{
  g_autofree char *name = g_strdup_printf ("%s-%u", screen, n_players);

  capture_far (name);
}

static void
score_round (PpTournament *tournament, guint round, guint n_players)
{
  PpRandom random = pp_random_from_seed (round + 3);

  for (guint i = 0; i < n_players; i++)
    tournament->entrants[i].scores[round] = 10 * (gint64) pp_random_between (&random, 4, 16);
}

static PpTournament *
capture_evening (guint n_players)
{
  PpTournament *tournament = ceremony_start (ceremony_seat (n_players));

  score_round (tournament, 0, MIN (n_players - 1, 3));
  ceremony_show (tournament, PP_TOURNAMENT_PLAYING, 0);
  capture_screen ("pass", n_players);

  score_round (tournament, 0, n_players);
  score_round (tournament, 1, n_players);
  ceremony_show (tournament, PP_TOURNAMENT_STANDINGS, 1);
  capture_screen ("standings", n_players);

  play_end_tournament (pp_current_party (), pp_party_get_active_room (pp_current_party ()));
  capture_screen ("podium", n_players);

  return tournament;
}

static void
scene_setup (void)
{
  ceremony_seat (12);
  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_click ("Memory Mix");
  driver_click ("Ben");
  capture_screen ("new-tournament", 12);
}

static void
scene_few (void)
{
  PpTournament *tournament = capture_evening (3);

  ceremony_show (tournament, PP_TOURNAMENT_PLAYING, tournament->plan.n_rounds - 1);
  capture_screen ("pass-battle", 3);
}

static void
scene_many (void)
{
  PpTournament *tournament = capture_evening (12);

  for (guint i = 0; i < tournament->n_entrants; i++)
    tournament->entrants[i].scores[0] = 50;
  ceremony_show (tournament, PP_TOURNAMENT_PODIUM, 0);
  capture_screen ("podium-tie", 12);
}

static void
scene_six (void)
{
  capture_evening (6);
}

static void
scene_forty (void)
{
  capture_evening (40);
}

static void
scene_confetti (void)
{
  PpTournament *tournament = ceremony_start (ceremony_seat (5));

  for (guint i = 0; i < tournament->n_entrants; i++)
    tournament->entrants[i].scores[0] = 50 + i;
  driver_set_motion (TRUE);
  ceremony_show (tournament, PP_TOURNAMENT_PODIUM, 0);
  driver_pause (1200);
  capture_at ("podium-confetti", 1280, 720);
}

void
ceremony_scenes_add (void)
{
  driver_add ("/ceremony/setup", scene_setup);
  driver_add ("/ceremony/few", scene_few);
  driver_add ("/ceremony/six", scene_six);
  driver_add ("/ceremony/many", scene_many);
  driver_add ("/ceremony/forty", scene_forty);
  driver_add ("/ceremony/confetti", scene_confetti);
}
