/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-neta.h"
#include "core/pp-error.h"
#include "render/neta/pp-neta-art.h"

#define PALETTE "[palette]\na #ff8000 orange\n"
#define MIN_WIDTH 40
#define MIN_OUTLINE_DIFFERENCE 40

static const char *const house_ids[] = { "house-kyuri", "house-corn", "house-inari" };

#define N_DISHES (PP_N_NETA + G_N_ELEMENTS (house_ids))

static const char *
get_dish_id (guint index)
{
  return index < PP_N_NETA ? pp_neta_get (index)->id : house_ids[index - PP_N_NETA];
}

static void
test_parse (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) frames = pp_pixel_art_parse (
      "# Note\r\n" PALETTE
      "\n# Note\nb #000000\n\n[frame]\r\nab.\r\n.aa\n\n[foil]\n939\n..0\n[frame]\n...\nb..",
      &error);
  const guint32 pixels[] = { 0xffff8000, 0xff000000, 0, 0, 0xffff8000, 0xffff8000 };
  const guint8 foil[] = { 255, 85, 0, 0, 0, 0 };
  const PpPixelArt *art;

  g_assert_no_error (error);
  g_assert_cmpuint (frames->len, ==, 2);

  art = frames->pdata[0];
  g_assert_cmpint (art->width, ==, 3);
  g_assert_cmpint (art->height, ==, 2);
  g_assert_cmpmem (art->pixels, sizeof pixels, pixels, sizeof pixels);
  g_assert_cmpmem (art->foil, sizeof foil, foil, sizeof foil);

  art = frames->pdata[1];
  g_assert_cmphex (art->pixels[3], ==, 0xff000000);
  g_assert_cmpuint (art->foil[3], ==, 0);
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pp_pixel_art_parse (text, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_INVALID);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_bad_files (void)
{
  g_autofree char *row = g_strnfill (PP_PIXEL_ART_MAX_SIZE + 1, 'a');
  g_autofree char *wide = g_strconcat (PALETTE "[frame]\n", row, NULL);

  assert_refused ("", "line 1: expected [palette]");
  assert_refused (PALETTE "b #12345",
                  "line 3: expected a symbol and a colour, such as “a #ff8800”");
  assert_refused (PALETTE "a #123456", "line 3: the symbol “a” is taken");
  assert_refused (PALETTE ". #123456", "line 3: the symbol “.” is taken");
  assert_refused (PALETTE "[foil]", "line 3: expected [frame]");
  assert_refused (PALETTE "[frame]", "line 4: a frame must be 1 to 512 pixels each way");
  assert_refused (wide, "line 4: a frame must be 1 to 512 pixels each way");
  assert_refused (PALETTE "[frame]\naa\na", "line 5: the row's width is 1, not 2");
  assert_refused (PALETTE "[frame]\naz", "line 4: column 2 is not in the palette");
  assert_refused (PALETTE "[frame]\naa\n[foil]\n1a", "line 6: column 2 is not a digit or a dot");
  assert_refused (PALETTE "[frame]\na\n[frame]\na\na", "line 6: the grid's height is 2, not 1");
}

static void
test_missing (void)
{
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "sprites/neta/pizza.txt: *");
  g_assert_null (pp_neta_art_get ("pizza", 0));
  g_test_assert_expected_messages ();
  g_assert_cmpuint (pp_neta_art_count_frames ("pizza"), ==, 0);
}

static void
test_paint (void)
{
  g_autoptr (GPtrArray) frames = pp_pixel_art_parse (PALETTE "[frame]\na.", NULL);
  const guint32 expected[] = { 0, 0xffff8000, 0xffff8000, 0, 0 };
  guint32 row[G_N_ELEMENTS (expected)] = { 0 };
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) row, CAIRO_FORMAT_ARGB32, G_N_ELEMENTS (row), 1, sizeof row);
  cairo_t *cr = cairo_create (surface);

  pp_pixel_art_paint (frames->pdata[0], cr, 1, 0, 2);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_assert_cmpmem (row, sizeof row, expected, sizeof expected);
}

static void
check_frame (const PpPixelArt *art)
{
  int area = art->width * art->height;
  int solid = 0;
  int glossy = 0;
  int standing = 0;

  g_assert_cmpint (art->width, >=, MIN_WIDTH);
  g_assert_cmpint (art->width, <=, PP_NETA_ART_MAX_WIDTH);
  g_assert_cmpint (art->height, <=, PP_NETA_ART_MAX_HEIGHT);

  for (int i = 0; i < area; i++)
    {
      solid += art->pixels[i] != 0;
      glossy += art->foil[i] != 0;
      standing += art->pixels[i] != 0 && i / art->width == art->height - 1;
    }

  g_assert_cmpint (solid, <, area);
  g_assert_cmpint (standing, >, 0);

  /* A mask picks parts out: it is neither empty nor the whole dish. */
  g_assert_cmpint (glossy, >, solid / 20);
  g_assert_cmpint (glossy, <, solid * 4 / 5);
}

static void
test_dish (gconstpointer data)
{
  guint index = GPOINTER_TO_UINT (data);
  const char *id = get_dish_id (index);
  guint count = pp_neta_art_count_frames (id);
  gboolean moves = index < PP_N_NETA && pp_neta_get (index)->rarity >= PP_RARITY_EPIC;

  g_assert_cmpuint (count, >=, moves ? 3 : 1);
  g_assert_cmpuint (count, <=, moves ? 4 : 1);
  g_assert_true (pp_neta_art_get (id, count) == pp_neta_art_get (id, 0));

  for (guint frame = 0; frame < count; frame++)
    {
      const PpPixelArt *art = pp_neta_art_get (id, frame);
      const PpPixelArt *next = pp_neta_art_get (id, frame + 1);

      check_frame (art);
      if (moves)
        g_assert_cmpint (
            memcmp (art->pixels, next->pixels, sizeof (guint32) * art->width * art->height), !=, 0);
    }
}

/* With the dish centred and standing on the bottom of the largest box. */
static gboolean
covers (const PpPixelArt *art, int x, int y)
{
  x -= (PP_NETA_ART_MAX_WIDTH - art->width) / 2;
  y -= PP_NETA_ART_MAX_HEIGHT - art->height;

  return x >= 0 && x < art->width && y >= 0 && art->pixels[y * art->width + x] != 0;
}

static int
count_differences (const PpPixelArt *a, const PpPixelArt *b)
{
  int count = 0;

  for (int y = 0; y < PP_NETA_ART_MAX_HEIGHT; y++)
    for (int x = 0; x < PP_NETA_ART_MAX_WIDTH; x++)
      count += covers (a, x, y) != covers (b, x, y);

  return count;
}

static void
test_silhouettes (void)
{
  for (guint i = 0; i < N_DISHES; i++)
    for (guint j = 0; j < i; j++)
      {
        int count = count_differences (pp_neta_art_get (get_dish_id (i), 0),
                                       pp_neta_art_get (get_dish_id (j), 0));

        if (count < MIN_OUTLINE_DIFFERENCE)
          g_test_fail_printf ("%s and %s differ by only %d pixels", get_dish_id (i),
                              get_dish_id (j), count);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pixel-art/parse", test_parse);
  g_test_add_func ("/pixel-art/bad-files", test_bad_files);
  g_test_add_func ("/pixel-art/missing", test_missing);
  g_test_add_func ("/pixel-art/paint", test_paint);
  g_test_add_func ("/neta-art/silhouettes", test_silhouettes);

  for (guint i = 0; i < N_DISHES; i++)
    {
      g_autofree char *path = g_strconcat ("/neta-art/dish/", get_dish_id (i), NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_dish);
    }

  return g_test_run ();
}
