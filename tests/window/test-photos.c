/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "../play.h"
#include "core/economy/pp-opening.h"
#include "core/party/pp-party-sets.h"
#include "io/pictures/pp-picture-batch.h"
#include "io/pictures/pp-picture-import.h"
#include "photo-fixture.h"
#include "steps.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/packs/theatre/pp-stage.h"
#include "ui/packs/theatre/pp-theatre.h"
#include "ui/studio/crop/pp-crop-view.h"
#include "ui/studio/editor/pp-thumbnail.h"

enum
{
  ASH,
  IVY,
  ROBIN,
  WREN,
  FERN,
  REED
};

static PpSetDraft *draft;

static PpPicture *
picture_of (guint row)
{
  return ((PpCardRow *) draft->rows->pdata[row])->picture;
}

static void
assert_has_photo (guint row, const char *name)
{
  g_autofree char *path = photo_fixture_locate (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = pp_picture_read_file (file, NULL);
  g_autoptr (PpPicture) expected = pp_picture_import (bytes, NULL);

  g_assert_nonnull (picture_of (row));
  g_assert_cmpstr (picture_of (row)->hash, ==, expected->hash);
}

static void
dismiss_toasts (void)
{
  GtkWidget *overlay =
      gtk_widget_get_ancestor (driver_expect ("Picture of Ash"), ADW_TYPE_TOAST_OVERLAY);

  adw_toast_overlay_dismiss_all (ADW_TOAST_OVERLAY (overlay));
}

static void
drag_onto (const char *photo, const char *target)
{
  GtkWidget *from = driver_expect (photo);
  GtkWidget *to = driver_expect (target);

  driver_move_to (from, 20, 8);
  driver_xdotool ("mousedown 1");
  for (int step = 1; step <= 4; step++)
    {
      driver_pause (50);
      driver_move_to (from, 20, 8 - 10 * step);
    }
  for (int x = 0;
       !(gtk_widget_get_state_flags (gtk_widget_get_parent (to)) & GTK_STATE_FLAG_DROP_ACTIVE); x++)
    {
      g_assert_cmpint (x, <, 200);
      driver_move_to (to, 20 + x % 2, 20);
      driver_pause (50);
    }
  driver_pause (50);
  driver_xdotool ("mouseup 1");
}

static void
test_tray (void)
{
  static const char *const names[] = { "ASH.jpg", "1.jpg", "2.jpg", "3.jpg", "10.jpg" };
  g_autoptr (GPtrArray) images = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    photo_fixture_write (names[i], i);
  g_ptr_array_add (images, NULL);
  g_ptr_array_add (images, "https://example.invalid/1.jpg");
  draft = photo_fixture_edit (images);
  photo_fixture_add_folder ();
  driver_expect ("1 card got its picture*web addresses*never fetched*");
  driver_expect ("4 photos waiting");
  assert_has_photo (ASH, "ASH.jpg");

  /* The same folder again brings no doubles. */
  dismiss_toasts ();
  driver_expect_gone ("1 card got*");
  photo_fixture_add_folder ();
  driver_expect ("1 card got*");
  driver_expect ("4 photos waiting");
  dismiss_toasts ();

  driver_click ("2.jpg");
  driver_click ("Picture of Robin");
  driver_expect ("3 photos waiting");
  assert_has_photo (ROBIN, "2.jpg");
  driver_click ("Deselect the photo");

  drag_onto ("1.jpg", "Picture of Ash");
  driver_expect ("ASH.jpg");
  assert_has_photo (ASH, "1.jpg");

  driver_click ("Assign in order");
  driver_expect ("Ivy gets the picture 3.jpg");
  driver_expect ("Fern gets the picture ASH.jpg");
  driver_click ("Cancel");
  driver_expect ("3 photos waiting");
  g_assert_null (picture_of (IVY));

  driver_click ("Assign in order");
  driver_click ("Assign");
  driver_expect_gone ("* waiting");
  assert_has_photo (IVY, "3.jpg");
  assert_has_photo (WREN, "10.jpg");
  assert_has_photo (FERN, "ASH.jpg");
  g_assert_null (picture_of (REED));
}

static void
test_part_of_name (void)
{
  photo_fixture_write ("Ash.jpg", 0);
  photo_fixture_write ("Ivy Lee.jpg", 1);
  draft = photo_fixture_edit (NULL);
  photo_fixture_add_folder ();
  driver_expect ("2 cards got their pictures");
  assert_has_photo (IVY, "Ivy Lee.jpg");

  /* It is too little to take the place of a picture. */
  photo_fixture_write ("Ivy Lee.jpg", 2);
  photo_fixture_add_folder ();
  driver_expect ("1 photo waiting");
}

static PpCropView *
open_crop (void)
{
  GtkWidget *view;

  driver_click ("Picture of Ash");
  driver_click ("Crop…");
  view = driver_expect ("Crop frame");
  driver_wait_until (gtk_widget_has_focus (view));
  driver_wait_frame ();

  return PP_CROP_VIEW (view);
}

static void
drag_in (PpCropView *view, double x, double y, double dx, double dy)
{
  driver_move_to (GTK_WIDGET (view), x, y);
  driver_xdotool ("mousedown 1");
  driver_move_to (GTK_WIDGET (view), x + dx, y + dy);
  driver_xdotool ("mouseup 1");
}

static void
test_crop (void)
{
  PpCropView *view;
  const PpCrop *crop;
  PpCrop chosen;
  g_autoptr (GdkPixbuf) result = NULL;
  g_autoptr (GBytes) stored = NULL;
  double middle, height;

  photo_fixture_write ("Ash.jpg", 0);
  draft = photo_fixture_edit (NULL);
  photo_fixture_add_folder ();
  driver_expect ("1 card got its picture");

  view = open_crop ();
  crop = pp_crop_view_get_crop (view);
  driver_keys ("plus plus Right");
  driver_wait_until (crop->x + crop->width / 2 > 310);
  g_assert_cmpfloat_with_epsilon (pp_crop_get_zoom (crop), 1.21, 0.01);
  driver_keys ("Escape");
  driver_expect_gone ("Crop frame");
  assert_has_photo (ASH, "Ash.jpg");

  /* The photo is as tall as the view, and three quarters as wide as that. */
  view = open_crop ();
  crop = pp_crop_view_get_crop (view);
  middle = gtk_widget_get_width (GTK_WIDGET (view)) / 2.0;
  height = gtk_widget_get_height (GTK_WIDGET (view));
  drag_in (view, middle, height / 2, 0, -height / 3);
  driver_wait_until (crop->y == 0);
  drag_in (view, middle - height * 3 / 8 + 12, 16, 80, 80);
  driver_wait_until (pp_crop_get_zoom (crop) > 1.2);
  g_assert_cmpfloat_with_epsilon (crop->x + crop->width, 600, 0.01);

  driver_click ("Rotate");
  driver_wait_until (crop->image_width == 800);
  chosen = *crop;
  driver_click ("Crop frame");
  driver_keys ("Return");
  driver_expect_gone ("Crop frame");
  stored = pp_picture_load (picture_of (ASH), NULL);
  result = pp_picture_decode (stored, NULL);
  g_assert_cmpfloat_with_epsilon (gdk_pixbuf_get_width (result), chosen.width, 1);

  /* Cropping again starts from the whole photo, with the frame where it was left. */
  crop = pp_crop_view_get_crop (open_crop ());
  g_assert_cmpint (crop->image_width, ==, 800);
  g_assert_cmpfloat (crop->x, ==, chosen.x);
}

static void
test_stop (void)
{
  g_autofree char *first = photo_fixture_locate ("Ash.jpg");

  photo_fixture_write ("Ash.jpg", 0);
  for (guint i = 0; i < 3000; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s%u.jpg", first, i);

      g_assert_no_errno (link (first, path));
    }

  draft = photo_fixture_edit (NULL);
  photo_fixture_add_folder ();
  driver_expect ("Reading picture * of 3*001");
  driver_click ("Stop");
  driver_expect ("Stopped. No pictures were added.");
  driver_expect_gone ("Reading picture *");
  g_assert_null (picture_of (ASH));
  g_assert_null (driver_find ("* waiting"));
}

#define MARK_COLOR 0x12e034

static gboolean
screen_has_mark (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "screen.png", NULL);
  g_autoptr (GdkPixbuf) screen = NULL;
  guint count = 0;

  driver_screenshot (path);
  screen = gdk_pixbuf_new_from_file (path, NULL);
  for (int y = 0; y < gdk_pixbuf_get_height (screen); y++)
    {
      const guint8 *pixel =
          gdk_pixbuf_read_pixels (screen) + (gsize) y * gdk_pixbuf_get_rowstride (screen);

      for (int x = 0; x < gdk_pixbuf_get_width (screen);
           x++, pixel += gdk_pixbuf_get_n_channels (screen))
        count += ABS (pixel[0] - (MARK_COLOR >> 16)) + ABS (pixel[1] - (MARK_COLOR >> 8 & 0xff)) +
                     ABS (pixel[2] - (MARK_COLOR & 0xff)) <
                 30;
    }

  return count > 400;
}

static void
assert_photo_arrives (gpointer widget)
{
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", "Photo", "child", widget,
                                    "content-width", 300, "content-height", 400, NULL);

  adw_dialog_present (dialog, driver_window ());
  driver_wait_until (screen_has_mark ());
  adw_dialog_close (dialog);
  driver_wait_until (!screen_has_mark ());
  pp_photo_requests_forget ();
}

/* Ann, in every tier. */
static PpSetDraft *
create_marked_draft (void)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 650, 600);
  PpSetDraft *cards = pp_set_draft_new ("marked", "Marked");
  PpCrop crop = pp_crop_for_image (650, 600);

  gdk_pixbuf_fill (image, MARK_COLOR << 8 | 0xff);
  cards->every_tier = TRUE;
  pp_set_draft_add (cards, "ann", "Ann", PP_RARITY_COMMON)->picture =
      pp_picture_cut (image, &crop, NULL);

  return cards;
}

/* Nothing moves here, so each must ask to be drawn again when the worker is done. */
static void
test_photos_arrive (void)
{
  g_autoptr (PpSetDraft) cards = create_marked_draft ();
  g_autoptr (PpCardSet) set = pp_card_set_new (cards);
  const PpCard *ann = pp_card_set_get_of_tier (set, PP_RARITY_COMMON, 0);
  PpCardView *card = g_object_new (PP_TYPE_CARD_VIEW, NULL);
  PpPackView *pack = g_object_new (PP_TYPE_PACK_VIEW, NULL);

  pp_card_view_set_card (card, ann);
  assert_photo_arrives (card);
  assert_photo_arrives (gtk_picture_new_for_paintable (pp_picture_get_thumbnail (ann->picture)));
  pp_pack_view_set_pack (pack, pp_pack_booster (), set);
  assert_photo_arrives (pack);
}

static void
test_covers_arrive (void)
{
  g_autoptr (PpSetDraft) cards = create_marked_draft ();
  PpCardRow *ann = cards->rows->pdata[0];
  PpCardView *back = g_object_new (PP_TYPE_CARD_VIEW, NULL);
  PpPackView *pack = g_object_new (PP_TYPE_PACK_VIEW, NULL);
  g_autoptr (PpCardSet) set = NULL;

  for (guint i = 0; i < PP_N_COVERS; i++)
    pp_picture_set (&cards->design.covers[i].picture, ann->picture);
  pp_picture_set (&ann->picture, NULL);
  set = pp_card_set_new (cards);

  pp_card_view_set_card (back, pp_card_set_get_card (set, 0));
  g_signal_connect (back, "map", G_CALLBACK (pp_card_view_lay_face_down), NULL);
  assert_photo_arrives (back);
  pp_pack_view_set_pack (pack, pp_pack_booster (), set);
  assert_photo_arrives (pack);
}

static void
test_theatre (void)
{
  g_autoptr (PpSetDraft) cards = create_marked_draft ();
  PpWindow *window = pp_shell_get_window ();
  PpRandom random = pp_random_from_seed (1);
  PpCardSet *set;

  g_clear_pointer (&cards->id, g_free);
  set = play_save_set (pp_current_party (), cards, NULL);
  pp_current_player ()->tickets = 100000;
  step_reveal (play_buy_packs (pp_current_party (), pp_pack_booster (), set, 1, &random, NULL));
  driver_wait_until (pp_stage_is_ready (pp_theatre_get_stage (pp_window_get_theatre (window))));
  driver_wait_until (screen_has_mark ());
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/photos/tray", test_tray);
  driver_add ("/photos/part-of-name", test_part_of_name);
  driver_add ("/photos/crop", test_crop);
  driver_add ("/photos/arrive", test_photos_arrive);
  driver_add ("/photos/covers-arrive", test_covers_arrive);
  driver_add ("/photos/theatre", test_theatre);
  driver_add ("/photos/stop", test_stop);

  return driver_run ();
}
