/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Draws a row of every finish for each card that is named, and prints how long each took. */

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-neta.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"

#define N_TIMINGS 5

static const char usage[] =
    "Usage: finish-sheet SHEET.png WIDTH ROWS…\n"
    "ROWS is a built-in card's id, or “portraits”, “sushi” or a picture's path for every tier.\n"
    "Add “:N” to any of the last three for tier N alone, from 0.\n";

static PpCardSet *
create_set (GBytes *picture)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("sheet", "Sheet");

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      PpCardRow *row = pp_set_draft_add (draft, pp_rarity_get_id (tier), "Aunt Robin", tier);

      row->text = g_strdup ("Knows a short cut, and it is never shorter.");
      row->picture = picture != NULL ? pp_picture_new (picture) : NULL;
    }

  return pp_card_set_new (draft);
}

static PpCardSet *
find_set (const char *name)
{
  g_autoptr (GBytes) picture = NULL;
  char *data;
  gsize size;

  if (g_str_equal (name, "sushi"))
    return g_object_ref (pp_neta_get_set ());
  if (g_str_equal (name, "portraits"))
    return create_set (NULL);
  if (!g_file_get_contents (name, &data, &size, NULL))
    return NULL;

  picture = g_bytes_new_take (data, size);

  return create_set (picture);
}

static gboolean
add_rows (GPtrArray *cards, const char *word)
{
  g_auto (GStrv) parts = g_strsplit (word, ":", 2);
  g_autoptr (PpCardSet) set = parts[0] != NULL ? find_set (parts[0]) : NULL;
  guint before = cards->len;

  for (PpRarity tier = 0; set != NULL && tier < PP_N_RARITIES; tier++)
    if (parts[1] == NULL || g_ascii_digit_value (parts[1][0]) == (int) tier)
      g_ptr_array_add (cards, (gpointer) pp_card_ref (pp_card_set_get_of_tier (set, tier, 0)));

  for (guint i = 0; i < pp_built_in_sets ()->len; i++)
    {
      const PpCard *card = pp_card_set_find (pp_built_in_sets ()->pdata[i], word);

      if (card != NULL)
        g_ptr_array_add (cards, (gpointer) pp_card_ref (card));
    }

  return cards->len > before;
}

/* Returns: the least time that it took, in milliseconds */
static double
draw_card (cairo_t *cr, const PpCard *card, cairo_surface_t *photo, int width, int x, int y)
{
  g_autoptr (cairo_surface_t) picture = NULL;
  gint64 least = G_MAXINT64;

  for (int i = 0; i < N_TIMINGS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (PpCardFace) face =
          pp_card_face_new (card, photo, PP_CARD_FRONT, pp_card_face_fit_width (card, width));

      g_clear_pointer (&picture, cairo_surface_destroy);
      picture = pp_card_face_compose (face, &(PpCardLight){ 0 });
      start = g_get_monotonic_time () - start;
      least = MIN (least, start);
    }

  x -= cairo_image_surface_get_width (picture) / 2;
  y -= cairo_image_surface_get_height (picture) / 2;
  cairo_set_source_surface (cr, picture, x, y);
  cairo_paint (cr);

  return least / 1000.0;
}

static gboolean
write_sheet (const char *path, GPtrArray *cards, int width)
{
  int across = width * 11 / 10;
  int down = width * 3 / 2;
  g_autoptr (cairo_surface_t) sheet = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, PP_N_FINISHES * across, (int) cards->len * down);
  g_autoptr (cairo_t) cr = cairo_create (sheet);

  pp_paint_wash (cr, 0x1c1840, 1);
  g_print ("%-24s", "Milliseconds");
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    g_print ("%14s", pp_finish_get_id (finish));

  for (int row = 0; row < (int) cards->len; row++)
    {
      const PpCard *card = cards->pdata[row];
      g_autoptr (cairo_surface_t) photo =
          card->picture != NULL ? pp_photo_decode (card->picture, NULL) : NULL;

      g_print ("\n%-24s", card->id);
      for (int finish = 0; finish < PP_N_FINISHES; finish++)
        g_print ("%14.2f", draw_card (cr, pp_card_in_finish (card, finish), photo, width,
                                      finish * across + across / 2, row * down + down / 2));
    }
  g_print ("\n");

  return cairo_surface_write_to_png (sheet, path) == CAIRO_STATUS_SUCCESS;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_card_unref);
  gint64 width = 0;
  gboolean is_valid = argc > 3 && g_ascii_string_to_signed (argv[2], 10, 1, 4000, &width, NULL);

  for (int i = 3; is_valid && i < argc; i++)
    is_valid = add_rows (cards, argv[i]);
  if (!is_valid)
    {
      g_printerr ("%s", usage);
      return 2;
    }

  if (!write_sheet (argv[1], cards, (int) width))
    {
      g_printerr ("Could not write %s\n", argv[1]);
      return 1;
    }

  return 0;
}
