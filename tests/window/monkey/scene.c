/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../../play.h"
#include "ceremony-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "monkey.h"
#include "quiz-fixture.h"
#include "ui/common/motion/pp-motion.h"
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
  play_touch (pp_current_party ());
}

void
scene_prepare (void)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (7);

  ceremony_seat (3);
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

/* One that asks before it closes is answered by later moves. */
static void
leave_dialogs (void)
{
  for (guint i = 0; i < 3 && aim_get_dialog () != NULL; i++)
    {
      hands_use_key ("Escape", STROKE_WHOLE);
      hands_deliver ();
      eyes_await_frame ();
    }
}

/* Customise and the print form lie too many clicks deep for chance to get there often. */
static void
enter_studio (gboolean to_print)
{
  PpCardSet *set = pp_current_party ()->sets->pdata[0];

  journal_note ("opens %s", to_print ? "the print form" : "Customise");
  if (to_print)
    {
      pp_set_command_share (set);
      g_object_set (gtk_widget_get_template_child (GTK_WIDGET (aim_get_dialog ()),
                                                   G_OBJECT_TYPE (aim_get_dialog ()), "tabs"),
                    "active-name", "print", NULL);
    }
  else
    {
      pp_set_command_edit (set);
      eyes_await_frame ();
      gtk_widget_activate_action (GTK_WIDGET (aim_get_dialog ()), "editor.customise", NULL);
    }
  eyes_await_frame ();
}

void
scene_change (PpRandom *random)
{
  static const char *const pages[] = {
    "home",    "games",     "shop",  "collection", "sets",       "sets",      "rooms",  "sushi-bar",
    "islands", "build",     "rooms", "battle",     "tournament", "goals",     "binder", "kitchen",
    "omakase", "customise", "print", "together",   "house-duel", "class-quiz"
  };
  static guint order[G_N_ELEMENTS (pages)];
  static guint n_scenes;
  const char *page;
  gboolean is_studio;

  if (n_scenes % G_N_ELEMENTS (pages) == 0)
    {
      for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
        order[i] = i;
      pp_random_shuffle (random, order, G_N_ELEMENTS (pages));
    }
  page = pages[order[n_scenes++ % G_N_ELEMENTS (pages)]];
  is_studio = g_str_equal (page, "customise") || g_str_equal (page, "print");

  leave_dialogs ();
  change_looks (random);
  if (one_in (random, 4))
    let_time_pass (random);
  if (!pp_store_is_running (pp_current_store (), NULL) && one_in (random, 2))
    fill_purse ();

  /* As a second launch with --page does. */
  journal_note ("jumps to %s", page);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "show",
                                  g_variant_new_string (is_studio ? "sets" : page));
  eyes_await_frame ();
  if (is_studio && aim_get_dialog () == NULL && driver_find_part (NULL, "PpSetsPage") != NULL)
    enter_studio (g_str_equal (page, "print"));
}
