/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-cart-race.h"
#include "render/games/pp-mine-art.h"
#include "render/games/pp-name-spots.h"
#include "render/games/pp-sea-art.h"
#include "render/pp-drawing.h"

#include <gio/gio.h>
#include <math.h>

#define ROOT "/io/github/packparty/PackParty/drawings/"
#define SIDE 200

static cairo_t *
create_canvas (int width, int height)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  return cairo_create (image);
}

static guint
get_alpha (cairo_t *cr, int x, int y)
{
  cairo_surface_t *image = cairo_get_target (cr);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);

  return pixels[y * cairo_image_surface_get_width (image) + x] >> 24;
}

static int
count_opaque (cairo_t *cr, int width, int height)
{
  int count = 0;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  for (int i = 0; i < width * height; i++)
    count += get_alpha (cr, i % width, i / width) == 0xff;

  return count;
}

/* A line that makes no sense is a critical, and fails this too. */
static void
check_file (const char *file)
{
  g_autofree char *name = g_strndup (file, strrchr (file, '.') - file);
  g_autoptr (cairo_t) cr = create_canvas (SIDE, SIDE);

  cairo_translate (cr, SIDE / 2.0, SIDE / 2.0);
  cairo_scale (cr, 2, 2);
  pp_drawing_paint (cr, name, 0xff0000);
  g_assert_cmpint (count_opaque (cr, SIDE, SIDE), >, 0);
}

static void
check_folder (const char *folder)
{
  g_autofree char *path = g_strconcat (ROOT, folder, NULL);
  g_auto (GStrv) children = g_resources_enumerate_children (path, 0, NULL);

  g_assert_nonnull (children);
  for (guint i = 0; children[i] != NULL; i++)
    {
      g_autofree char *child = g_strconcat (folder, children[i], NULL);

      if (g_str_has_suffix (child, "/"))
        check_folder (child);
      else
        check_file (child);
    }
}

static void
test_every_file (void)
{
  check_folder ("");
}

/* The board hangs its line from there. */
static void
test_rod_tip (void)
{
  g_autoptr (cairo_t) cr = create_canvas (SIDE, SIDE);
  int x = SIDE / 2 + PP_ROD_TIP_X * SIDE / PP_SPRITE_SIDE;
  int y = SIDE / 2 + PP_ROD_TIP_Y * SIDE / PP_SPRITE_SIDE;

  pp_sprite_place (cr, pp_sea_art_boat, 0, SIDE / 2.0, SIDE / 2.0, SIDE, 0);
  g_assert_cmpuint (get_alpha (cr, x, y), ==, 0xff);
  g_assert_cmpuint (get_alpha (cr, x + 5, y), ==, 0);
}

/* GTK is told that nothing shows through a board. */
static void
test_scenes_are_opaque (void)
{
  static const PpSceneFunc scenes[] = { pp_mine_art_scene, pp_sea_art_scene };
  static const int sizes[][2] = { { 1, 1 }, { 340, 520 }, { 620, 120 } };

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    for (guint j = 0; j < G_N_ELEMENTS (sizes); j++)
      {
        int width = sizes[j][0], height = sizes[j][1];
        g_autoptr (cairo_t) cr = create_canvas (width, height);

        scenes[i](cr, width, height, 0);
        g_assert_cmpint (count_opaque (cr, width, height), ==, (gint64) width * height);
      }
}

/* Whether the name of @seat lies on the mark of a cart, or halfway into another name. */
static gboolean
is_in_the_way (const PpNameSpot *names, guint seat, double mark)
{
  const PpNameSpot *name = &names[seat];

  for (guint i = 0; i < PP_MAX_SEATS; i++)
    if ((fabs (name->at.x - names[i].piece.x) < name->width / 2 + mark &&
         fabs (name->at.y - names[i].piece.y) < name->height / 2 + mark) ||
        (i != seat && fabs (name->at.x - names[i].at.x) < name->width - name->height / 2 &&
         fabs (name->at.y - names[i].at.y) < name->height / 2))
      return TRUE;

  return FALSE;
}

/* Eight long names on the board of a phone, through a race in which each taps once a second. */
static void
test_names_keep_clear (void)
{
  const int width = 340, height = 310;
  double radius = sqrt (width * height) * PP_BUMPER_RADIUS;
  g_autoptr (PpRound) round =
      pp_round_new (&pp_cart_race_rules, &(PpRoundSetup){ .seed = 1, .n_seats = PP_MAX_SEATS });
  const PpCartRace *race = pp_round_get_state (round);
  PpNameSpot names[PP_MAX_SEATS] = { 0 };
  guint n_in_the_way = 0;

  pp_round_input (round, PP_INPUT_SHAPE, width, height);
  for (guint tick = 0; tick < 30 * PP_TICKS_PER_SECOND; tick++, pp_round_tick (round))
    {
      if (tick % 7 == 0)
        pp_round_input (round, PP_INPUT_PRESS, (int) (tick / 7 % PP_MAX_SEATS), 0);
      for (guint i = 0; i < PP_MAX_SEATS; i++)
        names[i] = (PpNameSpot){
          { race->carts[i].at.x * width, race->carts[i].at.y * height }, 80, 18, names[i].turn
        };

      pp_name_spots_place (names, PP_MAX_SEATS, radius, width, height);
      for (guint i = 0; i < PP_MAX_SEATS; i++)
        {
          g_assert_cmpfloat (fabs (names[i].at.x - width / 2.0), <=, (width - 80) / 2.0);
          g_assert_cmpfloat (fabs (names[i].at.y - height / 2.0), <=, (height - 18) / 2.0);
          n_in_the_way += is_in_the_way (names, i, radius / 2);
        }
    }

  /* Of 14,400. Names that stay below their carts come to a quarter of them. */
  g_assert_cmpuint (n_in_the_way, <, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/drawing/every-file", test_every_file);
  g_test_add_func ("/drawing/names-keep-clear", test_names_keep_clear);
  g_test_add_func ("/drawing/rod-tip", test_rod_tip);
  g_test_add_func ("/drawing/scenes-are-opaque", test_scenes_are_opaque);

  return g_test_run ();
}
