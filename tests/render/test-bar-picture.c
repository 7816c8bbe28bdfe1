/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-picture.h"
#include "render/pp-paint.h"

#define FULL_MENU (PP_MENU_DISH (PP_N_DISHES) - 1)

static void
test_layout (void)
{
  static const int sizes[][3] = { { 200, 200, 1 },  { 340, 300, 1 },  { 861, 601, 2 },
                                  { 1380, 520, 2 }, { 1500, 950, 3 }, { 700, 2000, 2 },
                                  { 1526, 995, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      PpBarLayout layout = pp_bar_layout_fit (sizes[i][0], sizes[i][1]);

      g_assert_cmpint (layout.scale, ==, sizes[i][2]);
      g_assert_cmpint ((layout.right - layout.left) * layout.scale, >=, sizes[i][0]);
      g_assert_cmpint ((layout.bottom - layout.top) * layout.scale, >=, sizes[i][1]);

      for (int seat = -1; seat <= PP_BAR_SEATS; seat++)
        g_assert_cmpint (pp_bar_layout_pick (&layout,
                                             (pp_bar_seat_x (seat) - layout.left) * layout.scale,
                                             -layout.top * layout.scale),
                         ==, seat < PP_BAR_SEATS ? seat : PP_BAR_NO_SEAT);
    }
}

static gboolean
changes (PpBarPicture *picture, const PpBarView *view)
{
  PpBarLayout layout = pp_bar_layout_fit (340, 300);
  g_autoptr (cairo_surface_t) image = pp_bar_picture_draw (picture, &layout, view);

  return image != NULL;
}

static void
test_fills (void)
{
  g_autoptr (PpBarPicture) picture = pp_bar_picture_new ();
  PpBar bar = pp_bar_open (FULL_MENU, 1);
  PpBarLayout layout = { -500, -400, 501, 400, 1 };
  g_autoptr (cairo_surface_t) image =
      pp_bar_picture_draw (picture, &layout, &(PpBarView){ .bar = &bar });
  const guint32 *pixels = (const guint32 *) (gconstpointer) cairo_image_surface_get_data (image);

  for (int i = 0; i < 1001 * 800; i++)
    g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
}

static void
test_calm (void)
{
  g_autoptr (PpBarPicture) picture = pp_bar_picture_new ();
  PpBar bar = pp_bar_open (FULL_MENU, 1);
  PpBarView view = { .bar = &bar, .calm = TRUE };

  g_assert_true (changes (picture, &view));
  for (bar.tick = 0; bar.tick < 200; bar.tick += 7)
    g_assert_false (changes (picture, &view));

  view.calm = FALSE;
  g_assert_true (changes (picture, &view));
}

/* Patching only the reported changes into a copy must keep it equal to the picture. */
static void
test_flows (void)
{
  g_autoptr (PpBarPicture) picture = pp_bar_picture_new ();
  PpBar bar = pp_bar_open (FULL_MENU, 1);
  PpBarLayout layout = { -200, -170, 200, 130, 1 };
  g_autoptr (cairo_surface_t) copy = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 300);
  g_autoptr (cairo_t) cr = cairo_create (copy);

  for (int frame = 0; frame < 60; frame++)
    {
      PpBarView view = { .bar = &bar, .fraction = frame % 3 / 3.0 };
      g_autoptr (cairo_surface_t) image = NULL;
      cairo_region_t *region;
      cairo_rectangle_int_t area;

      bar.tick = frame / 3;
      bar.guests[4] = (PpGuest){ .phase = PP_GUEST_ARRIVING, .ticks = frame / 3, .duration = 20 };
      image = pp_bar_picture_draw (picture, &layout, &view);
      g_assert_nonnull (image);

      region = pp_bar_picture_get_changes (picture);
      for (int i = 0; i < cairo_region_num_rectangles (region); i++)
        {
          cairo_region_get_rectangle (region, i, &area);
          cairo_rectangle (cr, area.x, area.y, area.width, area.height);
        }
      cairo_set_source_surface (cr, image, 0, 0);
      cairo_fill (cr);
      cairo_surface_flush (copy);

      g_assert_cmpmem (cairo_image_surface_get_data (copy), 400 * 300 * 4,
                       cairo_image_surface_get_data (image), 400 * 300 * 4);
      g_assert_cmpint (cairo_region_contains_point (region, 0, 299), ==, frame == 0);
    }
}

static void
test_shows_state (void)
{
  g_autoptr (PpBarPicture) picture = pp_bar_picture_new ();
  PpBar bar = pp_bar_open (PP_MENU_HOUSE, 1);
  PpBarView view = { .bar = &bar, .calm = TRUE };

  for (guint dish = 0; dish < PP_N_NETA; dish++)
    {
      bar.menu |= PP_MENU_DISH (dish);
      g_assert_true (changes (picture, &view));

      for (PpGuestPhase phase = PP_GUEST_ARRIVING; phase <= PP_GUEST_LEAVING; phase++)
        {
          bar.guests[4] = (PpGuest){ .phase = phase, .ticks = 30, .duration = 70, .dish = dish };
          g_assert_true (changes (picture, &view));
        }
    }

  bar.guests[4].phase = PP_GUEST_WAITING;
  g_assert_true (changes (picture, &view));
  g_assert_true (pp_bar_hurry (&bar, 4));
  g_assert_true (changes (picture, &view));
  view.debuts[4] = TRUE;
  g_assert_true (changes (picture, &view));
  view.cards[4] = &(PpCard){ .name = "山田さくら, who has a long name" };
  g_assert_true (changes (picture, &view));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bar-picture/layout", test_layout);
  g_test_add_func ("/bar-picture/fills", test_fills);
  g_test_add_func ("/bar-picture/calm", test_calm);
  g_test_add_func ("/bar-picture/flows", test_flows);
  g_test_add_func ("/bar-picture/shows-state", test_shows_state);

  return g_test_run ();
}
