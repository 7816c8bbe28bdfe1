/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator.h"
#include "io/pp-locale.h"

static guint
count_terrain (const char *prompt, PpTerrain terrain)
{
  g_autoptr (PpWorld) world = pp_generator_from_prompt (prompt);
  guint n = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    n += pp_world_get_nth (world, i)->terrain == terrain;

  return n;
}

/* "A snowy castle", "a village in the desert" and "an island with a volcano" */
static void
test_words_without_spaces (void)
{
  g_assert_cmpuint (count_terrain ("雪の城", PP_TERRAIN_SNOW), >, 15);
  g_assert_cmpuint (count_terrain ("砂漠の村", PP_TERRAIN_SAND), >, 15);
  g_assert_cmpuint (count_terrain ("火山のある島", PP_TERRAIN_LAVA), >, 0);
}

int
main (int argc, char **argv)
{
  pp_locale_init ("ja");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/japanese-prompts/words-without-spaces", test_words_without_spaces);

  return g_test_run ();
}
