/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "evening.h"
#include "io/save/pp-save-archive.h"
#include "io/save/pp-vault.h"
#include "save-fixture.h"

#include "../play.h"
#include "io/pp-file.h"
#include "io/save/pp-history.h"

/*
 * A child plays an evening through the real store, and reports each step once the game would show
 * it. The test kills it, plays the same steps in memory, and compares that with what is on disk.
 */

#define FIRST_GAME "first.zip"

static int n_kills = 40;
static int seed = 1;
static int n_spare_islands;
static char *child_folder;
static int child_step;

static const GOptionEntry options[] = {
  { "kills", .arg = G_OPTION_ARG_INT, .arg_data = &n_kills },
  { "evening", .arg = G_OPTION_ARG_INT, .arg_data = &seed },
  { "spare-islands", .arg = G_OPTION_ARG_INT, .arg_data = &n_spare_islands },
  { "play-in", .arg = G_OPTION_ARG_FILENAME, .arg_data = &child_folder },
  { "play-from", .arg = G_OPTION_ARG_INT, .arg_data = &child_step },
  { NULL },
};

/* The store's clock stands still, so that the child's islands are as old as the model's. */
gint64
g_get_real_time (void)
{
  return 1000;
}

static PpGameCopy *
read_newest_point (const char *folder)
{
  g_autoptr (GPtrArray) points = pp_history_list (folder);

  return pp_history_read (folder, ((PpRestorePoint *) points->pdata[0])->id, NULL);
}

static void
take (PpStore *store, Step step)
{
  g_autofree char *zip = g_build_filename (child_folder, FIRST_GAME, NULL);

  if (step_replaces_game (step))
    {
      g_autoptr (PpGameCopy) game = step.kind == STEP_RESTORE ? pp_game_file_read (zip, NULL, NULL)
                                                              : read_newest_point (child_folder);

      g_assert_true (pp_save_archive_install (store, game, NULL, NULL));
      return;
    }

  step_take (step, pp_store_get_party (store), &(Totals){ 0 });
  /* A step that is shown at once, such as a wish, is promised only after its write. */
  g_assert_true (pp_autosaver_flush (store, NULL));
}

/* A byte says that it is ready, and one more that a step is shown. It ends if nobody listens. */
static int
play (void)
{
  g_autoptr (PpStore) store = pp_store_open (child_folder, PP_STORE_READ_WRITE, NULL);

  attach_store (store, TRUE);
  for (guint index = child_step; write (STDOUT_FILENO, ".", 1) == 1; index++)
    take (store, evening_get_step (seed, index));

  return EXIT_FAILURE;
}

typedef struct
{
  PpParty *party;
  Totals totals; /* as booked, not as counted */
} Game;

/* What should be on disk after @n_steps. */
typedef struct
{
  guint n_steps;
  Game now;
  Game replaced; /* the newest restore point */
  guint n_points;
} Model;

static void
model_clear (Model *model)
{
  g_clear_object (&model->now.party);
  g_clear_object (&model->replaced.party);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Model, model_clear)

static void
keep_point (Model *model, Game game)
{
  g_clear_object (&model->replaced.party);
  model->replaced = game;
  model->n_points++;
}

static void
model_advance (Model *model)
{
  Step step = evening_get_step (seed, model->n_steps++);
  Game before = { pp_party_copy (model->now.party), model->now.totals };
  g_auto (PpLoss) loss = { PP_LOSS_NONE };

  if (step.kind == STEP_RESTORE)
    {
      g_object_unref (model->now.party);
      model->now.party = evening_begin (n_spare_islands);
      model->now.totals = totals_count (model->now.party);
    }
  else if (step.kind == STEP_UNDO_RESTORE)
    {
      pp_party_assign (model->now.party, model->replaced.party);
      model->now.totals = model->replaced.totals;
    }
  else
    {
      step_take (step, model->now.party, &model->now.totals);
      loss.kind = play_get_outcome (model->now.party)->upkeep.loss.kind;
    }

  if (step_replaces_game (step) || loss.kind != PP_LOSS_NONE)
    keep_point (model, before);
  else
    g_object_unref (before.party);
}

typedef struct
{
  guint by_kind[N_STEP_KINDS];
  guint n_amid_files;
  guint n_unshown;
  guint n_timed;
  gint64 time; /* of those steps */
} Tally;

static gboolean
hear (GSubprocess *child)
{
  char byte;

  return g_input_stream_read (g_subprocess_get_stdout_pipe (child), &byte, 1, NULL, NULL) == 1;
}

/* Returns: how many steps it had shown */
static guint
play_and_kill (guint first_step, PpRandom *random, Tally *tally)
{
  g_autofree char *evening = g_strdup_printf ("--evening=%d", seed);
  g_autofree char *from = g_strdup_printf ("--play-from=%u", first_step);
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        g_test_get_filename (G_TEST_BUILT, "io/test-kills", NULL), evening, from,
                        "--play-in", save_path (""), NULL);
  guint n_shown = 1;

  /* One step is timed, so that kills spread over the next three on a disk of any speed. */
  g_assert_true (hear (child));
  tally->time -= g_get_monotonic_time ();
  g_assert_true (hear (child));
  tally->time += g_get_monotonic_time ();
  tally->n_timed++;

  g_usleep ((gulong) (pp_random_unit (random) * 3 * (double) tally->time / tally->n_timed));
  g_subprocess_force_exit (child);
  while (hear (child))
    n_shown++;

  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);

  return n_shown;
}

/* Whether the kill left a file half made, or fell between the files of one step. */
static gboolean
is_amid_files (void)
{
  static const char *const folders[] = { "",        "sets",    "pictures",     "islands",
                                         "atlases", "history", "history/saves" };
  g_autofree char *save = read_file ("save.json");
  g_autofree char *backup = read_file ("backup/save.json");
  guint n_unfinished = 0;

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    n_unfinished += count_files (folders[i], "*.part");

  return n_unfinished > 0 || !g_str_equal (save, backup);
}

/* The text names every other file by its hash, which opening checks. */
static gboolean
is_same_save (PpParty *a, PpParty *b)
{
  g_autoptr (PpSave) save_a = pp_save_encode (a, NULL);
  g_autoptr (PpSave) save_b = pp_save_encode (b, NULL);

  return g_bytes_equal (save_a->json, save_b->json);
}

static void
assert_is_game (PpParty *party, Game game)
{
  Totals totals = totals_count (party);

  g_assert_cmpint (totals.coins, ==, game.totals.coins);
  g_assert_cmpint (totals.tickets, ==, game.totals.tickets);
  g_assert_cmpint (totals.cards, ==, game.totals.cards);
  g_assert_cmpint (totals.islands, ==, game.totals.islands);
  assert_same_party (party, game.party);
}

static PpParty *
open_whole (const char *folder)
{
  g_autoptr (PpStore) store = pp_store_open (save_path (folder), PP_STORE_READ_ALL, NULL);

  attach_store (store, FALSE);
  g_assert_nonnull (store);
  g_assert_cmpstr (pp_store_get_notice (store), ==, NULL);

  return g_object_ref (pp_store_get_party (store));
}

/* The disk has every step that was shown, and all or nothing of the one that was under way. */
static void
check_disk (Model *model, Tally *tally)
{
  g_autoptr (PpParty) saved = open_whole ("");
  g_autoptr (PpParty) backup = open_whole (PP_BACKUP_FOLDER);
  g_autoptr (PpGameCopy) replaced = read_newest_point (save_path (""));

  g_assert_cmpuint (replaced->n_lost, ==, 0);
  g_assert_true (is_same_save (backup, model->now.party) || is_same_save (backup, saved));

  if (!is_same_save (saved, model->now.party))
    {
      model_advance (model);
      tally->n_unshown++;
    }
  /* The point is written first, so a step that is not there may have left one. */
  else if (count_files ("history", "*.json") > model->n_points)
    keep_point (model, (Game){ pp_party_copy (model->now.party), model->now.totals });

  assert_is_game (saved, model->now);
  assert_is_game (replaced->party, model->replaced);
  g_assert_cmpuint (count_files ("history", "*.json"), ==, model->n_points);
}

static void
save_first_game (PpParty *party)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);

  pp_party_assign (pp_store_get_party (store), party);
  play_touch (pp_store_get_party (store));
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_assert_true (pp_save_archive_export (store, save_path (FIRST_GAME), NULL));
}

static void
test_kills (void)
{
  g_auto (Model) model = { .now.party = evening_begin (n_spare_islands) };
  PpRandom random = pp_random_from_seed (seed);
  Tally tally = { 0 };

  model.now.totals = totals_count (model.now.party);
  save_first_game (model.now.party);

  for (int i = 0; i < n_kills; i++)
    {
      for (guint left = play_and_kill (model.n_steps, &random, &tally); left > 0; left--)
        model_advance (&model);

      tally.by_kind[evening_get_step (seed, model.n_steps).kind]++;
      tally.n_amid_files += is_amid_files ();
      check_disk (&model, &tally);
    }

  g_test_message ("%d kills in %u steps: %u amid files, %u with a step saved but not yet shown",
                  n_kills, model.n_steps, tally.n_amid_files, tally.n_unshown);
  for (StepKind kind = 0; kind < N_STEP_KINDS; kind++)
    g_test_message ("%s: %u", step_get_name ((Step){ kind }), tally.by_kind[kind]);
}

/* In memory, since the suite's kills are too few to meet every step. */
static void
test_evening (void)
{
  static const PpStepKind *const wanted[] = {
    &pp_step_open_sealed,
    &pp_step_wish,
    &pp_step_score_round,
    &pp_step_score_daily_round,
    &pp_step_score_shared_round,
    &pp_step_begin_day,
    &pp_step_collect_all,
    &pp_step_give_packs,
    &pp_step_take_back_packs,
    &pp_step_mark_earned,
    &pp_step_begin_night,
    &pp_step_play_night,
    &pp_step_close_night,
    &pp_step_fill_pocket,
    &pp_step_swap_pockets,
    &pp_step_taste,
    &pp_step_name_dish,
    &pp_step_open_pantry_pack,
    &pp_step_make_teams,
    &pp_step_move_to_team,
    &pp_step_delete_set,
    &pp_step_score_turn,
    &pp_step_redo_turn,
    &pp_step_continue_tournament,
    &pp_step_rematch,
  };
  g_auto (Model) model = { .now.party = evening_begin (n_spare_islands) };
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  model.now.totals = totals_count (model.now.party);
  while (model.n_steps < (guint) MAX (600, 5 * n_kills))
    {
      model_advance (&model);
      g_hash_table_add (taken, (gpointer) play_get_outcome (model.now.party)->step->kind);
    }

  assert_is_game (model.now.party, model.now);
  for (guint i = 0; i < G_N_ELEMENTS (wanted); i++)
    if (!g_hash_table_contains (taken, wanted[i]))
      g_test_fail_printf ("The evening never takes step %u of the list", i);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_add_main_entries (context, options, NULL);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  g_assert_true (g_option_context_parse (context, &argc, &argv, NULL));
  if (child_folder != NULL)
    return play ();

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/kills/evening-takes-every-step", test_evening);
  g_test_add_func ("/kills/nothing-shown-is-lost", test_kills);

  return g_test_run ();
}
