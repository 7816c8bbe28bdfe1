/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "builder-hands.h"
#include "core/islands/pp-generator.h"
#include "driver.h"
#include "file-chooser.h"
#include "io/worlds/pp-draft-folder.h"
#include "io/worlds/pp-world-file.h"
#include "ui/common/session/pp-shell.h"

static guint
count_terrain (PpTerrain terrain)
{
  const PpWorld *world = shown_world ();
  guint count = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    count += pp_world_get_nth (world, i)->terrain == terrain;

  return count;
}

static void
show_worlds (void)
{
  pp_window_show_page (pp_shell_get_window (), "build");
  driver_expect_page ("build");
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = pp_drafts_list (pp_current_drafts ());

  return drafts->len;
}

static void
test_build (void)
{
  create_world ("8");
  driver_click ("Sand");
  drag_between (2, 5, 4, 5);
  driver_wait_until (count_terrain (PP_TERRAIN_SAND) == 3);
  driver_keys ("ctrl+z");
  driver_wait_until (count_terrain (PP_TERRAIN_SAND) == 0);
  driver_keys ("ctrl+shift+z");
  driver_wait_until (count_terrain (PP_TERRAIN_SAND) == 3);

  driver_click ("Town");
  driver_click ("Tower");
  drag_between (3, 2, 4, 2);
  driver_wait_until (cell_at (3, 2).building == PP_BUILDING_TOWER);
  driver_click ("Undo");
  driver_wait_until (cell_at (3, 2).kind == PP_KIND_NONE);
  drag_between (6, 2, 6, 2);
  driver_wait_until (cell_at (6, 2).kind == PP_KIND_HOUSE);

  driver_click ("Play");
  driver_expect_gone ("Erase");
  drag_between (1, 1, 2, 1);
  driver_keys ("ctrl+z");

  driver_restart ();
  show_worlds ();
  driver_click ("Open New World");
  g_assert_cmpuint (count_terrain (PP_TERRAIN_SAND), ==, 3);
  g_assert_cmpint (cell_at (3, 2).kind, ==, PP_KIND_NONE);
  g_assert_cmpint (cell_at (1, 1).kind, ==, PP_KIND_NONE);
  g_assert_cmpint (cell_at (6, 2).building, ==, PP_BUILDING_TOWER);
}

static void
tap_cell (int x, int z)
{
  GtkWidget *view = driver_expect_type (PP_TYPE_ISLAND_VIEW);
  graphene_point_t point = pp_island_view_locate (PP_ISLAND_VIEW (view), x, z);

  driver_tap_at (view, point.x, point.y);
}

/* Neither a second finger nor an undo lets a half-drawn shape land, or costs what was there. */
static void
break_off_rectangles (void)
{
  GtkWidget *view = driver_expect_type (PP_TYPE_ISLAND_VIEW);
  graphene_point_t start = pp_island_view_locate (PP_ISLAND_VIEW (view), 7, 7);
  guint n_cells = pp_world_count_cells (shown_world ());

  driver_finger_down (0, view, start.x, start.y);
  driver_finger_slide (0, 0, 40);
  driver_finger_down (1, view, start.x + 60, start.y);
  driver_finger_up (1);
  driver_finger_up (0);
  g_assert_cmpuint (pp_world_count_cells (shown_world ()), ==, n_cells);

  driver_xdotool ("keydown space key Left ctrl+z keyup space");
  g_assert_cmpuint (pp_world_count_cells (shown_world ()), ==, n_cells);
}

static void
test_tools (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "card.png", NULL);
  int width = 0;

  driver_resize (800, 600);
  create_world ("12");
  choose ("Town, Turret, Rectangle, Colour, Blue");
  drag_between (1, 1, 3, 3);
  driver_wait_until (cell_at (3, 1).color == PP_CELL_COLOR (0x2456c8));
  g_assert_cmpint (cell_at (2, 2).kind, ==, PP_KIND_NONE);
  break_off_rectangles ();

  /* A pointer is warned, and a finger has to mean it. */
  choose ("Lamp, Brush");
  point_at (3, 3);
  driver_expect ("Replaces: Turret");
  driver_hover ("Erase");
  tap_cell (3, 3);
  driver_expect ("Press again to replace: Turret");
  g_assert_cmpint (cell_at (3, 3).kind, ==, PP_KIND_HOUSE);
  tap_cell (3, 3);
  driver_wait_until (cell_at (3, 3).kind == PP_KIND_LAMP_POST);

  /* Each end by a tap, and then the keys. */
  choose ("Select");
  tap_cell (0, 0);
  driver_expect ("Now choose the other corner");
  tap_cell (4, 4);
  driver_keys ("space Right Right space");
  driver_wait_until (cell_at (5, 3).kind == PP_KIND_LAMP_POST);
  g_assert_cmpint (cell_at (1, 1).kind, ==, PP_KIND_NONE);
  driver_keys ("ctrl+c ctrl+v");
  click_cell (8, 8);
  driver_wait_until (cell_at (9, 9).kind == PP_KIND_LAMP_POST);
  driver_keys ("Escape ctrl+z");
  driver_wait_until (cell_at (9, 9).kind == PP_KIND_NONE);

  driver_click ("Season, weather and more");
  driver_click ("Resize…");
  driver_click ("8");
  driver_click ("Resize");
  driver_expect ("3 pieces were cut off*");
  driver_keys ("ctrl+z");
  driver_wait_until (shown_world ()->size == 12 && cell_at (3, 1).kind == PP_KIND_HOUSE);

  driver_click ("Season, weather and more");
  driver_click ("Save Postcard…");
  file_chooser_choose ("Save Postcard", path);
  driver_expect ("Saved “card.png”");
  g_assert_nonnull (gdk_pixbuf_get_file_info (path, &width, NULL));
  g_assert_cmpint (width, ==, 2400);
}

static void
test_files (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "Ruin.json", NULL);
  g_autofree char *exported = g_build_filename (driver_save_folder (), "out.json", NULL);
  g_autoptr (PpWorld) world = NULL;

  show_worlds ();
  g_file_set_contents (path, "{\"gridSize\": 8, \"cells\": [[0, 0, \"jam\"]]}", -1, NULL);
  driver_click ("Import…");
  file_chooser_choose ("Import World", path);
  driver_expect ("*cells[0]*");
  driver_click ("Close");
  g_assert_cmpuint (count_drafts (), ==, 0);

  g_file_set_contents (path, "{\"gridSize\": 8, \"cells\": [[0, 0, \"sand\", \"totem\"]]}", -1,
                       NULL);
  driver_click ("Import…");
  file_chooser_choose ("Import World", path);
  driver_expect ("*1 unknown object*");

  driver_click ("More for Ruin");
  driver_click ("Rename…");
  driver_expect ("Rename World");
  driver_type ("<b>Keep");
  driver_keys ("Return");
  driver_click ("More for <b>Keep");
  driver_click ("Export…");
  file_chooser_choose ("Export World", exported);
  driver_wait_until ((world = pp_world_file_read (exported, NULL)) != NULL);
  g_assert_cmpstr (world->name, ==, "<b>Keep");
  g_assert_cmpstr (pp_world_get (world, 0, 0).other_kind, ==, "totem");

  driver_click ("More for <b>Keep");
  driver_click ("Delete");
  driver_expect ("No worlds yet*");
  driver_click ("Undo");
  driver_expect ("More for <b>Keep");
}

static void
test_failed_save (void)
{
  g_autofree char *folder = g_build_filename (driver_save_folder (), PP_DRAFTS_FOLDER, NULL);
  g_autoptr (PpWorld) snowy = pp_generator_from_prompt ("snow");

  g_assert_true (g_file_set_contents (folder, "in the way", -1, NULL));
  show_worlds ();
  driver_click ("Generate from prompt");
  driver_expect ("Describe an Island");
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Generate")));
  driver_click ("desert");
  driver_type ("snow");
  driver_click ("desert");
  driver_expect (snowy->name);
  driver_expect ("Understood: snow");
  driver_keys ("Return");
  g_assert_cmpuint (count_terrain (PP_TERRAIN_SNOW), >, 0);
  g_assert_cmpstr (shown_world ()->seed, ==, "snow");

  driver_expect ("*" PP_DRAFTS_FOLDER "*");
  driver_keys ("ctrl+q");
  driver_click ("Stay");
  g_assert_cmpint (g_unlink (folder), ==, 0);
  driver_restart ();
  g_assert_cmpuint (count_drafts (), ==, 1);
}

/* Returns: (transfer full): the file of the one collected island */
static char *
read_island_file (void)
{
  g_autofree char *folder = g_build_filename (driver_save_folder (), "islands", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (dir), NULL);
  char *contents;

  g_assert_null (g_dir_read_name (dir));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));

  return contents;
}

static void
visit (void)
{
  pp_shell_push (pp_world_page_new_visit (pp_current_player ()->islands->pdata[0]));
  driver_expect ("* - Raw Yield *");
}

static void
assert_shows (const char *file)
{
  g_autoptr (GBytes) shown = pp_world_file_write (shown_world ());

  g_assert_cmpmem (g_bytes_get_data (shown, NULL), g_bytes_get_size (shown), file, strlen (file));
}

static void
test_visit (void)
{
  PpRandom random = pp_random_from_seed (6);
  g_autoptr (PpIsland) island = play_buy_island (pp_current_party (), &random, 0, NULL);
  g_autofree char *open_copy = g_strconcat ("Open ", island->name, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_true (pp_session_flush (NULL));
  before = read_island_file ();

  visit ();
  driver_expect ("Water ×*");
  g_assert_null (driver_find ("* ×0"));
  g_assert_null (driver_find ("Erase"));
  drag_between (3, 7, 4, 7);
  driver_keys ("space Return ctrl+z");
  driver_click ("Show resources");
  driver_expect_gone ("Water ×*");
  assert_shows (before);
  g_assert_cmpuint (count_drafts (), ==, 0);

  driver_click ("Copy to Build");
  driver_click ("Lava");
  g_assert_null (driver_find ("*Raw Yield*"));
  drag_between (3, 7, 4, 7);
  driver_wait_until (count_terrain (PP_TERRAIN_LAVA) > 0);

  driver_restart ();
  after = read_island_file ();
  g_assert_cmpstr (after, ==, before);
  visit ();
  assert_shows (before);
  g_assert_null (driver_find ("Water ×*"));
  show_worlds ();
  driver_click (open_copy);
  g_assert_cmpuint (count_terrain (PP_TERRAIN_LAVA), >, 0);
}

static void
test_samples (void)
{
  const char *folder =
      g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "samples", "worlds", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  if (dir == NULL)
    {
      g_test_skip ("There is no shared/samples/worlds beside the checkout");
      return;
    }

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (PpWorld) world = pp_world_file_read (path, NULL);

      g_assert_nonnull (world);
      pp_world_page_open_copy (world);
      driver_expect ("Erase");
      driver_wait_frame ();
      g_assert_cmpuint (pp_world_count_cells (shown_world ()), ==, pp_world_count_cells (world));
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/build/paint", test_build);
  driver_add ("/build/tools", test_tools);
  driver_add ("/build/files", test_files);
  driver_add ("/build/failed-save", test_failed_save);
  driver_add ("/build/visit", test_visit);
  driver_add ("/build/samples", test_samples);

  return driver_run ();
}
