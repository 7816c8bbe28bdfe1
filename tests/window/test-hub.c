/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "steps.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/islands/build/pp-island-view.h"
#include "ui/islands/build/pp-world-page.h"

static PpIsland *
get_island (guint nth)
{
  return pp_current_player ()->islands->pdata[nth];
}

static void
expect_tile (const char *name)
{
  g_autofree char *visit = g_strconcat ("Visit ", name, NULL);

  driver_expect (visit);
}

/* Returns: (transfer full): the bytes of the file that holds @island */
static char *
read_saved (const PpIsland *island)
{
  g_autofree char *folder = g_build_filename (driver_save_folder (), "islands", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (PpWorld) world = pp_island_load_world (island, NULL);
  const char *name;

  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *contents = NULL;

      if (g_file_get_contents (path, &contents, NULL, NULL) &&
          strstr (contents, world->seed) != NULL)
        return g_steal_pointer (&contents);
    }

  g_assert_not_reached ();
}

static gboolean
shows_lava (void)
{
  const PpWorld *world =
      pp_world_page_get_world (PP_WORLD_PAGE (driver_expect_type (PP_TYPE_WORLD_PAGE)));

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    if (pp_world_get_nth (world, i)->terrain == PP_TERRAIN_LAVA)
      return TRUE;

  return FALSE;
}

static void
edit_a_copy (void)
{
  driver_click_widget (driver_expect_type (PP_TYPE_ISLAND_VIEW));
  g_assert_null (driver_find ("Lava"));

  driver_click ("Copy to Build");
  driver_click ("Lava");
  g_assert_false (shows_lava ());
  driver_click_widget (driver_expect_type (PP_TYPE_ISLAND_VIEW));
  driver_wait_until (shows_lava ());
}

static void
test_open_and_keep (void)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  driver_resize (360, 640);
  driver_keys ("ctrl+7");
  driver_expect ("No islands yet");

  for (guint i = 0; i < PP_ISLAND_FREE_OPENS; i++)
    {
      g_autofree char *counter = g_strdup_printf ("%u free open* left", PP_ISLAND_FREE_OPENS - i);
      g_autofree char *label = NULL;

      driver_expect (counter);
      driver_click ("Open · free");
      step_finish_reveal ();
      label = pp_yield_dup_label (&get_island (i)->yield);
      driver_expect (label);
      g_ptr_array_add (names, g_strdup (get_island (i)->name));
      driver_click ("Store");
      driver_expect_page ("islands");
    }

  pp_current_player ()->tickets = 0;
  driver_click ("Open · 250 tickets");
  driver_expect ("Not enough tickets: that costs 250 *");
  g_assert_cmpuint (pp_current_player ()->islands->len, ==, 3);

  pp_current_player ()->tickets = 1000;
  driver_click ("Open · 250 tickets");
  step_finish_reveal ();
  /* The bar goes on earning. */
  g_assert_cmpfloat_with_epsilon ((double) pp_current_player ()->tickets, 800, 51);
  g_ptr_array_add (names, g_strdup (get_island (3)->name));

  driver_click ("Odds");
  driver_expect ("Legendary, Chance: *");
  driver_keys ("Escape");
  driver_expect_gone ("Legendary, Chance: *");
  driver_click ("Resources");
  driver_expect ("*, face down");
  driver_click ("Visit");
  driver_resize (1280, 720);
  before = read_saved (get_island (3));
  edit_a_copy ();

  driver_restart ();
  after = read_saved (get_island (3));
  g_assert_cmpstr (after, ==, before);
  driver_keys ("ctrl+3");
  driver_click ("Islands");
  driver_expect ("4 islands");
  driver_click (names->pdata[3]);
  driver_expect ("Visit");
  driver_keys ("Escape");
  driver_expect_gone ("Visit");
  driver_keys ("ctrl+7");
  driver_expect ("Open · 250 tickets");
  g_assert_cmpuint (pp_current_player ()->islands->len, ==, names->len);
  for (guint i = 0; i < names->len; i++)
    expect_tile (names->pdata[i]);
}

static void
test_hundreds (void)
{
  PpRandom random = pp_random_from_seed (1);
  PpIsland *best = NULL;

  pp_current_player ()->tickets = 100000;
  for (guint i = 0; i < 201; i++)
    {
      g_autoptr (PpIsland) island = play_buy_island (pp_current_party (), &random, i, NULL);

      if (best == NULL || island->yield.total >= best->yield.total)
        best = island;
    }

  driver_click ("Island packs");
  expect_tile (get_island (200)->name);
  driver_click ("Previous islands");
  driver_expect ("Page 26 of 26");
  expect_tile (get_island (0)->name);
  driver_click ("Best first");
  driver_expect ("Page 1 of 26");
  expect_tile (best->name);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/hub/open-and-keep", test_open_and_keep);
  driver_add ("/hub/hundreds", test_hundreds);

  return driver_run ();
}
