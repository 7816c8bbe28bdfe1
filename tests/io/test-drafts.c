/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "io/pp-file.h"
#include "io/worlds/pp-draft-folder.h"
#include "io/worlds/pp-drafts.h"

static void
test_life (void)
{
  g_autoptr (PpDrafts) drafts = pp_drafts_new (g_get_user_data_dir ());
  g_autoptr (PpDrafts) reopened = pp_drafts_new (g_get_user_data_dir ());
  g_autoptr (PpWorld) world = pp_world_new (12, NULL);
  g_autofree char *id = pp_drafts_create (drafts, world);
  g_autofree char *gone = pp_drafts_create (drafts, world);
  g_autofree char *path = pp_draft_folder_build_path (g_get_user_data_dir (), id);
  g_autoptr (GPtrArray) list = NULL;
  const PpDraft *draft;

  while (!g_file_test (path, G_FILE_TEST_EXISTS))
    g_main_context_iteration (NULL, TRUE);

  pp_world_set (world, &(PpCell){ .terrain = PP_TERRAIN_LAVA, .floors = 1, .terrain_floors = 1 });
  g_assert_true (pp_drafts_save (drafts, id, world, NULL));
  g_assert_false (pp_drafts_rename (drafts, id, " ", NULL));
  g_assert_true (pp_drafts_rename (drafts, id, " ../Cove ", NULL));
  pp_drafts_delete (drafts, gone);
  g_assert_true (pp_autosaver_flush (drafts, NULL));

  list = pp_drafts_list (reopened);
  g_assert_cmpuint (list->len, ==, 1);
  draft = list->pdata[0];
  g_assert_cmpstr (draft->name, ==, "../Cove");
  g_assert_cmpint (pp_world_get (draft->world, 0, 0).terrain, ==, PP_TERRAIN_LAVA);
}

static void
test_scratch (void)
{
  g_autoptr (PpDrafts) drafts = pp_drafts_new (NULL);
  g_autoptr (PpWorld) world = pp_world_new (12, NULL);
  g_autofree char *id = pp_drafts_create (drafts, world);
  g_autoptr (PpWorld) loaded = pp_drafts_load (drafts, id, NULL);

  g_assert_cmpuint (loaded->size, ==, 12);
  pp_drafts_delete (drafts, id);
  g_assert_true (pp_autosaver_flush (drafts, NULL));
  g_assert_null (pp_drafts_load (drafts, id, NULL));
}

static void
test_damage (void)
{
  g_autoptr (PpDrafts) drafts = pp_drafts_new (g_get_user_data_dir ());
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  g_autoptr (GBytes) torn = g_bytes_new_static ("{\"ce", 4);
  g_autofree char *path = pp_draft_folder_build_path (g_get_user_data_dir (), "torn");
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autoptr (GPtrArray) list = NULL;
  g_autoptr (GBytes) kept = NULL;

  g_assert_true (pp_draft_folder_write (g_get_user_data_dir (), "torn", torn, NULL));
  g_assert_false (pp_drafts_save (drafts, "torn", world, NULL));
  g_assert_false (pp_drafts_rename (drafts, "torn", "Whole", NULL));
  list = pp_drafts_list (drafts);
  g_assert_cmpuint (list->len, ==, 1);
  g_assert_nonnull (((PpDraft *) list->pdata[0])->damage);

  pp_drafts_delete (drafts, "torn");
  g_assert_true (pp_autosaver_flush (drafts, NULL));
  kept = pp_file_read (aside, 100, NULL);
  g_assert_true (g_bytes_equal (kept, torn));
}

static void
keep_notice (char **kept, const char *notice)
{
  g_set_str (kept, notice);
}

static void
test_recovery (void)
{
  g_autoptr (PpDrafts) drafts = pp_drafts_new (g_get_user_data_dir ());
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  g_autofree char *id = pp_drafts_create (drafts, world);
  g_autofree char *path = pp_draft_folder_build_path (g_get_user_data_dir (), id);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
  g_autofree char *backup = g_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autoptr (GPtrArray) copies = NULL;
  g_autofree char *notice = NULL;
  g_autofree char *kept = NULL;

  g_signal_connect_swapped (drafts, "recovered", G_CALLBACK (keep_notice), &notice);
  g_assert_true (pp_drafts_rename (drafts, id, "Cove", NULL));

  /* The second time needs the backup to have been made again. */
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GPtrArray) list = NULL;

      g_assert_true (pp_autosaver_flush (drafts, NULL));
      g_assert_true (g_file_set_contents (path, "{\"ce", -1, NULL));
      list = pp_drafts_list (drafts);
      g_assert_cmpuint (list->len, ==, 1);
      g_assert_cmpstr (((PpDraft *) list->pdata[0])->name, ==, "Cove");
    }
  g_assert_true (g_str_has_prefix (notice, "“Cove” was damaged"));
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "{\"ce");

  g_assert_true (pp_autosaver_flush (drafts, NULL));
  pp_drafts_delete (drafts, id);
  g_assert_true (pp_autosaver_flush (drafts, NULL));
  copies = pp_draft_folder_list (backup, NULL);
  g_assert_cmpuint (copies->len, ==, 0);
}

static void
test_failure (void)
{
  g_autoptr (PpDrafts) drafts = pp_drafts_new (g_get_user_data_dir ());
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  g_autofree char *id = pp_drafts_create (drafts, world);
  g_autofree char *path = pp_draft_folder_build_path (g_get_user_data_dir (), id);
  g_autofree char *obstacle = g_strconcat (path, ".part", NULL);

  g_assert_true (pp_file_make_folder (obstacle, NULL));
  g_assert_false (pp_autosaver_flush (drafts, NULL));
  g_assert_nonnull (pp_autosaver_get_failure (drafts));

  g_rmdir (obstacle);
  while (pp_autosaver_get_failure (drafts) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/drafts/life", test_life);
  g_test_add_func ("/drafts/scratch", test_scratch);
  g_test_add_func ("/drafts/damage", test_damage);
  g_test_add_func ("/drafts/recovery", test_recovery);
  g_test_add_func ("/drafts/failure", test_failure);

  return g_test_run ();
}
