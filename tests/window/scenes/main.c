/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Usage: screenshots FOLDER [-p /SCENE]
 *
 * Captures each page and dialog at the phone's size and the desktop's. */

#include "scenes.h"
#include "ui/common/words/pp-toast.h"

static const char *folder;

void
capture_at (const char *name, int width, int height)
{
  g_autofree char *path = g_strdup_printf ("%s/%s-%dx%d.png", folder, name, width, height);

  driver_resize (width, height);
  driver_xdotool ("mousemove 1900 1000");
  driver_pause (200);
  driver_screenshot (path);
}

void
capture (const char *name)
{
  pp_toast_dismiss_all ();
  capture_at (name, 360, 640);
  capture_at (name, 1280, 720);
}

void
capture_far (const char *name)
{
  pp_toast_dismiss_all ();
  capture_at (name, 1920, 1080);
  capture (name);
}

const char *
capture_get_folder (void)
{
  return folder;
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  folder = argv[1];
  g_mkdir_with_parents (folder, 0755);

  page_scenes_add ();
  battle_scenes_add ();
  booster_scenes_add ();
  book_scenes_add ();
  design_scenes_add ();
  duel_scenes_add ();
  home_scenes_add ();
  honour_scenes_add ();
  import_scenes_add ();
  kitchen_scenes_add ();
  look_scenes_add ();
  lounge_scenes_add ();
  menu_scenes_add ();
  night_scenes_add ();
  photo_scenes_add ();
  together_scenes_add ();
  trade_scenes_add ();
  quiz_scenes_add ();
  build_scenes_add ();
  ceremony_scenes_add ();
  race_scenes_add ();
  reveal_scenes_add ();

  return driver_run ();
}
