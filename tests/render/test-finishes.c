/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-neta.h"
#include "core/pp-random.h"
#include "render/cards/finishes/pp-stock.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-card-frame.h"
#include "render/pp-paint.h"

/* Two pixels to a card unit. */
#define WIDTH (2 * PP_CARD_COLUMNS)

typedef enum
{
  PHOTO,
  PORTRAIT,
  SUSHI,
  N_ARTS,
} Art;

typedef cairo_rectangle_int_t Area;

static const Area whole = { 0, 0, WIDTH, 2 * PP_CARD_ROWS };
static const Area subject = { 50, 60, 50, 50 };
static const Area border = { 2, 172, 1, 16 };
static const Area gem = { 14, 14, 4, 4 };
static const Area pips = { 73, 200, 4, 4 };

static PpCardSet *sets[N_ARTS];
static cairo_surface_t *portrait_photo;

static PpCardSet *
create_set (gboolean has_pictures)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("test", "Test");
  /* A face is handed its photo's pixels, so these are never decoded. */
  g_autoptr (GBytes) bytes = g_bytes_new_static ("photo", 5);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    pp_set_draft_add (draft, pp_rarity_get_id (tier), "Bunny", tier)->picture =
        has_pictures ? pp_picture_new (bytes) : NULL;

  return pp_card_set_new (draft);
}

/* A head with two eyes, which on a card are at about (59, 82) and (91, 82). */
static cairo_surface_t *
create_photo (guint32 skin, guint32 wall)
{
  cairo_surface_t *photo = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 260, 240);
  g_autoptr (cairo_t) cr = cairo_create (photo);

  pp_paint_wash (cr, wall, 1);
  pp_paint_oval (cr, 130, 120, 75, 95);
  pp_paint_fill (cr, skin, 1);
  pp_paint_disc (cr, 95, 102, 11, pp_color_mix (skin, 0, 0.8), 1);
  pp_paint_disc (cr, 165, 102, 11, pp_color_mix (skin, 0, 0.8), 1);

  return photo;
}

static const PpCard *
find_card (Art art, PpRarity tier, PpFinish finish)
{
  return pp_card_in_finish (pp_card_set_get_of_tier (sets[art], tier, 0), finish);
}

static cairo_surface_t *
compose (const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width, double time)
{
  g_autoptr (PpCardFace) face = pp_card_face_new (card, card->picture != NULL ? photo : NULL, side,
                                                  pp_card_face_round_width (card, width));
  cairo_surface_t *picture = pp_card_face_compose (face, &(PpCardLight){ .time = time });

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);

  return picture;
}

static cairo_surface_t *
draw (Art art, PpRarity tier, PpFinish finish)
{
  return compose (find_card (art, tier, finish), portrait_photo, PP_CARD_FRONT, WIDTH, 0);
}

/* From the card's corner. */
static guint32
read_pixel (cairo_surface_t *picture, int x, int y)
{
  int stride = cairo_image_surface_get_width (picture);
  int margin = (stride - WIDTH) / 2;

  return ((guint32 *) cairo_image_surface_get_data (picture))[(y + margin) * stride + x + margin];
}

/* Returns: the share of @area in which some channel differs by over @tolerance */
static double
compare (cairo_surface_t *one, cairo_surface_t *other, Area area, int tolerance)
{
  int count = 0;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      for (int shift = 0; shift < 32; shift += 8)
        if (ABS ((int) (read_pixel (one, x, y) >> shift & 0xff) -
                 (int) (read_pixel (other, x, y) >> shift & 0xff)) > tolerance)
          {
            count++;
            break;
          }

  return (double) count / (area.width * area.height);
}

static void
test_each_is_its_own (void)
{
  for (Art art = 0; art < N_ARTS; art++)
    for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
      for (PpFinish other = 0; other < finish; other++)
        {
          g_autoptr (cairo_surface_t) one = draw (art, PP_RARITY_COMMON, finish);
          g_autoptr (cairo_surface_t) two = draw (art, PP_RARITY_COMMON, other);

          g_test_message ("art %d: %s, %s", art, pp_finish_get_id (finish),
                          pp_finish_get_id (other));
          g_assert_cmpfloat (compare (one, two, whole, 24), >, 0.25);
          g_assert_cmpfloat (compare (one, two, subject, 8), >, 0.1);
        }
}

static void
test_tier_still_reads (void)
{
  for (Art art = 0; art < N_ARTS; art++)
    for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
      {
        g_autoptr (cairo_surface_t) plain = draw (art, tier, PP_FINISH_PLAIN);

        for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
          {
            g_autoptr (cairo_surface_t) picture = draw (art, tier, finish);

            g_test_message ("art %d, tier %d: %s", art, tier, pp_finish_get_id (finish));
            g_assert_cmpfloat (compare (plain, picture, border, 8), ==, 0);
            g_assert_cmpfloat (compare (plain, picture, gem, 0), ==, 0);
            g_assert_cmpfloat (compare (plain, picture, pips, 0), ==, 0);
          }
      }
}

static void
test_only_the_tier_moves (void)
{
  for (Art art = 0; art < N_ARTS; art++)
    for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
      for (PpRarity tier = PP_RARITY_UNCOMMON; tier <= PP_RARITY_RARE; tier++)
        {
          g_autoptr (cairo_surface_t) before = draw (art, tier, finish);
          g_autoptr (cairo_surface_t) after =
              compose (find_card (art, tier, finish), portrait_photo, PP_CARD_FRONT, WIDTH, 2);

          g_assert_cmpint (compare (before, after, whole, 0) > 0, ==, tier == PP_RARITY_RARE);
        }
}

static gpointer
draw_all (gpointer unused)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA1);
  g_autoptr (cairo_surface_t) photo = create_photo (0xd8a080, 0x4070b0);

  for (Art art = 0; art < N_ARTS; art++)
    for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
      {
        g_autoptr (cairo_surface_t) picture =
            compose (find_card (art, PP_RARITY_EPIC, finish), photo, PP_CARD_FRONT, 131, 0);

        g_checksum_update (sum, cairo_image_surface_get_data (picture),
                           (gssize) cairo_image_surface_get_stride (picture) *
                               cairo_image_surface_get_height (picture));
      }

  return g_strdup (g_checksum_get_string (sum));
}

/* The first drawings race to make the shared ornament, and the last has it all from stock. */
static void
test_same_twice (void)
{
  GThread *worker = g_thread_new ("worker", draw_all, NULL);
  g_autofree char *here = draw_all (NULL);
  g_autofree char *there = g_thread_join (worker);
  g_autofree char *again = draw_all (NULL);

  g_assert_cmpstr (here, ==, there);
  g_assert_cmpstr (here, ==, again);
}

static void
test_only_the_front (void)
{
  const PpCardSide sides[] = { PP_CARD_BACK, PP_CARD_SILHOUETTE };

  for (Art art = 0; art < N_ARTS; art++)
    for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
      for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
        {
          g_autoptr (cairo_surface_t) plain =
              compose (find_card (art, PP_RARITY_RARE, 0), portrait_photo, sides[i], WIDTH, 0);
          g_autoptr (cairo_surface_t) picture =
              compose (find_card (art, PP_RARITY_RARE, finish), portrait_photo, sides[i], WIDTH, 0);

          g_assert_cmpfloat (compare (plain, picture, whole, 0), ==, 0);
        }
}

static double
measure_light (cairo_surface_t *picture, int x, int y)
{
  double sum = 0;

  for (int i = 0; i < 16; i++)
    sum += read_pixel (picture, x - 2 + i % 4, y - 2 + i / 4) >> 8 & 0xff;

  return sum / 16;
}

static void
test_faces_keep_their_eyes (void)
{
  const guint32 photos[][2] = {
    { 0xf4d0b8, 0xffffff }, { 0x48281c, 0xf0f0f0 }, { 0x301c14, 0x080810 }, { 0x808080, 0x909090 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (photos); i++)
    for (PpFinish finish = PP_FINISH_INK; finish < PP_FINISH_FULL_ART; finish++)
      {
        g_autoptr (cairo_surface_t) photo = create_photo (photos[i][0], photos[i][1]);
        g_autoptr (cairo_surface_t) picture =
            compose (find_card (PHOTO, PP_RARITY_COMMON, finish), photo, PP_CARD_FRONT, WIDTH, 0);

        g_test_message ("%06x: %s", photos[i][0], pp_finish_get_id (finish));
        g_assert_cmpfloat (measure_light (picture, 75, 100), >,
                           measure_light (picture, 59, 82) + 30);
      }
}

static void
test_pixels_are_whole (void)
{
  for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
    {
      g_autoptr (cairo_surface_t) picture = draw (SUSHI, PP_RARITY_MYTHIC, finish);

      for (int y = 0; y < whole.height; y++)
        for (int x = 0; x < whole.width; x++)
          g_assert_cmphex (read_pixel (picture, x, y), ==, read_pixel (picture, x & ~1, y & ~1));
    }
}

static void
test_any_size (void)
{
  const int widths[] = { 1, 2, 5, 16, 47, 1300 };

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    for (Art art = 0; art < N_ARTS; art++)
      for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
        cairo_surface_destroy (
            compose (find_card (art, widths[i] < 100 ? PP_RARITY_MYTHIC : 0, finish),
                     portrait_photo, PP_CARD_FRONT, widths[i], 0));
}

static void
test_odd_photos (void)
{
  static const struct
  {
    cairo_format_t format;
    int width, height;
    guint32 noise; /* the bits of each pixel that are random */
    guint32 color;
  } photos[] = {
    { CAIRO_FORMAT_RGB24, 1, 1, 0, 0 },
    { CAIRO_FORMAT_RGB24, 9, 9, 0, 0xffffff },
    { CAIRO_FORMAT_RGB24, 900, 1, 0xffffff, 0 },
    { CAIRO_FORMAT_RGB24, 1, 900, 0xffffff, 0 },
    { CAIRO_FORMAT_RGB24, 90, 90, 0xffffff, 0 },
    { CAIRO_FORMAT_ARGB32, 30, 30, 0, 0 },
    { CAIRO_FORMAT_ARGB32, 90, 90, 0xff000000, 0 },
  };
  PpRandom random = pp_random_from_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (photos); i++)
    {
      g_autoptr (cairo_surface_t) photo =
          cairo_image_surface_create (photos[i].format, photos[i].width, photos[i].height);
      guint32 *pixels = (guint32 *) cairo_image_surface_get_data (photo);

      for (int n = 0; n < photos[i].width * photos[i].height; n++)
        pixels[n] = photos[i].color | (pp_random_next (&random) & photos[i].noise);
      cairo_surface_mark_dirty (photo);
      for (PpFinish finish = 1; finish < PP_N_FINISHES; finish++)
        cairo_surface_destroy (
            compose (find_card (PHOTO, PP_RARITY_EPIC, finish), photo, PP_CARD_FRONT, WIDTH, 0));
    }
}

static guint n_ornaments_drawn;

static void
count_ornament (cairo_t *cr, const PpCardStage *stage)
{
  n_ornaments_drawn++;
}

static void
print_ornament (void)
{
  g_autoptr (cairo_surface_t) layer =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 10 * PP_CARD_COLUMNS, 10 * PP_CARD_ROWS);
  g_autoptr (cairo_t) cr = cairo_create (layer);

  for (guint32 variant = 0; variant < 2; variant++)
    pp_stock_draw (cr, &(PpCardStage){ .is_printed = TRUE }, count_ornament, variant);
}

static void
test_print_shares_ornament (void)
{
  print_ornament ();
  print_ornament ();
  g_assert_cmpuint (n_ornaments_drawn, ==, 2);
  pp_stock_trim ();
  print_ornament ();
  g_assert_cmpuint (n_ornaments_drawn, ==, 4);
}

int
main (int argc, char **argv)
{
  g_autoptr (PpCardSet) photos = create_set (TRUE);
  g_autoptr (PpCardSet) portraits = create_set (FALSE);
  g_autoptr (cairo_surface_t) photo = create_photo (0xd8a080, 0x4070b0);

  g_test_init (&argc, &argv, NULL);
  sets[PHOTO] = photos;
  sets[PORTRAIT] = portraits;
  sets[SUSHI] = pp_neta_get_set ();
  portrait_photo = photo;

  g_test_add_func ("/finishes/same-twice", test_same_twice);
  g_test_add_func ("/finishes/each-is-its-own", test_each_is_its_own);
  g_test_add_func ("/finishes/tier-still-reads", test_tier_still_reads);
  g_test_add_func ("/finishes/only-the-tier-moves", test_only_the_tier_moves);
  g_test_add_func ("/finishes/only-the-front", test_only_the_front);
  g_test_add_func ("/finishes/faces-keep-their-eyes", test_faces_keep_their_eyes);
  g_test_add_func ("/finishes/pixels-are-whole", test_pixels_are_whole);
  g_test_add_func ("/finishes/any-size", test_any_size);
  g_test_add_func ("/finishes/odd-photos", test_odd_photos);
  g_test_add_func ("/finishes/print-shares-ornament", test_print_shares_ornament);

  return g_test_run ();
}
