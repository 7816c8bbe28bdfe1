/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Draws what a set's maker can choose, a row for each case. */

#include "design-fixture.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-wrapper.h"
#include "render/pp-paint.h"

#define N_COLUMNS 6

static const char usage[] =
    "Usage: design-sheet SHEET.png WIDTH fields|finishes|tiers|whole|covers\n";

static const guint32 colors[N_COLUMNS] = { 0xb0773c, 0xc4ccd8, 0x000001,
                                           0xffffff, 0x0b6b4f, 0xffe000 };

static void
draw_card (
    cairo_t *cr, PpSetDraft *draft, PpFinish finish, PpCardSide side, gboolean has_art, int width)
{
  g_autoptr (PpCardSet) set = pp_card_set_new (draft);
  g_autoptr (cairo_surface_t) art = has_art ? design_fixture_draw_artwork () : NULL;
  g_autoptr (PpCardFace) face = pp_card_face_new (
      pp_card_in_finish (pp_card_set_get_card (set, 0), finish), art, side, width);
  g_autoptr (cairo_surface_t) picture = pp_card_face_compose (face, &(PpCardLight){ 0 });

  cairo_set_source_surface (cr, picture, -(cairo_image_surface_get_width (picture) >> 1),
                            -(cairo_image_surface_get_height (picture) >> 1));
  cairo_paint (cr);
}

static void
draw_fields (cairo_t *cr, int row, int column, int width)
{
  static const guint counts[N_COLUMNS] = { 0, 1, 2, 3, 5, 8 };
  g_autoptr (PpSetDraft) draft = design_fixture_new (row, counts[column], column);

  draw_card (cr, draft, PP_FINISH_PLAIN, PP_CARD_FRONT, FALSE, width);
}

static void
draw_finishes (cairo_t *cr, int row, int column, int width)
{
  g_autoptr (PpSetDraft) draft = design_fixture_new (row % 2, row % 2 == 0 ? 3 : 8, row);

  if (row == 3)
    design_fixture_add_picture (&((PpCardRow *) draft->rows->pdata[0])->picture);
  draw_card (cr, draft, column, PP_CARD_FRONT, row == 3, width);
}

static void
draw_tiers (cairo_t *cr, int row, int column, int width)
{
  static const char *const names[] = { "Bronze",       "Silver", "Onyx",
                                       "<b>Pearl</b>", "翡翠",   "The very rarest of all of them" };
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_ELEMENT, 3, column);

  draft->design.tiers[column] = (PpOwnTier){ g_strdup (names[column]), colors[column] };
  draft->design.hides_tier = row == 1;
  draft->design.initials = row == 1 ? PP_INITIALS_NONE : PP_INITIALS_OF_FIELD;
  draw_card (cr, draft, row == 0 ? PP_FINISH_PLAIN : column, PP_CARD_FRONT, FALSE, width);
}

static void
draw_whole (cairo_t *cr, int row, int column, int width)
{
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_SHORT, 3, row == 0 ? column : 0);
  PpCardRow *card = draft->rows->pdata[0];

  design_fixture_add_picture (&card->picture);
  card->is_whole_card = TRUE;
  draw_card (cr, draft, row == 0 ? PP_FINISH_PLAIN : column, PP_CARD_FRONT, TRUE, width);
}

static void
draw_covers (cairo_t *cr, int row, int column, int width)
{
  static const char *const titles[] = {
    "Elements",
    "Class 4B",
    "Tidewrack Skirmish",
    "元素カード",
    "Donaudampfschifffahrt",
    "All the birds that were seen from the school roof this year"
  };
  g_autoptr (PpSetDraft) draft = design_fixture_new (DESIGN_SHORT, 0, PP_RARITY_RARE);
  PpCover *cover = &draft->design.covers[row / 2];
  gboolean has_art = column == 0 && row % 2 == 1;
  g_autoptr (cairo_surface_t) art = has_art ? design_fixture_draw_artwork () : NULL;
  g_autoptr (PpCardSet) set = NULL;

  cover->pattern = column;
  cover->color = row % 2 == 0 ? colors[column] : column % 2 == 0 ? 0xc02838 : 0;
  cover->title = row % 2 == 0 ? g_strdup (titles[column]) : NULL;
  if (has_art)
    design_fixture_add_picture (&cover->picture);
  if (row / 2 == PP_COVER_BACK)
    {
      draw_card (cr, draft, PP_FINISH_PLAIN, PP_CARD_BACK, has_art, width);
      return;
    }

  set = pp_card_set_new (draft);
  cairo_translate (cr, -0.45 * width, -0.45 * width * PP_WRAPPER_ASPECT);
  pp_wrapper_draw (cr, pp_pack_booster (), set, art, 0.9 * width);
}

typedef struct
{
  const char *name;
  void (*draw) (cairo_t *cr, int row, int column, int width);
  int n_rows;
} Sheet;

static gboolean
write_sheet (const Sheet *sheet, const char *path, int width)
{
  int across = width * 11 / 10;
  int down = width * 3 / 2;
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, N_COLUMNS * across, sheet->n_rows * down);
  g_autoptr (cairo_t) cr = cairo_create (image);

  pp_paint_wash (cr, 0x1c1840, 1);
  for (int row = 0; row < sheet->n_rows; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      {
        cairo_identity_matrix (cr);
        cairo_translate (cr, column * across + (across >> 1), row * down + (down >> 1));
        sheet->draw (cr, row, column, width);
      }

  return cairo_surface_write_to_png (image, path) == CAIRO_STATUS_SUCCESS;
}

int
main (int argc, char **argv)
{
  static const Sheet sheets[] = {
    { "fields", draw_fields, N_DESIGNS }, { "finishes", draw_finishes, 4 },
    { "tiers", draw_tiers, 2 },           { "whole", draw_whole, 2 },
    { "covers", draw_covers, 4 },
  };
  gint64 width = 0;

  if (argc == 4 && g_ascii_string_to_signed (argv[2], 10, 1, 2000, &width, NULL))
    for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
      if (g_str_equal (argv[3], sheets[i].name))
        {
          if (write_sheet (&sheets[i], argv[1], (int) width))
            return 0;

          g_printerr ("Could not write %s\n", argv[1]);
          return 1;
        }

  g_printerr ("%s", usage);

  return 2;
}
