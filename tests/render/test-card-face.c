/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "core/cards/pp-neta.h"
#include "core/pp-name.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-shine.h"

#include "render/pixel/pp-pixel-font.h"
#include "render/pp-paint.h"

/* At this width a pixel is a card unit, for every kind of art. */
#define WIDTH PP_CARD_COLUMNS

typedef cairo_rectangle_int_t Area;
typedef gboolean (*PixelTest) (guint32 pixel);

static const Area whole = { 0, 0, WIDTH, PP_CARD_ROWS };
static const Area window = { 6, 17, 63, 48 };
static const Area above_window = { 16, 5, 42, 9 };
static const Area low_border = { 2, 82, 1, 14 };
static const Area below_card = { 10, PP_CARD_ROWS, 55, 2 };
static const Area beside_card = { -11, 0, 10, PP_CARD_ROWS };
static const Area gem = { 2, 2, 11, 11 };

static const PpCardLight at_rest = { 0 };
static const PpCardLight leaning = { .x = 0.8 };
static const PpCardLight later = { .time = 0.7 };
static const PpCardLight lit = { .lit = TRUE };

static cairo_surface_t *
compose (const PpCard *card, PpCardSide side, int width, const PpCardLight *light)
{
  g_autoptr (cairo_surface_t) photo =
      card->picture != NULL ? pp_photo_decode (card->picture, NULL) : NULL;
  g_autoptr (PpCardFace) face = pp_card_face_new (card, photo, side, width);

  return pp_card_face_compose (face, light);
}

/* From the corner of a card that is @width wide. Past the picture all is clear. */
static guint32
read_pixel (cairo_surface_t *picture, int width, int x, int y)
{
  int stride = cairo_image_surface_get_width (picture);
  int margin = (stride - width) / 2;

  x += margin;
  y += margin;
  if (x < 0 || y < 0 || x >= stride || y >= cairo_image_surface_get_height (picture))
    return 0;

  return ((guint32 *) cairo_image_surface_get_data (picture))[y * stride + x];
}

static int
count_differences (cairo_surface_t *one, cairo_surface_t *other, Area area)
{
  int count = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      count += read_pixel (one, WIDTH, x, y) != read_pixel (other, WIDTH, x, y);

  return count;
}

static int
changes (const PpCard *card, const PpCardLight *light, Area area)
{
  g_autoptr (cairo_surface_t) before = compose (card, PP_CARD_FRONT, WIDTH, &at_rest);
  g_autoptr (cairo_surface_t) after = compose (card, PP_CARD_FRONT, WIDTH, light);

  return count_differences (before, after, area);
}

static int
count (const PpCard *card, const PpCardLight *light, Area area, PixelTest test)
{
  g_autoptr (cairo_surface_t) picture = compose (card, PP_CARD_FRONT, WIDTH, light);
  int found = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      found += test (read_pixel (picture, WIDTH, x, y));

  return found;
}

static gboolean
is_drawn (guint32 pixel)
{
  return pixel != 0;
}

static gboolean
is_light (guint32 pixel)
{
  return (pixel & 0xffffff) != 0;
}

static gboolean
is_aura (guint32 pixel)
{
  return (pixel & 0xffffff) == PP_SHINE_AURA_COLOR;
}

static guint
to_grey (guint32 pixel)
{
  return (3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

/* Frame and text lie still, so whatever moves above the window has broken out of it. */
static void
assert_ladder (const PpCard *card)
{
  PpRarity tier = card->rarity;

  g_test_message ("%s", card->name);
  g_assert_cmpint (changes (card, &leaning, window) > 0, ==, tier >= PP_RARITY_UNCOMMON);
  g_assert_cmpint (count (card, &at_rest, below_card, is_drawn) > 0, ==,
                   tier >= PP_RARITY_UNCOMMON);

  g_assert_cmpint (changes (card, &leaning, low_border) > 0, ==, tier >= PP_RARITY_RARE);
  g_assert_cmpint (changes (card, &later, window) > 0, ==, tier >= PP_RARITY_RARE);

  g_assert_cmpint (changes (card, &later, above_window) > 0, ==, tier >= PP_RARITY_EPIC);

  g_assert_cmpint (changes (card, &lit, whole) > 0, ==, tier >= PP_RARITY_LEGENDARY);
  g_assert_cmpint (count (card, &at_rest, beside_card, is_light) > 300, ==,
                   tier >= PP_RARITY_LEGENDARY);

  g_assert_cmpint (count (card, &at_rest, whole, is_aura) > 10, ==, tier >= PP_RARITY_MYTHIC);
  g_assert_cmpint (changes (card, &later, low_border) > 0, ==, tier >= PP_RARITY_MYTHIC);
  g_assert_cmpint (changes (card, &later, beside_card) > 0, ==, tier >= PP_RARITY_MYTHIC);
}

/* One card of each tier. */
static PpCardSet *
make_portraits (const char *name)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("test", "Test");

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    pp_set_draft_add (draft, pp_rarity_get_id (tier), name, tier);

  return pp_card_set_new (draft);
}

static void
test_ladder (void)
{
  g_autoptr (PpCardSet) portraits = make_portraits ("Bunny");

  for (guint i = 0; i < PP_N_RARITIES; i++)
    assert_ladder (pp_card_set_get_card (portraits, i));
  for (guint i = 0; i < PP_N_NETA; i++)
    assert_ladder (pp_card_set_get_card (pp_neta_get_set (), i));
}

#define PHOTO_COLOR 0xc08060

/* A plain picture. Without @alpha it is a photo, and with it a cut-out. */
static GBytes *
encode_picture (gboolean alpha)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, alpha, 8, 65, 60);
  g_autoptr (GdkPixbuf) figure = gdk_pixbuf_new_subpixbuf (image, 15, 2, 35, 58);
  char *data;
  gsize size;

  gdk_pixbuf_fill (image, 0x20406000);
  gdk_pixbuf_fill (figure, (guint32) PHOTO_COLOR << 8 | 0xff);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, "png", NULL, NULL));

  return g_bytes_new_take (data, size);
}

static PpCardSet *
make_photos (GBytes *bytes)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("test", "Test");

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    pp_set_draft_add (draft, pp_rarity_get_id (tier), "Bunny", tier)->picture =
        pp_picture_new (bytes);

  return pp_card_set_new (draft);
}

static gboolean
is_skin (guint32 pixel)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (pixel >> shift & 0xff) - (PHOTO_COLOR >> shift & 0xff)) > 24)
      return FALSE;

  return TRUE;
}

static void
test_photo_ladder (void)
{
  const Area face = { 32, 32, 10, 10 };

  for (int alpha = FALSE; alpha <= TRUE; alpha++)
    {
      g_autoptr (GBytes) bytes = encode_picture (alpha);
      g_autoptr (PpCardSet) photos = make_photos (bytes);

      for (guint i = 0; i < PP_N_RARITIES; i++)
        {
          const PpCard *card = pp_card_set_get_card (photos, i);

          assert_ladder (card);
          g_assert_cmpint (count (card, &leaning, face, is_skin), >, 90);
        }
    }
}

static int
compare_sets (PpCardSet *one, PpCardSet *other, PpCardSide side)
{
  g_autoptr (cairo_surface_t) first =
      compose (pp_card_set_get_card (one, PP_RARITY_EPIC), side, WIDTH, &at_rest);
  g_autoptr (cairo_surface_t) second =
      compose (pp_card_set_get_card (other, PP_RARITY_EPIC), side, WIDTH, &at_rest);

  return count_differences (first, second, whole);
}

static void
test_photo_falls_back (void)
{
  g_autoptr (GBytes) bytes = encode_picture (FALSE);
  g_autoptr (PpCardSet) portraits = make_portraits ("Bunny");
  g_autoptr (PpCardSet) photos = make_photos (bytes);
  const gsize sizes[] = { 0, 3, g_bytes_get_size (bytes) / 2 };

  g_assert_cmpint (compare_sets (photos, portraits, PP_CARD_FRONT), >, 1000);
  g_assert_cmpint (compare_sets (photos, portraits, PP_CARD_SILHOUETTE), ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, sizes[i]);
      g_autoptr (PpCardSet) damaged = make_photos (cut);

      g_assert_cmpint (compare_sets (damaged, portraits, PP_CARD_FRONT), ==, 0);
    }
}

static void
test_crisp (void)
{
  const PpCard *card = pp_card_set_get_card (pp_neta_get_set (), PP_N_NETA - 1);
  const PpCardLight light = { 0.37, -0.61, 1.23, TRUE };
  g_autoptr (cairo_surface_t) art = compose (card, PP_CARD_FRONT, WIDTH, &light);

  for (int zoom = 2; zoom <= 5; zoom++)
    {
      int width = pp_card_face_fit_width (card, zoom * WIDTH + 40);
      g_autoptr (cairo_surface_t) large = compose (card, PP_CARD_FRONT, width, &light);

      g_assert_cmpint (width, ==, (gint64) zoom * WIDTH);
      for (int y = 0; y < zoom * PP_CARD_ROWS; y++)
        for (int x = 0; x < width; x++)
          g_assert_cmphex (read_pixel (large, width, x, y), ==,
                           read_pixel (art, WIDTH, x / zoom, y / zoom));
    }
}

/* Outward from the middle, until the dark tab gives way to the border. */
static int
count_pips (cairo_surface_t *picture)
{
  gboolean was_bright = FALSE;
  int pips = 0;

  for (int x = WIDTH / 2; to_grey (read_pixel (picture, WIDTH, x, 103)) < 100 ||
                          to_grey (read_pixel (picture, WIDTH, x, 99)) > 75;
       x++)
    {
      gboolean bright = to_grey (read_pixel (picture, WIDTH, x, 100)) > 200;

      g_assert_cmpint (x, <, WIDTH);
      if (bright && !was_bright)
        pips += x == WIDTH / 2 ? 1 : 2;
      was_bright = bright;
    }

  return pips;
}

static void
assert_told_in_grey (PpCardSet *set)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      g_autoptr (cairo_surface_t) picture =
          compose (pp_card_set_get_of_tier (set, tier, 0), PP_CARD_FRONT, WIDTH, &at_rest);
      int area = gem.width * gem.height;
      gboolean *shape = g_new0 (gboolean, area);

      g_assert_cmpint (count_pips (picture), ==, tier + 1);

      for (int i = 0; i < area; i++)
        shape[i] = to_grey (read_pixel (picture, WIDTH, gem.x + i % gem.width,
                                        gem.y + i / gem.width)) > 75;
      for (guint other = 0; other < seen->len; other++)
        {
          int unlike = 0;

          for (int i = 0; i < area; i++)
            unlike += shape[i] != ((gboolean *) seen->pdata[other])[i];
          g_assert_cmpint (unlike, >=, 12);
        }
      g_ptr_array_add (seen, shape);
    }
}

static void
test_greyscale (void)
{
  g_autoptr (PpCardSet) portraits = make_portraits ("Bunny");

  assert_told_in_grey (pp_neta_get_set ());
  assert_told_in_grey (portraits);
}

static void
test_back_tells_nothing (void)
{
  PpCardSet *set = pp_neta_get_set ();
  g_autoptr (cairo_surface_t) worst =
      compose (pp_card_set_get_card (set, 0), PP_CARD_BACK, WIDTH, &at_rest);
  g_autoptr (cairo_surface_t) best =
      compose (pp_card_set_get_card (set, PP_N_NETA - 1), PP_CARD_BACK, WIDTH, &lit);

  g_assert_cmphex (read_pixel (worst, WIDTH, 30, 30) >> 24, ==, 0xff);
  g_assert_cmpint (count_differences (worst, best, (Area){ -12, -12, 99, 129 }), ==, 0);
}

static void
test_long_names_stay_inside (void)
{
  g_autofree char *endless = g_strnfill (60, 'W');
  const char *names[] = { endless, "山田太郎と愉快な仲間たちの大冒険と、その後の長い長い物語",
                          "<b>محمد عبد الرحمن</b> & Zoë" };
  g_autoptr (PpCardSet) plain = make_portraits ("I");
  g_autoptr (cairo_surface_t) short_name =
      compose (pp_card_set_get_card (plain, 0), PP_CARD_FRONT, WIDTH, &at_rest);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (PpCardSet) set = make_portraits (names[i]);
      g_autoptr (cairo_surface_t) picture =
          compose (pp_card_set_get_card (set, 0), PP_CARD_FRONT, WIDTH, &at_rest);
      int inside = count_differences (picture, short_name, (Area){ 5, 78, 65, 19 });

      g_assert_cmpint (inside, >, 100);
      g_assert_cmpint (count_differences (picture, short_name, (Area){ 0, 78, WIDTH, 27 }), ==,
                       inside);
    }

  for (guint i = 0; i < PP_N_NETA; i++)
    g_assert_cmpint (pp_pixel_font_measure (PP_PIXEL_FONT_BOLD, pp_neta_get (i)->name), <=, 57);
}

/* @length characters of @words over and over, of which the last is @end. */
static char *
repeat (const char *words, glong length, char end)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *start = NULL;

  while (g_utf8_strlen (text->str, -1) < length)
    g_string_append (text, words);
  start = g_utf8_substring (text->str, 0, length - 1);

  return g_strdup_printf ("%s%c", start, end);
}

/* Takes both strings. The photo keeps the name from choosing the art. */
static cairo_surface_t *
compose_words (char *name, char *text)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("test", "Test");
  g_autoptr (GBytes) bytes = encode_picture (FALSE);
  g_autoptr (PpCardSet) set = NULL;
  PpCardRow *row = pp_set_draft_add (draft, "a", name, PP_RARITY_COMMON);

  g_free (name);
  row->text = text;
  row->picture = pp_picture_new (bytes);
  set = pp_card_set_new (draft);

  return compose (pp_card_set_get_card (set, 0), PP_CARD_FRONT, 5 * WIDTH, &at_rest);
}

static gboolean
differ (cairo_surface_t *one, cairo_surface_t *other)
{
  return memcmp (cairo_image_surface_get_data (one), cairo_image_surface_get_data (other),
                 (gsize) cairo_image_surface_get_stride (one) *
                     cairo_image_surface_get_height (one)) != 0;
}

/* Digits are of one width, so changing the last shows only if that very one is drawn. */
static void
test_text_is_whole (void)
{
  static const char *const scripts[] = { "It was much too long a story. ", "W", "長い物語",
                                         "قصة طويلة ", "🦊" };
  static const glong lengths[][2] = {
    { 3, 111 }, { 3, PP_MAX_CARD_TEXT }, { PP_MAX_NAME, 3 }, { PP_MAX_NAME, PP_MAX_CARD_TEXT }
  };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    for (guint j = 0; j < G_N_ELEMENTS (lengths); j++)
      {
        const char *words = scripts[i];
        glong name = lengths[j][0], text = lengths[j][1];
        g_autoptr (cairo_surface_t) card =
            compose_words (repeat (words, name, '0'), repeat (words, text, '0'));
        g_autoptr (cairo_surface_t) other_name =
            compose_words (repeat (words, name, '8'), repeat (words, text, '0'));
        g_autoptr (cairo_surface_t) other_text =
            compose_words (repeat (words, name, '0'), repeat (words, text, '8'));

        g_test_message ("%ld and %ld of %s", name, text, words);
        g_assert_true (differ (card, other_name));
        g_assert_true (differ (card, other_text));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/card-face/ladder", test_ladder);
  g_test_add_func ("/card-face/photo-ladder", test_photo_ladder);
  g_test_add_func ("/card-face/photo-falls-back", test_photo_falls_back);
  g_test_add_func ("/card-face/crisp", test_crisp);
  g_test_add_func ("/card-face/back-tells-nothing", test_back_tells_nothing);
  g_test_add_func ("/card-face/long-names-stay-inside", test_long_names_stay_inside);
  g_test_add_func ("/card-face/text-is-whole", test_text_is_whole);
  g_test_add_func ("/card-face/greyscale", test_greyscale);

  return g_test_run ();
}
