/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "book-fixture.h"
#include "file-chooser.h"
#include "ui/collection/binder/pp-binder-spread.h"

static void
test_keyboard (void)
{
  fixture_give_finish (fixture_add_crowd (6, 3), 1, PP_FINISH_INK, 1);
  driver_keys ("ctrl+3");
  driver_click ("Binder");
  driver_expect ("Pages 1–2 of 40");
  driver_keys ("Return");
  driver_expect ("Choose a Card");
  driver_type ("zoe 1");
  driver_keys ("Return Return");
  driver_expect ("Page 1, pocket 1: Zoë 1 (Ink)");

  driver_keys ("Return Escape");
  driver_expect ("Choose a pocket*");
  driver_keys ("Return Down Right Page_Down Return");
  driver_expect ("Page 3, pocket 5: Zoë 1 (Ink)");

  driver_restart ();
  fixture_show_binder ();
  driver_expect ("Page 1, pocket 1: empty");
  driver_keys ("Page_Down Down Right");
  driver_expect ("Page 3, pocket 5: Zoë 1 (Ink)");
  driver_keys ("Delete");
  driver_expect ("Page 3, pocket 5: empty");
  driver_keys ("Escape");
  driver_expect_page ("collection");
}

static void
test_pointer (void)
{
  PpCardSet *set = fixture_add_crowd (6, 3);
  g_autofree char *path = g_build_filename (driver_save_folder (), "binder.png", NULL);
  GtkWidget *spread;
  int width, height;

  fixture_fill_pocket (0, pp_card_set_get_card (set, 0));
  fixture_fill_pocket (10, pp_card_set_get_card (set, 1));
  fixture_show_binder ();
  spread = driver_expect_type (PP_TYPE_BINDER_SPREAD);

  driver_hover ("Page 1, pocket 1: Zoë 0");
  driver_xdotool ("mousedown 1");
  driver_move_to (driver_expect ("Page 2, pocket 2: *"), 30, 30);
  driver_xdotool ("mouseup 1");
  driver_expect ("Page 1, pocket 1: Zoë 1");
  driver_expect ("Page 2, pocket 2: Zoë 0");

  driver_click ("Save as picture");
  file_chooser_choose ("Export as", path);
  driver_expect ("Saved “binder.png”");
  g_assert_nonnull (gdk_pixbuf_get_file_info (path, &width, &height));
  g_assert_cmpint (width, >, height);

  driver_set_motion (TRUE);
  driver_hover ("Page 1, pocket 1: Zoë 1");
  driver_xdotool ("mousedown 1");
  driver_move_to (spread, gtk_widget_get_width (spread) - 20, 200);
  driver_expect_gone ("Pages 1–2 of 40");
  driver_move_to (driver_expect ("Page *, pocket 9: *"), 30, 30);
  driver_xdotool ("mouseup 1");
  driver_expect ("Page *, pocket 9: Zoë 1");
}

static void
slide (const char *pattern, double dx, double dy)
{
  driver_finger_down (0, driver_reach (pattern), 45, 60);
  for (guint i = 0; i < 4; i++)
    driver_finger_slide (0, dx / 4, dy / 4);
  driver_finger_up (0);
}

static void
test_touch (void)
{
  fixture_add_crowd (6, 3);
  driver_resize (360, 640);
  driver_set_touching (TRUE);
  fixture_show_binder ();
  driver_click ("Page 1, pocket 1: empty");
  driver_click ("Zoë 0");
  slide ("Page 1, pocket 1: Zoë 0", 100, 130);
  driver_click ("Page 1, pocket 5: Zoë 0");
  driver_expect ("Take out");
  slide ("Page 1, pocket 3: empty", -150, 0);
  driver_click ("Page 2, pocket 1: empty");
  driver_click ("Page 2, pocket 1: Zoë 0");
  driver_click ("Take out");
  slide ("Page 2, pocket 1: empty", 150, 0);
  driver_expect ("Page 1 of 40");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/binder/keyboard", test_keyboard);
  driver_add ("/binder/pointer", test_pointer);
  driver_add ("/binder/touch", test_touch);

  return driver_run ();
}
