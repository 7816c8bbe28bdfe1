/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-sets.h"
#include "render/bar/pp-bar-people.h"

#define SIDE 100
#define FLOOR 90
#define N_LOOKS 400
#define CLOUD 0xff9098b4

typedef struct
{
  guint32 pixels[SIDE][SIDE];
} Picture;

static cairo_t *
begin (Picture *picture)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) picture->pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * 4);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static Picture
draw_guest (guint32 look, guint32 accent, PpGuestPose pose, guint frame, gboolean mirrored)
{
  Picture picture = { 0 };
  cairo_t *cr = begin (&picture);

  pp_bar_draw_guest (cr, SIDE / 2, FLOOR, look, accent, NULL, pose, frame, mirrored);
  cairo_destroy (cr);
  return picture;
}

static Picture
draw_chef (PpChefPose pose, guint frame)
{
  Picture picture = { 0 };
  cairo_t *cr = begin (&picture);

  pp_bar_draw_chef (cr, SIDE / 2, FLOOR, pose, frame, FALSE);
  cairo_destroy (cr);
  return picture;
}

static gboolean
same (Picture a, Picture b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

static guint
count (Picture picture, guint32 pixel)
{
  guint found = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      found += picture.pixels[y][x] == pixel;

  return found;
}

static void
test_variety (void)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  Picture first = draw_guest (0, 0, PP_GUEST_POSE_SIT, 0, FALSE);

  for (guint32 look = 0; look < N_LOOKS; look++)
    {
      Picture picture = draw_guest (look, 0, PP_GUEST_POSE_SIT, 0, FALSE);

      g_hash_table_add (seen, g_bytes_new (&picture, sizeof picture));
    }

  g_assert_cmpuint (g_hash_table_size (seen), >, N_LOOKS * 95 / 100);

  /* That crowd has pushed the first guest out of the cache. */
  g_assert_true (same (first, draw_guest (0, 0, PP_GUEST_POSE_SIT, 0, FALSE)));
}

static void
test_accent (void)
{
  for (guint32 look = 0; look < 40; look++)
    {
      g_assert_cmpuint (
          count (draw_guest (look, 0x123456, PP_GUEST_POSE_SIT, 0, FALSE), 0xff123456), >, 20);
      g_assert_cmpuint (count (draw_guest (look, 0, PP_GUEST_POSE_SIT, 0, FALSE), 0xff123456), ==,
                        0);
    }
}

static Picture
draw_regular (const PpCard *card, cairo_surface_t *photo, guint32 look, PpGuestPose pose)
{
  g_autoptr (PpBarFace) face = pp_bar_face_new (card, photo);
  Picture picture = { 0 };
  cairo_t *cr = begin (&picture);

  pp_bar_draw_guest (cr, SIDE / 2, FLOOR, look, 0, face, pose, 0, FALSE);
  cairo_destroy (cr);
  return picture;
}

static void
test_cards (void)
{
  const gsize down_to_neck = sizeof (guint32) * SIDE * (FLOOR - PP_BAR_GUEST_HEIGHT + 36);
  g_autoptr (PpParty) party = pp_party_new ();
  const PpCard *card = pp_card_set_get_card (party->sets->pdata[0], 0);
  Picture first = draw_regular (card, NULL, 1, PP_GUEST_POSE_SIT);
  Picture again = draw_regular (card, NULL, 2, PP_GUEST_POSE_SIT);
  Picture other = draw_regular (pp_card_set_get_card (card->set, 1), NULL, 1, PP_GUEST_POSE_SIT);
  cairo_surface_t *photo = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 300, 200);
  cairo_t *cr = cairo_create (photo);

  g_assert_cmpmem (&first, down_to_neck, &again, down_to_neck);
  g_assert_cmpint (memcmp (&first, &other, down_to_neck), !=, 0);

  cairo_set_source_rgb (cr, 1, 0, 1);
  cairo_paint (cr);
  g_assert_cmpuint (count (draw_regular (card, photo, 1, PP_GUEST_POSE_SIT), 0xffff00ff), >, 800);

  /* A photo cannot frown, so it is half hidden, and the rain cloud says the rest. */
  g_assert_cmpuint (count (draw_regular (card, photo, 1, PP_GUEST_POSE_SULK), 0xffff00ff), <, 750);
  g_assert_cmpuint (count (draw_regular (card, photo, 1, PP_GUEST_POSE_SULK), CLOUD), >, 20);
  cairo_destroy (cr);
  cairo_surface_destroy (photo);
}

static void
test_mirror (void)
{
  Picture right = draw_guest (7, 0, PP_GUEST_POSE_WALK, 0, FALSE);
  Picture left = draw_guest (7, 0, PP_GUEST_POSE_WALK, 0, TRUE);

  g_assert_false (same (left, right));
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_cmphex (left.pixels[y][x], ==, right.pixels[y][SIDE - 1 - x]);
}

static void
test_guest_poses (void)
{
  for (PpGuestPose pose = 0; pose < PP_N_GUEST_POSES; pose++)
    {
      Picture first = draw_guest (3, 0, pose, 0, FALSE);

      g_assert_false (same (first, draw_guest (3, 0, pose, 7, FALSE)));
      g_assert_true (same (first, draw_guest (3, 0, pose, PP_BAR_REST_FRAMES, FALSE)));
      for (PpGuestPose other = 0; other < pose; other++)
        g_assert_false (same (first, draw_guest (3, 0, other, 0, FALSE)));
    }
}

static void
test_chef_poses (void)
{
  for (PpChefPose pose = 0; pose < PP_N_CHEF_POSES; pose++)
    {
      Picture first = draw_chef (pose, 0);

      g_assert_false (same (first, draw_chef (pose, 7)));
      g_assert_true (same (first, draw_chef (pose, PP_BAR_REST_FRAMES)));
      for (PpChefPose other = 0; other < pose; other++)
        g_assert_false (same (first, draw_chef (other, 0)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bar-people/variety", test_variety);
  g_test_add_func ("/bar-people/accent", test_accent);
  g_test_add_func ("/bar-people/cards", test_cards);
  g_test_add_func ("/bar-people/mirror", test_mirror);
  g_test_add_func ("/bar-people/guest-poses", test_guest_poses);
  g_test_add_func ("/bar-people/chef-poses", test_chef_poses);

  return g_test_run ();
}
