/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "core/cards/pp-neta.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-card-stills.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/widgets/pp-card-view.h"

#define WIDTH 241
#define HEIGHT 331

static const PpCard *
get_best_card (void)
{
  return pp_card_set_get_card (pp_neta_get_set (), PP_N_NETA - 1);
}

static PpCardView *
show_card (gboolean lively)
{
  PpCardView *view =
      g_object_new (PP_TYPE_CARD_VIEW, "lively", lively, "width-request", WIDTH, "height-request",
                    HEIGHT, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", "Card", "child", view,
                                    "content-width", 500, "content-height", 500, NULL);

  driver_move_to (driver_window (), 2, 2);
  pp_card_view_set_card (view, get_best_card ());
  adw_dialog_present (dialog, driver_window ());
  driver_expect ("Wagyu, Ultimate");
  driver_wait_frame ();

  return view;
}

static double
get_tilt (PpCardView *view)
{
  PpCardPose pose = pp_card_view_get_pose (view);
  double tilt = hypot (pose.tilt_x, pose.tilt_y);

  g_assert_cmpfloat (tilt, <=, 14.001);

  return tilt;
}

static void
test_pointer (void)
{
  PpCardView *view = show_card (FALSE);

  driver_set_motion (TRUE);
  driver_move_to (GTK_WIDGET (view), WIDTH - 2, 2);
  driver_wait_until (get_tilt (view) > 13.9);
  g_assert_cmpfloat (pp_card_view_get_pose (view).tilt_x, >, 0);
  g_assert_cmpfloat (pp_card_view_get_pose (view).tilt_y, <, 0);
  g_assert_cmpfloat (pp_card_view_get_pose (view).time, >, 0);
  g_assert_true (pp_card_view_get_pose (view).lit);

  driver_move_to (driver_window (), 2, 2);
  driver_wait_until (get_tilt (view) == 0 && pp_card_view_get_pose (view).time == 0);
  driver_pause (100);
  g_assert_cmpfloat (pp_card_view_get_pose (view).time, ==, 0);
  g_assert_false (gtk_widget_get_focusable (GTK_WIDGET (view)));
  driver_keys ("Escape");
}

static void
test_lively (void)
{
  PpCardView *view = show_card (TRUE);

  driver_click_widget (GTK_WIDGET (view));
  driver_expect ("Wagyu, Ultimate, face down");
  driver_keys ("space");
  driver_expect ("Wagyu, Ultimate");

  /* GTK may repeat the last motion a frame later, which would tilt the card to the pointer. */
  driver_move_to (driver_window (), 2, 2);
  driver_keys ("Left Left Left");
  driver_wait_until (pp_card_view_get_pose (view).tilt_x < -13 && get_tilt (view) > 13.9);
  g_assert_cmpfloat (pp_card_view_get_pose (view).time, ==, 0);

  driver_set_motion (TRUE);
  driver_wait_until (pp_card_view_get_pose (view).time > 0);
  pp_card_view_set_missing (view, TRUE);
  driver_expect ("Wagyu, Ultimate, missing");
  driver_keys ("Escape");
}

/* Every opaque pixel of the card must reach the screen as it is. */
static void
test_crisp (void)
{
  GtkWidget *view = GTK_WIDGET (show_card (FALSE));
  double scale = pp_widget_get_device_scale (view);
  int width = (int) lround (pp_card_view_get_pose (PP_CARD_VIEW (view)).width * scale);
  g_autoptr (PpCardFace) face = pp_card_face_new (get_best_card (), NULL, PP_CARD_FRONT, width);
  g_autoptr (cairo_surface_t) art = pp_card_face_compose (face, &(PpCardLight){ 0 });
  g_autofree char *path = g_build_filename (driver_save_folder (), "card.png", NULL);
  g_autoptr (cairo_surface_t) screen = NULL;
  const guint32 *wanted = (guint32 *) cairo_image_surface_get_data (art);
  int art_width = cairo_image_surface_get_width (art);
  int art_height = cairo_image_surface_get_height (art);
  const guint32 *seen;
  graphene_point_t middle;
  double left;
  double top;

  driver_screenshot (path);
  screen = cairo_image_surface_create_from_png (path);
  seen = (guint32 *) cairo_image_surface_get_data (screen);
  g_assert_true (gtk_widget_compute_point (
      view, driver_window (), &GRAPHENE_POINT_INIT (WIDTH / 2.0, HEIGHT / 2.0), &middle));
  gtk_native_get_surface_transform (GTK_NATIVE (driver_window ()), &left, &top);
  left = round ((left + middle.x) * scale - art_width / 2.0);
  top = round ((top + middle.y) * scale - art_height / 2.0);

  g_assert_cmpint (width % 75, ==, 0);
  for (int y = 0; y < art_height; y++)
    for (int x = 0; x < art_width; x++, wanted++)
      if (*wanted >> 24 == 0xff)
        g_assert_cmphex (
            seen[((int) top + y) * cairo_image_surface_get_width (screen) + (int) left + x] |
                0xff000000U,
            ==, *wanted);
  driver_keys ("Escape");
}

static void
test_stills_are_bounded (void)
{
  g_autoptr (GdkTexture) kept = pp_card_stills_get (get_best_card (), NULL, PP_CARD_FRONT, 75);

  for (guint i = 0; i < PP_N_NETA; i++)
    {
      g_autoptr (GdkTexture) large = pp_card_stills_get (
          pp_card_set_get_card (pp_neta_get_set (), i), NULL, PP_CARD_FRONT, 750);
      g_autoptr (GdkTexture) again = pp_card_stills_get (get_best_card (), NULL, PP_CARD_FRONT, 75);

      g_assert_true (again == kept);
      g_assert_cmpuint (pp_card_stills_count_bytes (), <=, PP_CARD_STILLS_MAX_BYTES);
    }
  g_assert_cmpuint (pp_card_stills_count_bytes (), >, PP_CARD_STILLS_MAX_BYTES / 2);
}

static GBytes *
download (GdkTexture *texture)
{
  g_autoptr (GdkTextureDownloader) downloader = gdk_texture_downloader_new (texture);
  gsize stride;

  return gdk_texture_downloader_download_bytes (downloader, &stride);
}

/* The worker has a font map of its own. */
static void
test_ordered_stills_match (void)
{
  g_autoptr (GPtrArray) no_sets = g_ptr_array_new ();
  PpCardSet *sets[] = { pp_party_get_active_set (pp_current_party ()), pp_neta_get_set () };

  for (guint i = 0; i < 8; i++)
    {
      const PpCard *card = pp_card_set_get_card (sets[i % 2], i);
      g_autoptr (GdkTexture) drawn_here = pp_card_stills_get (card, NULL, PP_CARD_FRONT, 150);
      g_autoptr (GdkTexture) ordered = NULL;
      g_autoptr (GBytes) wanted = download (drawn_here);
      g_autoptr (GBytes) seen = NULL;

      pp_card_stills_keep_only (no_sets);
      pp_card_stills_order (card, NULL, PP_CARD_FRONT, 150, PP_JOB_FOR_THIS_FRAME);
      g_usleep (i / 2 * 5 * G_TIME_SPAN_MILLISECOND);
      ordered = pp_card_stills_get (card, NULL, PP_CARD_FRONT, 150);
      seen = download (ordered);
      g_assert_true (ordered != drawn_here);
      g_assert_true (g_bytes_equal (seen, wanted));
    }
}

static void
test_unclaimed_orders (void)
{
  g_autoptr (GPtrArray) no_sets = g_ptr_array_new ();

  pp_card_stills_keep_only (no_sets);
  for (guint i = 0; i < PP_N_NETA; i++)
    pp_card_stills_order (pp_card_set_get_card (pp_neta_get_set (), i), NULL, PP_CARD_FRONT, 750,
                          PP_JOB_FOR_THIS_FRAME);
  driver_wait_until (pp_card_stills_count_bytes () > PP_CARD_STILLS_MAX_BYTES / 2);
  g_assert_cmpuint (pp_card_stills_count_bytes (), <=, PP_CARD_STILLS_MAX_BYTES);

  pp_card_stills_order (get_best_card (), NULL, PP_CARD_FRONT, 90, PP_JOB_FOR_THIS_FRAME);
  pp_card_stills_keep_only (no_sets);
  g_assert_cmpuint (pp_card_stills_count_bytes (), ==, 0);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/card-view/pointer", test_pointer);
  driver_add ("/card-view/lively", test_lively);
  driver_add ("/card-view/crisp", test_crisp);
  driver_add ("/card-view/stills-are-bounded", test_stills_are_bounded);
  driver_add ("/card-view/ordered-stills-match", test_ordered_stills_match);
  driver_add ("/card-view/unclaimed-orders", test_unclaimed_orders);

  return driver_run ();
}
