/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "core/islands/pp-generator.h"
#include "driver.h"
#include "ui/common/session/pp-shell.h"
#include "ui/islands/build/pp-world-page.h"

static void
scene_build (void)
{
  static const char *const prompts[] = { "snow castle", "desert", "river farm" };

  pp_window_show_page (pp_shell_get_window (), "build");
  capture ("worlds-empty");
  driver_click ("Generate from prompt");
  driver_click ("volcano");
  driver_click ("castle");
  driver_expect_gone ("Pick a word*");
  capture ("world-prompt");
  driver_keys ("Escape");
  driver_click ("Create default");
  driver_click ("Town");
  driver_click ("Cottage");
  capture ("builder");
  pp_window_show_page (pp_shell_get_window (), "build");
  capture ("worlds-one");

  for (guint i = 0; i < G_N_ELEMENTS (prompts); i++)
    {
      g_autoptr (PpWorld) world = pp_generator_from_prompt (prompts[i]);

      g_free (pp_drafts_create (pp_current_drafts (), world));
    }
  pp_window_show_page (pp_shell_get_window (), "build");
  capture ("worlds");
}

static void
scene_visit (void)
{
  g_autoptr (PpIsland) island = pp_island_new (pp_generator_run ("postcard"), 0);

  pp_shell_push (pp_world_page_new_visit (island));
  capture ("visit-day");
  driver_click ("Show resources");
  driver_click ("Day or night");
  capture ("visit-night");
}

void
build_scenes_add (void)
{
  driver_add ("/build/builder", scene_build);
  driver_add ("/build/visit", scene_visit);
}
