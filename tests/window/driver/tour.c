/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tour.h"

#include "../../play.h"
#include "book-fixture.h"
#include "ceremony-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/islands/pp-generator.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "honour-fixture.h"
#include "import-fixture.h"
#include "io/save/pp-save-archive.h"
#include "night-fixture.h"
#include "photo-fixture.h"
#include "quiz-fixture.h"
#include "steps.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-rename-dialog.h"
#include "ui/common/words/pp-toast.h"
#include "ui/islands/build/pp-world-page.h"
#include "ui/menu/backup/pp-restore-dialog.h"
#include "ui/party/battle/pp-battle-stage.h"
#include "ui/party/lounge/pp-guests-dialog.h"
#include "ui/studio/sets/pp-set-commands.h"
#include "ui/party/lounge/pp-teams-dialog.h"
#include "ui/common/session/pp-play.h"

static TourLookFunc look_func;

static AdwDialog *
get_dialog (void)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));
}

static GtkWidget *
part (const char *id)
{
  GtkWidget *found;

  for (gint64 since = g_get_monotonic_time (); (found = driver_find_part (NULL, id)) == NULL;)
    driver_keep_waiting (since, id, G_STRFUNC);

  return found;
}

static void
press (GtkWidget *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
act (GtkWidget *widget, const char *action)
{
  g_assert_true (gtk_widget_activate_action (widget, action, NULL));
}

static guint
count_gold_buttons (GtkWidget *widget)
{
  guint count = GTK_IS_BUTTON (widget) && (gtk_widget_has_css_class (widget, "gold") ||
                                           gtk_widget_has_css_class (widget, "suggested-action"));

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_gold_buttons (child);

  return count;
}

/* No screen has two, and these have a next step. One for browsing or playing may have none. */
static void
check_gold (const char *name)
{
  static const char *const led[] = {
    "home-new", "home",        "games",   "shop",          "sets",       "sets-own",
    "goals",    "sushi-bar",   "kitchen", "omakase-lobby", "islands",    "lounge-outside",
    "lounge",   "create-room", "summary", "paused",        "class-quiz", NULL
  };
  guint count =
      count_gold_buttons (get_dialog () != NULL ? GTK_WIDGET (get_dialog ()) : driver_window ());

  if (count > 1 || (count == 0 && g_strv_contains (led, name)))
    {
      g_test_message ("On %s, %u buttons are gold", name, count);
      g_test_fail ();
    }
}

static void
look (const char *name)
{
  g_test_message ("Screen %s", name);
  driver_wait_for_calm ();
  pp_toast_dismiss_all ();

  /* A dialog opens, and takes the focus, a frame or two after it is presented. */
  for (guint i = 0; i < (get_dialog () != NULL ? 3 : 2); i++)
    driver_wait_frame ();
  check_gold (name);
  look_func (name);
}

static void
close_dialog (void)
{
  g_autoptr (AdwDialog) dialog = g_object_ref (get_dialog ());

  adw_dialog_force_close (dialog);
  driver_wait_until (gtk_widget_get_root (GTK_WIDGET (dialog)) == NULL);
}

static void
look_and_close (const char *name)
{
  driver_wait_until (get_dialog () != NULL);
  look (name);
  close_dialog ();
}

static void
visit_dialog (const char *name, AdwDialog *dialog)
{
  adw_dialog_present (dialog, driver_window ());
  look_and_close (name);
}

static void
visit_action (const char *name, const char *action)
{
  act (driver_window (), action);
  look_and_close (name);
}

static void
visit_page (const char *name, const char *page)
{
  pp_window_show_page (pp_shell_get_window (), page);
  look (name);
}

static void
visit_new_game (void)
{
  look ("home-new");
  visit_page ("collection-empty", "collection");
  visit_page ("islands-empty", "islands");
  visit_page ("worlds-empty", "build");
  visit_page ("lounge-outside", "rooms");
  visit_action ("create-room", "win.create-room");
  visit_action ("join-room", "win.join-room");
  visit_action ("trade-alone", "win.trade");
}

static PpOpening *
buy (PpPack pack, PpCardSet *set, guint count)
{
  PpRandom random = pp_random_from_seed (4);
  g_autoptr (GError) error = NULL;
  PpOpening *opening = play_buy_packs (pp_current_party (), pack, set, count, &random, &error);

  g_assert_no_error (error);

  return opening;
}

static void
play_a_while (void)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (7);

  ceremony_seat (4);
  pp_current_player ()->tickets = 20000;
  pp_opening_unref (buy (pp_pack_standard (2), party->sets->pdata[0], 3));
  pp_opening_unref (buy (pp_pack_booster (), pp_neta_get_set (), 3));
  for (guint i = 0; i < 2; i++)
    g_object_unref (play_buy_island (party, &random, g_get_real_time (), NULL));
  play_score_round (party, party->active_player, "coin-drop", 645);
  fixture_give_pearls (pp_neta_get_set (), 450);
}

static void
visit_pages (void)
{
  static const char *const pages[] = { "home",  "games",     "shop",     "sets",
                                       "goals", "sushi-bar", "together", "collection" };
  PpCardSet *set = pp_current_party ()->sets->pdata[0];

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    visit_page (pages[i], pages[i]);

  fixture_show_book (pp_neta_get_set ());
  look ("book");
  g_signal_emit_by_name (part ("GtkGridView"), "activate", 0);
  look_and_close ("card");
  visit_dialog ("odds", pp_odds_dialog_new (pp_pack_booster (), set));
  visit_action ("map", "win.go-to");
  visit_action ("preferences", "app.preferences");
  visit_action ("shortcuts", "app.shortcuts");
  visit_action ("about", "app.about");
  visit_action ("how-to-play", "win.how-to-play");
}

static void
visit_kitchen (void)
{
  pp_window_show_page (pp_shell_get_window (), "kitchen");
  gtk_widget_activate_action (part ("PpKitchenPage"), "kitchen.ingredient", "u", PP_SALT);
  gtk_widget_activate_action (part ("PpKitchenPage"), "kitchen.ingredient", "u", PP_WASABI);
  act (part ("PpKitchenPage"), "kitchen.taste");
  driver_expect ("Kappa");
  look ("kitchen");
  press (part ("pack"));
  look_and_close ("pantry-pack");
  press (part ("book"));
  look ("recipe-book");
  adw_toggle_group_set_active (
      ADW_TOGGLE_GROUP (driver_find_part (GTK_WIDGET (get_dialog ()), "tabs")), 1);
  look_and_close ("recipe-classics");
}

static void
visit_omakase (void)
{
  pp_window_show_page (pp_shell_get_window (), "omakase");
  look ("omakase-lobby");
  fixture_begin_night (1, 4);
  fixture_play_night (3);
  for (guint place = 0; place < PP_MAX_COURSE; place++)
    g_signal_emit_by_name (fixture_find_tile (place), "clicked");
  look ("omakase");
  fixture_play_night (PP_N_DINERS);
  look ("omakase-end");
  play_step (pp_current_party (), PP_STEP (close_night), NULL, NULL);
}

static void
visit_binder (void)
{
  PpCardSet *set = pp_current_party ()->sets->pdata[0];

  fixture_fill_pocket (0, fixture_give_finish (set, 0, PP_FINISH_GILDED, 1));
  fixture_show_book (set);
  look ("book-finishes");
  fixture_show_binder ();
  look ("binder");
  press (part ("PpPocketButton"));
  look ("binder-lifted");
  act (part ("PpBinderPage"), "binder.look");
  gtk_widget_activate_action (part ("PpFinishRow"), "card.finish", "u", PP_FINISH_INK);
  look_and_close ("card-preview");
  gtk_widget_activate_action (part ("PpBinderPage"), "binder.press", "u", 1);
  look_and_close ("binder-picker");
}

static void
visit_reveal (const char *name, guint n_packs)
{
  PpStage *stage = pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));

  step_reveal (buy (pp_pack_standard (2), pp_current_party ()->sets->pdata[0], n_packs));
  if (n_packs == 1)
    look ("sealed");
  pp_stage_finish (stage);
  driver_wait_until (!gtk_widget_get_focusable (GTK_WIDGET (stage)));
  look (name);
  act (GTK_WIDGET (stage), "theatre.close");
}

static void
visit_rounds (void)
{
  pp_motion_set_speed (0);
  for (guint i = 0; i < pp_games_count (); i++)
    {
      PpRoundView *view;

      pp_window_show_page (pp_shell_get_window (), pp_games_get (i)->id);
      view = PP_ROUND_VIEW (part ("PpRoundView"));
      if (i == 0)
        look ("rules");

      pp_round_view_end_countdown (view);
      pp_motion_set_speed (1);
      driver_wait_until (pp_round_get_clock (pp_round_view_get_round (view)).ticks_spent > 0);
      pp_motion_set_speed (0);
      look (pp_games_get (i)->id);

      if (i == 0)
        {
          act (GTK_WIDGET (view), "round.pause");
          look ("paused");
        }
      act (GTK_WIDGET (view), "round.quit");
      driver_wait_until (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL);
    }

  pp_window_show_page (pp_shell_get_window (), "try-cart-race");
  look ("shared-practice");
  act (part ("PpRoundView"), "round.quit");
  driver_wait_until (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL);
  pp_motion_set_speed (1);

  /* A round that is over has no way out, so Back must not lead to it. */
  act (driver_window (), "win.back");
  driver_expect_page ("home");
}

static void
visit_islands (void)
{
  g_autoptr (PpIsland) island = pp_island_new (pp_generator_run ("postcard"), 0);

  visit_page ("islands", "islands");
  press (driver_find_part (part ("PpIslandTile"), "GtkButton"));
  look_and_close ("island-card");
  pp_shell_push (pp_world_page_new_visit (island));
  look ("island-visit");

  pp_window_show_page (pp_shell_get_window (), "build");
  act (part ("PpWorldsPage"), "worlds.default");
  look ("builder");
  visit_page ("worlds", "build");
  act (part ("PpWorldsPage"), "worlds.new");
  look_and_close ("world-size");
  act (part ("PpWorldsPage"), "worlds.generate");
  look_and_close ("world-prompt");
  act (part ("PpDraftTile"), "draft.delete");
  driver_wait_until (!pp_store_is_running (pp_current_store (), NULL));
  act (driver_window (), "win.restore");
  driver_expect_type (ADW_TYPE_ACTION_ROW);
  look_and_close ("history");
}

static void
visit_editor (void)
{
  act (driver_window (), "win.new-set");
  look_and_close ("editor-blank");

  photo_fixture_write ("IMG_2041.jpg", 1);
  pp_set_command_edit (pp_party_get_active_set (pp_current_party ()));
  adw_toggle_group_set_active (ADW_TOGGLE_GROUP (part ("switcher")), 1);
  photo_fixture_add_folder ();
  driver_expect ("IMG_2041*");
  adw_toast_overlay_dismiss_all (ADW_TOAST_OVERLAY (part ("AdwToastOverlay")));
  act (part ("PpCardLine"), "editor.customise");
  press (driver_find_part (part ("PpFieldsPage"), "add"));
  look ("design-fields");
  adw_dialog_close (get_dialog ());
  driver_wait_until (driver_find_part (NULL, "PpCardValues") != NULL);
  look ("editor-rows");
  act (part ("PpCardLine"), "line.crop");
  part ("PpCropDialog");
  look_and_close ("crop");
  act (part ("PpCardLine"), "editor.customise");
  adw_toggle_group_set_active_name (ADW_TOGGLE_GROUP (part ("tabs")), "tiers");
  look ("design-tiers");
  adw_toggle_group_set_active_name (ADW_TOGGLE_GROUP (part ("tabs")), "look");
  look ("design-look");
  adw_toggle_group_set_active_name (ADW_TOGGLE_GROUP (part ("tabs")), "booster");
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (part ("unfold")), TRUE);
  look_and_close ("design-booster");
  close_dialog ();
}

static void
visit_studio (void)
{
  static const char *const exports[] = { "export-set", "export-list", "export-print",
                                         "export-card" };
  PpCardSet *set;

  quiz_fixture_add_class ();
  set = pp_party_get_active_set (pp_current_party ());
  visit_page ("sets-own", "sets");
  visit_editor ();

  pp_set_command_share (set);
  for (guint i = 0; i < G_N_ELEMENTS (exports); i++)
    {
      adw_toggle_group_set_active (ADW_TOGGLE_GROUP (part ("tabs")), i);
      look (exports[i]);
    }
  close_dialog ();

  pp_set_command_delete (set);
  look_and_close ("set-delete");

  import_fixture_open ("Class 4.tsv", import_fixture_cells);
  part ("PpImportPreview");
  look_and_close ("import");
  import_fixture_open ("Broken.json", "[{\"name\": ");
  part ("refusal");
  look_and_close ("import-refused");
}

static void
visit_restore (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "backup.zip", NULL);

  g_assert_true (pp_game_file_write (pp_current_party (), NULL, path, NULL));
  pp_restore_dialog_present (path);
  part ("table");
  look_and_close ("restore");

  g_assert_true (g_file_set_contents (path, "PK\3\4cut", -1, NULL));
  pp_restore_dialog_present (path);
  part ("reason");
  look_and_close ("restore-refused");
}

static void
visit_trade (void)
{
  play_use_set (pp_current_party (), pp_current_party ()->sets->pdata[0], NULL);
  act (driver_window (), "win.trade");
  press (part ("add"));
  press (part ("spares"));
  look ("trade-picker");
  act (part ("PpTradePicker"), "navigation.pop");
  look ("trade-table");
  press (driver_find_part (part ("first"), "confirm"));
  press (driver_find_part (part ("second"), "confirm"));
  part ("again");
  look_and_close ("trade-done");
}

static void
visit_class_quiz (void)
{
  pp_window_show_page (pp_shell_get_window (), "class-quiz");
  press (part ("by_marks"));
  press (part ("next"));
  look ("class-quiz");
  pp_shell_start_over ();
  driver_expect_page ("home");
}

static void
visit_battle (void)
{
  PpBattleStage *stage;

  act (driver_window (), "win.new-battle");
  look ("battle-setup");
  pp_motion_set_speed (0);
  press (part ("start"));
  stage = PP_BATTLE_STAGE (part ("PpBattleStage"));
  look ("battle");
  pp_battle_stage_skip (stage);
  pp_battle_stage_advance (stage, 5);
  pp_motion_set_speed (1);
  look ("battle-won");
}

static void
visit_lounge (void)
{
  visit_page ("lounge", "rooms");
  visit_dialog ("guest-list", pp_guests_dialog_new ());
  visit_action ("players", "win.players");
  pp_rename_dialog_present (pp_current_player (), driver_window ());
  look_and_close ("player-rename");
  visit_action ("new-tournament", "win.new-tournament");
  pp_play (NULL, PP_STEP (make_teams, .number = 2), NULL);
  visit_dialog ("teams", pp_teams_dialog_new ());
}

static void
visit_tournament (void)
{
  PpTournament *tournament = ceremony_start (pp_party_get_active_room (pp_current_party ()));

  ceremony_show (tournament, PP_TOURNAMENT_PLAYING, 0);
  look ("pass");
  for (guint i = 0; i < tournament->n_entrants; i++)
    tournament->entrants[i].scores[0] = 50 + 10 * (gint64) i;
  ceremony_show (tournament, PP_TOURNAMENT_STANDINGS, 0);
  look ("standings");
  ceremony_show (tournament, PP_TOURNAMENT_PODIUM, 0);
  look ("podium");
}

static void
visit_honour (void)
{
  pp_window_show_page (pp_shell_get_window (), "home");
  pp_opening_unref (fixture_earn (pp_current_party ()->sets->pdata[2], PP_HONOUR_MASTERED));
  driver_expect_type (g_type_from_name ("PpHonourView"));
  driver_wait_for_calm ();
  look ("set-mastered");
}

void
tour_visit_all (TourLookFunc func)
{
  look_func = func;

  visit_new_game ();
  play_a_while ();
  visit_pages ();
  visit_kitchen ();
  visit_omakase ();
  visit_binder ();
  visit_reveal ("summary", 1);
  visit_reveal ("summary-bulk", 10);
  visit_islands ();
  visit_studio ();
  visit_restore ();
  visit_rounds ();
  visit_lounge ();
  visit_trade ();
  visit_class_quiz ();
  visit_battle ();
  visit_action ("hand-out", "win.hand-out");
  visit_tournament ();
  visit_honour ();
}
