/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/cards/pp-set-sample.h"
#include "design-fixture.h"
#include "render/cards/pp-card-back.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-field-panel.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-portrait.h"
#include "render/cards/pp-wrapper.h"
#include "render/pp-legible.h"
#include "render/pp-paint.h"

#define WIDTH 150
#define ZOOM 2

static cairo_surface_t *
compose (PpSetDraft *draft, PpFinish finish, PpCardSide side, cairo_surface_t *photo)
{
  g_autoptr (PpCardSet) set = pp_card_set_new (draft);
  g_autoptr (PpCardFace) face = pp_card_face_new (
      pp_card_in_finish (pp_card_set_get_card (set, 0), finish), photo, side, WIDTH);

  return pp_card_face_compose (face, &(PpCardLight){ 0 });
}

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  cairo_surface_flush (image);

  return ((guint32 *) cairo_image_surface_get_data (
      image))[y * cairo_image_surface_get_width (image) + x];
}

/* In card units, of a composed card. */
static guint32
sample (cairo_surface_t *image, double x, double y)
{
  int margin = (cairo_image_surface_get_width (image) - WIDTH) / 2;

  return get_pixel (image, margin + (int) (x * ZOOM), margin + (int) (y * ZOOM)) & 0xffffff;
}

/* Takes @image, which must be unlike all that were @seen. */
static void
assert_new (GHashTable *seen, cairo_surface_t *image)
{
  g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
  g_assert_true (g_hash_table_add (
      seen, g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                         (gsize) cairo_image_surface_get_stride (image) *
                                             cairo_image_surface_get_height (image))));
  cairo_surface_destroy (image);
}

static GHashTable *
create_seen (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static void
test_fields_fit (void)
{
  for (DesignSample design = 0; design < N_DESIGNS; design++)
    for (guint count = 1; count <= PP_MAX_FIELDS; count++)
      {
        g_autoptr (PpSetDraft) draft = design_fixture_new (design, count, PP_RARITY_COMMON);
        g_autoptr (PpCardSet) set = pp_card_set_new (draft);
        g_autoptr (cairo_surface_t) paper =
            cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
        g_autoptr (cairo_t) cr = cairo_create (paper);
        g_autoptr (PpFieldPanel) panel = pp_field_panel_new (cr, pp_card_set_get_card (set, 0), 25);
        double x, y, width, height;

        g_assert_cmpfloat (pp_field_panel_get_height (panel), >, 4);
        g_assert_cmpfloat (pp_field_panel_get_height (panel), <=, 25);
        pp_field_panel_draw (panel, cr, 0, 0, 0xffffff, 0xffffff);
        cairo_recording_surface_ink_extents (paper, &x, &y, &width, &height);
        g_assert_cmpfloat_with_epsilon (width, PP_FIELD_PANEL_WIDTH, 2.1);
        g_assert_cmpfloat (y + height, <=, pp_field_panel_get_height (panel) + 2);
      }
}

/* Returns: which pixels its fields cover */
static GBytes *
draw_cells (const PpCard *card)
{
  const int zoom = 4, width = zoom * PP_FIELD_PANEL_WIDTH;
  const int height = zoom * PP_FIELD_PANEL_MOST_HEIGHT;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (PpFieldPanel) panel = pp_field_panel_new (cr, card, PP_FIELD_PANEL_MOST_HEIGHT);
  guchar *covered = g_malloc ((gsize) width * height);

  cairo_scale (cr, zoom, zoom);
  pp_field_panel_draw (panel, cr, 0, 0, 0xffffff, 0xffffff);
  cairo_surface_flush (image);
  for (int i = 0; i < width * height; i++)
    covered[i] = cairo_image_surface_get_data (image)[i] > 0;

  return g_bytes_new_take (covered, (gsize) width * height);
}

/* On every card and in its preview, whichever values are short, wide or missing. */
static void
test_fields_keep_their_places (void)
{
  static const char *const values[][3] = {
    { "1", "2", "3" },
    { "120", NULL, "WWWW" },
    { NULL, "15000", "iiiii" },
    { "7", "1411750000", "The grasslands of Africa" },
  };
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_SHORT, 3, PP_RARITY_COMMON);

  g_ptr_array_set_size (draft->rows, 0);
  for (guint count = 1; count <= G_N_ELEMENTS (values); count++)
    {
      PpCardRow *row = pp_set_draft_add (draft, NULL, "Card", PP_RARITY_COMMON);
      g_autoptr (PpCardSet) set = NULL;
      g_autoptr (PpCardSet) preview = NULL;
      g_autoptr (GBytes) previewed = NULL;

      for (guint i = 0; i < 3; i++)
        row->fields[i] = g_strdup (values[count - 1][i]);
      pp_set_draft_fill_ids (draft, NULL);
      set = pp_card_set_new (draft);
      preview = pp_set_sample_new (draft, NULL, &(PpSampleCard){ draft->rows->pdata[0] }, 1);
      previewed = draw_cells (pp_card_set_get_card (preview, 0));
      for (guint i = 0; i < count; i++)
        {
          g_autoptr (GBytes) cells = draw_cells (pp_card_set_get_card (set, i));

          g_assert_true (g_bytes_equal (cells, previewed));
        }
    }
}

/* Even the last letter of the longest. */
static void
test_fields_show (void)
{
  g_autoptr (GHashTable) seen = create_seen ();
  g_autoptr (PpSetDraft) draft =
      design_fixture_new (DESIGN_LONGEST, PP_MAX_FIELDS, PP_RARITY_COMMON);
  PpCardRow *row = draft->rows->pdata[0];

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      PpFinish finish = i % PP_N_FINISHES;
      char *last = row->fields[i] + strlen (row->fields[i]) - 1;

      *last = '1';
      assert_new (seen, compose (draft, finish, PP_CARD_FRONT, NULL));
      *last = '8';
      assert_new (seen, compose (draft, finish, PP_CARD_FRONT, NULL));
    }
}

static void
test_fields_stay_secret (void)
{
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_SHORT, 3, PP_RARITY_COMMON);
  g_autoptr (cairo_surface_t) before = compose (draft, PP_FINISH_PLAIN, PP_CARD_SILHOUETTE, NULL);
  g_autoptr (cairo_surface_t) after = NULL;
  gsize size =
      (gsize) cairo_image_surface_get_stride (before) * cairo_image_surface_get_height (before);

  g_set_str (&((PpCardRow *) draft->rows->pdata[0])->fields[0], "808");
  after = compose (draft, PP_FINISH_PLAIN, PP_CARD_SILHOUETTE, NULL);
  g_assert_cmpmem (cairo_image_surface_get_data (before), size,
                   cairo_image_surface_get_data (after), size);
}

static void
test_initials (void)
{
  g_autoptr (GHashTable) seen = create_seen ();
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_ELEMENT, 1, PP_RARITY_COMMON);
  g_autoptr (PpCardSet) set = NULL;
  const PpCard *card;

  for (PpInitials initials = 0; initials <= PP_INITIALS_OF_FIELD; initials++)
    {
      draft->design.initials = initials;
      assert_new (seen, compose (draft, PP_FINISH_PLAIN, PP_CARD_FRONT, NULL));
    }
  draft->design.hides_tier = TRUE;
  assert_new (seen, compose (draft, PP_FINISH_PLAIN, PP_CARD_FRONT, NULL));

  set = pp_card_set_new (draft);
  card = pp_card_set_get_card (set, 0);
  g_assert_cmpstr (pp_sitter_of_card (card).initials, ==, "Na");
  g_assert_false (pp_field_panel_is_needed (card));
  /* This finish has no initials, so the field must say it. */
  g_assert_true (pp_field_panel_is_needed (pp_card_in_finish (card, PP_FINISH_FULL_ART)));
}

static void
test_colors (void)
{
  for (guint32 color = 0; color <= 0xffffff; color += 0x1111)
    {
      g_assert_false (pp_color_is_dark (pp_color_lift (color)));
      g_assert_true (pp_color_is_dark (pp_color_deepen (color)));
    }
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_assert_cmphex (pp_color_lift (pp_rarity_get_color (tier)), ==, pp_rarity_get_color (tier));
}

static void
test_whole_card (void)
{
  g_autoptr (GHashTable) seen = create_seen ();
  g_autoptr (cairo_surface_t) art = design_fixture_draw_artwork ();
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_SHORT, 3, PP_RARITY_COMMON);
  PpCardRow *row = draft->rows->pdata[0];
  g_autoptr (cairo_surface_t) plain = NULL;
  g_autoptr (cairo_surface_t) foil = NULL;
  g_autoptr (cairo_surface_t) subject = NULL;
  g_autoptr (PpCardSet) set = NULL;

  design_fixture_add_picture (&row->picture);
  row->is_whole_card = TRUE;
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    assert_new (seen, compose (draft, finish, PP_CARD_FRONT, art));

  /* Where our border, gem and pips would be. */
  plain = compose (draft, PP_FINISH_PLAIN, PP_CARD_FRONT, art);
  g_assert_cmphex (sample (plain, 1.5, 50), ==, 0x20302c);
  g_assert_cmphex (sample (plain, 8, 8), ==, 0xc02020);
  g_assert_cmphex (sample (plain, 37.5, 99), ==, 0xf0e4c8);
  row->rarity = PP_RARITY_RARE;
  foil = compose (draft, PP_FINISH_PLAIN, PP_CARD_FRONT, art);
  g_assert_cmphex (sample (foil, 37.5, 99), !=, 0xf0e4c8);

  /* A quiz must not show the band with its name. */
  set = pp_card_set_new (draft);
  subject = pp_photo_cut_subject (art, pp_card_set_get_card (set, 0));
  g_assert_cmpint (get_pixel (subject, 0, 0) & 0xff, >, 0xd0);
}

static cairo_surface_t *
draw_wrapper (PpSetDraft *draft, cairo_surface_t *photo)
{
  g_autoptr (PpCardSet) set = pp_card_set_new (draft);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 50, 80);
  g_autoptr (cairo_t) cr = cairo_create (image);

  pp_wrapper_draw (cr, pp_pack_booster (), set, photo, 50);

  return image;
}

static void
assert_covers_new (GHashTable *seen, PpSetDraft *draft, PpCover cover, cairo_surface_t *photo)
{
  g_autoptr (cairo_surface_t) bled = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 83, 113);
  g_autoptr (cairo_t) cr = cairo_create (bled);
  g_autoptr (PpCardSet) set = NULL;

  draft->design.covers[PP_COVER_BACK] = draft->design.covers[PP_COVER_WRAPPER] = cover;
  assert_new (seen, compose (draft, PP_FINISH_PLAIN, PP_CARD_BACK, photo));
  assert_new (seen, draw_wrapper (draft, photo));
  set = pp_card_set_new (draft);
  memset (draft->design.covers, 0, sizeof draft->design.covers);

  cairo_translate (cr, 4, 4);
  pp_card_back_draw (cr, set, photo, 4);
  for (int i = 0; i < 83 * 113; i++)
    g_assert_cmphex (get_pixel (bled, i % 83, i / 83) >> 24, ==, 0xff);
}

static void
test_covers (void)
{
  g_autoptr (GHashTable) seen = create_seen ();
  g_autoptr (cairo_surface_t) art = design_fixture_draw_artwork ();
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_SHORT, 0, PP_RARITY_COMMON);
  g_autoptr (PpPicture) picture = NULL;
  char title[] = "<b>元素 & co";

  design_fixture_add_picture (&picture);
  for (PpPattern pattern = 0; pattern < PP_N_PATTERNS; pattern++)
    assert_covers_new (seen, draft, (PpCover){ .pattern = pattern }, NULL);
  assert_covers_new (seen, draft, (PpCover){ .pattern = PP_PATTERN_RAYS, .color = 1 }, NULL);
  assert_covers_new (seen, draft, (PpCover){ .title = title }, NULL);
  assert_covers_new (seen, draft, (PpCover){ .picture = picture }, art);
  assert_covers_new (seen, draft, (PpCover){ .picture = picture, .title = title }, art);
  assert_covers_new (seen, draft, (PpCover){ .picture = picture }, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/design/fields-fit", test_fields_fit);
  g_test_add_func ("/design/fields-keep-their-places", test_fields_keep_their_places);
  g_test_add_func ("/design/fields-show", test_fields_show);
  g_test_add_func ("/design/fields-stay-secret", test_fields_stay_secret);
  g_test_add_func ("/design/initials", test_initials);
  g_test_add_func ("/design/colors", test_colors);
  g_test_add_func ("/design/whole-card", test_whole_card);
  g_test_add_func ("/design/covers", test_covers);

  return g_test_run ();
}
