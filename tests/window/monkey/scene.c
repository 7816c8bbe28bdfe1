/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../../play.h"
#include "ceremony-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/islands/pp-generator.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "honour-fixture.h"
#include "monkey.h"
#include "night-fixture.h"
#include "quiz-fixture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/games/pp-round-view.h"
#include "ui/games/shared/pp-together-page.h"
#include "ui/islands/build/pp-world-page.h"
#include "ui/shell/pp-window-private.h"
#include "ui/studio/sets/pp-set-commands.h"

#define PURSE 20000

static void
buy_packs (PpPack pack, PpCardSet *set, PpRandom *random)
{
  g_autoptr (GError) error = NULL;
  PpOpening *opening = play_buy_packs (pp_current_party (), pack, set, 3, random, &error);

  g_assert_no_error (error);
  pp_opening_unref (opening);
}

static void
fill_purse (void)
{
  pp_current_player ()->coins = MAX (pp_current_player ()->coins, PURSE);
  pp_current_player ()->tickets = MAX (pp_current_player ()->tickets, PURSE);
  pp_current_player ()->kitchen.praise = PURSE;
  play_touch (pp_current_party ());
}

void
scene_prepare (void)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (7);

  ceremony_seat (4);
  quiz_fixture_add_class ();
  for (guint i = party->players->len; i-- > 0;)
    {
      play_switch_player (party, party->players->pdata[i]);
      fill_purse ();
      buy_packs (pp_pack_standard (2), party->sets->pdata[0], &random);
      buy_packs (pp_pack_standard (2), party->sets->pdata[party->sets->len - 1], &random);
      buy_packs (pp_pack_booster (), pp_neta_get_set (), &random);
      g_object_unref (play_buy_island (party, &random, g_get_real_time (), NULL));
    }

  /* This leaves a restore point. */
  pp_play (NULL, PP_STEP (delete_player, .player = party->last_player_id), NULL);
}

/* Mostly what draws fast, which the monkey itself may have changed in the preferences. */
static void
change_looks (PpRandom *random)
{
  static const int sizes[][2] = { { 360, 640 }, { 360, 640 }, { 360, 640 }, { 360, 640 },
                                  { 360, 640 }, { 760, 600 }, { 760, 600 }, { 1280, 720 } };
  static const double speeds[] = { 1, 4, 12, 12, 30 };
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  const int *size = PICK (random, sizes);
  gboolean has_motion = one_in (random, 3);

  g_settings_reset (settings, "pin");
  g_settings_set_boolean (settings, "reduced-motion", !has_motion);
  g_settings_set_boolean (settings, "animated-backdrop", one_in (random, 8));
  g_settings_set_boolean (settings, "muted", !one_in (random, 8));
  pp_motion_set_speed (PICK (random, speeds));
  journal_note ("%s motion at %g times the speed", has_motion ? "full" : "reduced",
                pp_motion_get_speed ());
  hands_resize (size[0], size[1]);
  hands_deliver ();
}

static void
let_time_pass (PpRandom *random)
{
  static GTimeSpan offset;

  offset += pp_random_between (random, 1, 100) * G_TIME_SPAN_HOUR;
  pp_store_set_clock_offset (pp_current_store (), offset);
}

static GtkWidget *
find_destructive (GtkWidget *widget)
{
  GtkWidget *found = NULL;

  if (GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "destructive-action"))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_destructive (child);

  return found;
}

/* As a player who means to leave would: by Escape, by Quit, and by agreeing to lose what is open.
 */
static void
leave_play (void)
{
  for (guint i = 0; i < 4; i++)
    {
      AdwDialog *dialog = aim_get_dialog ();
      GtkWidget *round = driver_find_type (PP_TYPE_ROUND_VIEW);
      GtkWidget *agree =
          ADW_IS_ALERT_DIALOG (dialog) ? find_destructive (GTK_WIDGET (dialog)) : NULL;

      if (i > 0 && agree != NULL)
        g_signal_emit_by_name (agree, "clicked");
      else if (dialog == NULL && round != NULL)
        gtk_widget_activate_action (round, "round.quit", NULL);
      else if (dialog != NULL || pp_shell_is_in_play ())
        hands_use_key ("Escape", STROKE_WHOLE);
      else
        return;
      hands_deliver ();
      eyes_await_frame ();
    }
}

/* These lie too many clicks deep for chance to get there often. Each starts on its page. */

static void
enter_print_form (PpRandom *random)
{
  pp_set_command_share (pp_current_party ()->sets->pdata[0]);
  g_object_set (gtk_widget_get_template_child (GTK_WIDGET (aim_get_dialog ()),
                                               G_OBJECT_TYPE (aim_get_dialog ()), "tabs"),
                "active-name", "print", NULL);
}

static void
enter_customise (PpRandom *random)
{
  pp_set_command_edit (pp_current_party ()->sets->pdata[0]);
  eyes_await_frame ();
  gtk_widget_activate_action (GTK_WIDGET (aim_get_dialog ()), "editor.customise", NULL);
}

static void
enter_builder (PpRandom *random)
{
  g_autoptr (PpWorld) world = pp_generator_from_prompt ("harbour castle");

  pp_world_page_open_copy (world);
}

static void
enter_island (PpRandom *random)
{
  g_autoptr (PpIsland) island = pp_island_new (pp_generator_run ("postcard"), 0);

  pp_world_page_visit (island);
}

static void
enter_night (PpRandom *random)
{
  fixture_begin_night (1, pp_random_below (random, 100));
  fixture_play_night (pp_random_below (random, PP_N_DINERS + 1));
}

static void
enter_honour (PpRandom *random)
{
  pp_opening_unref (fixture_earn (pp_current_party ()->sets->pdata[0], PP_HONOUR_COMPLETE));
}

/* Each in turn, for two seats whose buttons are among the monkey's keys. The races, which are
 * listed first, have scenes of their own too. */
static void
enter_shared_game (PpRandom *random)
{
  static const char *const keys[] = { "1", "2", "Return" };
  static guint n_games;
  GtkWidget *page = driver_find_type (PP_TYPE_TOGETHER_PAGE);
  const char *id =
      pp_shared_games_get (pp_shared_games_count () - 1 - n_games++ % pp_shared_games_count ())->id;

  for (guint i = 0; i < G_N_ELEMENTS (keys) && driver_find_part (page, "PpLobby") != NULL; i++)
    {
      hands_use_key (keys[i], STROKE_WHOLE);
      eyes_await_frame ();
    }
  if (driver_find_part (page, "PpLobby") == NULL)
    gtk_widget_activate_action (page, "together.play", "s", id);
}

/* Returns: whether there was such a button to press */
static gboolean
press (const char *id)
{
  GtkWidget *button = driver_find_part (NULL, id);

  if (!GTK_IS_BUTTON (button) || !gtk_widget_is_sensitive (button))
    return FALSE;

  g_signal_emit_by_name (button, "clicked");
  eyes_await_frame ();

  return TRUE;
}

static void
enter_class_results (PpRandom *random)
{
  gboolean goes_on = press ("by_marks");

  while (goes_on)
    goes_on = press ("next");
}

/* Nobody knows this PIN, so the next scene removes it. */
static void
enter_lock (PpRandom *random)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  g_settings_set_string (settings, "pin", "unknown");
}

static const struct
{
  const char *page;
  void (*enter) (PpRandom *random);
  const char *button;
  const char *action;
} scenes[] = {
  { "home" },
  { "home", enter_honour },
  { "home", .action = "win.restore" },
  { "games" },
  { "daily-round" },
  { "house-duel" },
  { "try-signal-race" },
  { "try-fishing-race" },
  { "try-memory-race" },
  { "try-cart-race" },
  { "together" },
  { "together", enter_shared_game },
  { "together", enter_shared_game },
  { "together", enter_shared_game },
  { "shop" },
  { "goals" },
  { "collection" },
  { "binder" },
  { "binder", .button = "PpPocketButton" },
  { "sets" },
  { "sets" },
  { "sets", enter_customise },
  { "sets", enter_print_form },
  { "rooms" },
  { "rooms" },
  { "rooms", .action = "win.trade" },
  { "rooms", .action = "win.hand-out" },
  { "rooms", enter_lock, .action = "win.hand-out" },
  { "battle" },
  { "tournament" },
  { "class-quiz" },
  { "class-quiz", .button = "teams" },
  { "class-quiz", .button = "by_marks" },
  { "class-quiz", enter_class_results },
  { "sushi-bar" },
  { "kitchen" },
  { "kitchen", .button = "book" },
  { "kitchen", .button = "pack" },
  { "omakase" },
  { "omakase", enter_night },
  { "islands" },
  { "islands", enter_island },
  { "build" },
  { "build", enter_builder },
};

/* A dialog, a reveal or a round may have kept the game where it was. */
static gboolean
has_arrived (const char *page)
{
  AdwNavigationPage *shown =
      adw_navigation_view_get_visible_page (pp_window_get_pages (PP_WINDOW (driver_window ())));

  return aim_get_dialog () == NULL && gtk_widget_get_mapped (GTK_WIDGET (shown)) &&
         g_strcmp0 (adw_navigation_page_get_tag (shown), page) == 0;
}

void
scene_change (PpRandom *random)
{
  static guint order[G_N_ELEMENTS (scenes)];
  static guint n_scenes;
  guint scene;

  if (n_scenes % G_N_ELEMENTS (scenes) == 0)
    {
      for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
        order[i] = i;
      pp_random_shuffle (random, order, G_N_ELEMENTS (scenes));
    }
  scene = order[n_scenes % G_N_ELEMENTS (scenes)];

  /* A scene that cannot be jumped to keeps its turn. */
  leave_play ();
  n_scenes += aim_get_dialog () == NULL && !pp_shell_is_in_play ();
  change_looks (random);
  if (one_in (random, 4))
    let_time_pass (random);
  if (!pp_store_is_running (pp_current_store (), NULL) && one_in (random, 2))
    fill_purse ();

  /* As a second launch with --page does. */
  journal_note ("jumps to %s", scenes[scene].page);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "show",
                                  g_variant_new_string (scenes[scene].page));
  eyes_await_frame ();
  driver_wait_until (!pp_store_is_running (pp_current_store (), NULL));
  if (!has_arrived (scenes[scene].page))
    return;

  journal_note ("arrives, for scene %u", scene);
  if (scenes[scene].enter != NULL)
    scenes[scene].enter (random);
  if (scenes[scene].button != NULL)
    press (scenes[scene].button);
  if (scenes[scene].action != NULL)
    gtk_widget_activate_action (driver_window (), scenes[scene].action, NULL);
  eyes_await_frame ();
}
