/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "book-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-sets.h"
#include "steps.h"
#include "tour.h"
#include "ui/common/session/pp-shell.h"
#include "ui/games/pp-round-view.h"
#include "ui/studio/sets/pp-export-dialog.h"
#include "ui/studio/sets/pp-print-form.h"

static void
capture_page (const char *name)
{
  pp_window_show_page (pp_shell_get_window (), name);
  capture (name);
}

static void
capture_dialog (const char *name, const char *keys)
{
  driver_keys (keys);
  capture (name);
  driver_keys ("Escape");
}

static void
play_a_while (void)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (4);

  for (guint i = 0; i < 2; i++)
    pp_opening_unref (
        play_buy_packs (party, pp_pack_standard (2), party->sets->pdata[i], 18, &random, NULL));
  play_score_round (party, party->active_player, "coin-drop", 645);
}

static void
scene_pages (void)
{
  pp_window_show_page (pp_shell_get_window (), "collection");
  capture ("collection-empty");
  play_a_while ();
  capture_page ("home");
  capture_page ("games");
  capture_page ("sets");
  capture_page ("shop");
  driver_click ("Odds of Neta booster");
  capture ("odds");
  driver_keys ("Escape");
  driver_scroll_to (driver_expect ("Buy *"));
  capture ("shop-featured");
}

static void
scene_goals (void)
{
  PpParty *party = pp_current_party ();
  gint64 day = pp_store_get_day (pp_current_store ());
  PpCardSet *set = pp_party_get_active_set (party);

  play_a_while ();
  play_step (
      party,
      PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (), .number = 1), NULL,
      NULL);
  play_step (party, PP_STEP (begin_day, .day = day + 5), NULL, NULL);
  play_step (
      party,
      PP_STEP (wish, .set = set,
               .card = pp_card_in_finish (pp_card_set_get_card (set, 9), PP_FINISH_FULL_ART)),
      NULL, NULL);
  play_step (party, PP_STEP (open_sealed, .set = set, .number = 3), NULL, NULL);
  play_step (party, PP_STEP (score_daily_round, .day = day, .number = 660), NULL, NULL);
  play_step (party,
             PP_STEP (score_daily_round, .player = play_add_player (party, "Zoë", NULL)->id,
                      .day = day, .number = 910),
             NULL, NULL);

  pp_shell_show_page ("home");
  capture ("home-pile");
  capture_page ("goals");
  driver_scroll_to (driver_expect ("Have a wish granted"));
  capture ("stamps");
  pp_shell_show_page ("shop");
  driver_scroll_to (driver_expect ("Odds of Collector Booster"));
  capture ("shop-collector");
  driver_click ("Odds of Collector Booster");
  capture ("odds-collector");
}

static void
scene_book (void)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (4);
  PpCardSet *neta = pp_neta_get_set ();

  play_a_while ();
  pp_current_player ()->tickets = 10000;
  pp_opening_unref (play_buy_packs (party, pp_pack_booster (), neta, 6, &random, NULL));
  fixture_give_pearls (neta, 450);
  capture_page ("collection");
  fixture_show_book (neta);
  capture ("book-neta");
  driver_keys ("ctrl+f Return Return");
  capture ("book-missing");
  driver_keys ("Escape");

  fixture_show_book (party->sets->pdata[0]);
  capture ("book-set");
  driver_keys ("ctrl+f Return Return");
  capture ("book-card");
  driver_keys ("Escape");
  driver_expect ("* found");
  driver_type ("zzz");
  driver_expect ("No cards match");
  capture ("book-no-results");
}

static void
scene_dialogs (void)
{
  capture_dialog ("preferences", "ctrl+comma");
  capture_dialog ("shortcuts", "ctrl+question");
  driver_keys ("ctrl+n");
  driver_type ("Kitchen Crew");
  driver_click ("Cards");
  driver_type ("Salt & Pepper <3|mythic\nZoë|legendary\n寿司|epic\nToaster|rare\nTeapot\n");
  capture ("set-form");
}

static void
scene_rooms (void)
{
  capture_page ("rooms");
  step_create_room ("Zoë");
  play_a_while ();
  step_add_player ("Salt & Pepper <3");
  step_add_player ("寿司");
  capture ("lounge");
  capture_dialog ("players", "ctrl+p");
  driver_keys ("alt+Home");
  driver_click ("Join room");
  capture ("join-room");
}

static void
capture_bar (const char *name, guint boosters, guint guests)
{
  const PpBar *bar = pp_bar_keeper_get_bar (pp_current_bar ());
  PpRandom random = pp_random_from_seed (boosters);
  static GTimeSpan offset;
  guint seated = 0;

  pp_current_player ()->tickets += (gint64) boosters * 7000;
  if (boosters > 0)
    pp_opening_unref (play_buy_packs (pp_current_party (), pp_pack_booster (), pp_neta_get_set (),
                                      boosters, &random, NULL));
  pp_current_player ()->tickets = 420;

  for (guint step = 0; seated < guests || step < boosters * 2; step++)
    {
      offset += G_TIME_SPAN_SECOND / 2;
      pp_store_set_clock_offset (pp_current_store (), offset);
      pp_session_advance_bar ();
      seated = 0;
      for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
        seated += bar->guests[seat].phase == PP_GUEST_WAITING ||
                  (guests > 1 && bar->guests[seat].phase == PP_GUEST_CHOOSING);
    }
  capture (name);
}

static void
scene_bar (void)
{
  driver_set_motion (TRUE);
  play_a_while ();
  pp_window_show_page (pp_shell_get_window (), "sushi-bar");
  driver_pause (500);
  capture_bar ("bar-empty", 0, 0);
  capture_bar ("bar-busy", 4, 2);
  capture_bar ("bar-late", 200, 3);
}

static void
scene_export (void)
{
  GtkWidget *form;

  adw_dialog_present (pp_export_dialog_new (pp_party_get_active_set (pp_current_party ())),
                      driver_window ());
  capture ("export-set");
  driver_click ("List");
  capture ("export-list");
  driver_click ("Print");
  capture ("export-print");
  form = driver_expect_type (PP_TYPE_PRINT_FORM);
  adw_combo_row_set_selected (ADW_COMBO_ROW (driver_find_part (form, "backs")), PP_BACKS_DUPLEX);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (driver_find_part (form, "choice")), TRUE);
  driver_scroll_to (driver_find_part (form, "copies"));
  capture ("export-print-cards");
  adw_combo_row_set_selected (ADW_COMBO_ROW (driver_find_part (form, "source")), PP_PRINT_BOOSTERS);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (driver_find_part (form, "printer")), TRUE);
  driver_scroll_to (driver_find_part (form, "offset_y"));
  capture ("export-print-backs");
  driver_click ("Card");
  capture ("export-card");
}

static void
scene_games (void)
{
  driver_set_motion (TRUE);
  for (guint i = 0; i < pp_games_count (); i++)
    {
      PpRoundView *view;

      pp_window_show_page (pp_shell_get_window (), pp_games_get (i)->id);
      driver_pause (500);
      view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
      driver_keys ("space");
      driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
      driver_pause (3000);
      capture (pp_games_get (i)->id);
      driver_click ("Quit");
    }
}

static void
scene_editor (void)
{
  driver_keys ("ctrl+n");
  capture ("editor-blank");
  driver_type ("Kitchen Heroes");
  driver_click ("Cards");
  driver_type ("Teapot|common\nWhisk|uncommon\nSir Toaster|rare\nLadle|shiny\nCaptain "
               "Kettle|epic\nThe Last Biscuit|mythic\nGolden Spoon|legendary");
  capture ("editor-text");
  driver_click ("Rows");
  driver_click ("Remove Ladle");
  driver_click ("Line of text");
  driver_type ("Short and stout.");
  capture ("editor-rows");
  driver_click ("Save set");
  driver_expect ("Saved *");
  capture_page ("sets");
}

static void
scene_reveal (void)
{
  step_open_pack ();
  capture ("reveal");
  driver_keys ("Escape");
  driver_click ("Open many: Crypto Creatures booster");
  driver_click ("Open ×10,000 · 50,000 coins");
  driver_expect ("Reveal all");
  capture ("sealed");
  step_finish_reveal ();
  capture ("reveal-bulk");
}

static void
scene_hub (void)
{
  PpRandom random = pp_random_from_seed (7);

  capture_page ("islands");
  driver_click ("Open · free");
  driver_expect ("Reveal all");
  capture ("island-sealed");
  step_finish_reveal ();
  capture ("island-reveal");
  driver_click ("Resources");
  capture ("island-resources");
  driver_keys ("Escape");
  driver_expect_gone ("Turn over");

  pp_current_player ()->tickets = 20000;
  for (guint i = 0; i < 60; i++)
    g_object_unref (play_buy_island (pp_current_party (), &random, g_get_real_time (), NULL));
  driver_click ("Store");
  driver_click ("Best first");
  capture ("hub");
  driver_click ("Previous islands");
  capture ("hub-last-page");
  driver_click ("Next islands");
  driver_click ("Card of *");
  capture ("island-card");
  driver_keys ("Escape");
  pp_window_show_page (pp_shell_get_window (), "home");
  driver_scroll_to (driver_expect ("Island packs"));
  capture ("home-islands");
  pp_window_show_page (pp_shell_get_window (), "shop");
  driver_scroll_to (driver_expect ("Odds of Island Pack"));
  capture ("shop-islands");
  pp_window_show_page (pp_shell_get_window (), "collection");
  driver_click ("Islands");
  capture ("book-islands");
}

static void
capture_as_it_is (const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/tour-%s.png", capture_get_folder (), name);

  driver_screenshot (path);
}

static void
scene_tour (void)
{
  tour_visit_all (capture_as_it_is);
}

static void
scene_narrow_tour (void)
{
  driver_resize (360, 640);
  tour_visit_all (capture_as_it_is);
}

void
page_scenes_add (void)
{
  driver_add ("/pages", scene_pages);
  driver_add ("/goals", scene_goals);
  driver_add ("/book", scene_book);
  driver_add ("/dialogs", scene_dialogs);
  driver_add ("/editor", scene_editor);
  driver_add ("/rooms", scene_rooms);
  driver_add ("/export", scene_export);
  driver_add ("/bar", scene_bar);
  driver_add ("/hub", scene_hub);
  driver_add ("/games", scene_games);
  driver_add ("/reveal", scene_reveal);
  driver_add ("/tour", scene_tour);
  driver_add ("/narrow-tour", scene_narrow_tour);
}
