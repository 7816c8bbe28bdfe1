/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save.h"
#include "monkey.h"
#include "save-fixture.h"

/* Sends random input to the real window; see docs/contributing/robustness.md. */

#define EVENTS_PER_SCENE 120
#define EVENTS_PER_CHECK 1000

static int run_length = 20000;
static gint64 run_seed = 1;
static gboolean keeps_going;

static void
assert_reloads (PpParty *party)
{
  g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);
  g_autoptr (PpSave) in_memory = pp_save_encode (party, NULL);
  g_autoptr (PpSave) reloaded = pp_save_encode (pp_store_get_party (reader), NULL);

  g_assert_cmpstr (pp_store_get_notice (reader), ==, NULL);
  assert_same_party (pp_store_get_party (reader), party);
  g_assert_true (g_bytes_equal (reloaded->json, in_memory->json));
}

static void
check_save (void)
{
  g_autoptr (GError) error = NULL;

  driver_wait_until (!pp_store_is_running (pp_current_store (), NULL));
  pp_session_flush (&error);
  g_assert_no_error (error);
  assert_reloads (pp_current_party ());
}

static void
test_monkey (void)
{
  PpRandom seeds = pp_random_from_seed (run_seed);
  guint scene_length = CLAMP (run_length / 12, 1, EVENTS_PER_SCENE);
  guint next_scene = 0;
  guint next_check = EVENTS_PER_CHECK;
  g_autoptr (PpParty) party = g_object_ref (pp_current_party ());

  *&pp_store_get_chance (pp_current_store ())->random = pp_random_from_seed (run_seed);
  pp_store_get_chance (pp_current_store ())->unseeded = pp_random_from_seed (~run_seed);
  warden_start ();
  hands_start ();
  scene_prepare ();
  files_create ();

  for (guint sent = 0; sent < (guint) run_length;)
    {
      /* A stream for each move, so that one that goes otherwise does not change all the rest. */
      PpRandom random = pp_random_from_seed (pp_random_next (&seeds));

      journal_set_event (sent);
      if (sent >= next_scene)
        {
          scene_change (&random);
          next_scene += scene_length;
        }
      if (sent >= next_check)
        {
          check_save ();
          g_test_message ("%u events", next_check);
          next_check += EVENTS_PER_CHECK;
        }

      sent += moves_make_one (&random);

      /* Not every desktop's chooser keeps the game from being played meanwhile. */
      if (!one_in (&random, 3))
        files_answer_chooser (&random);
    }

  warden_report ();

  journal_note ("the window closes");
  driver_stop ();
  assert_reloads (party);
  g_test_message ("%d events with seed %" G_GINT64_FORMAT "; the save equals the game in memory",
                  run_length, run_seed);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "events", 0, 0, G_OPTION_ARG_INT, &run_length, "How many events to send", "N" },
    { "monkey-seed", 0, 0, G_OPTION_ARG_INT64, &run_seed, "What decides them", "N" },
    /* GTest takes --keep-going for itself. */
    { "past-warnings", 0, 0, G_OPTION_ARG_NONE, &keeps_going, "Go on after a warning" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) options = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  driver_init (&argc, &argv);
  g_option_context_add_main_entries (options, entries, NULL);
  if (!g_option_context_parse (options, &argc, &argv, &error) || run_length < 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "--events must be at least 1");
      return 2;
    }

  journal_start (run_seed, keeps_going);
  driver_add ("/monkey/run", test_monkey);

  return driver_run ();
}
