/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-print.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <math.h>

#include "core/pp-error.h"
#include "core/pp-number.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"
#include "render/print/pp-binder-art.h"

/* In millimetres. The cards touch, so that one cut serves two of them. */
#define CARD_WIDTH 63.0
#define CARD_HEIGHT 88.0
#define BLEED 1.0
#define MARK_GAP 1.5
#define MARK_LENGTH 5.0
#define MARK_WIDTH 0.15

#define COLUMNS 3
#define MM_AN_INCH 25.4
#define POINTS_A_MM (72 / MM_AN_INCH)
#define MIN_DPI 300

/* Pixels to a unit of the binder, which makes a card a whole number of times its pixel art. */
#define BINDER_ZOOM 3

/* Behind the round corners, and a little past the outer cuts. */
#define GROUND 0x15122e

static const struct
{
  double width;
  double height;
} papers[] = {
  [PP_PAPER_A4] = { 210, 297 },
  [PP_PAPER_LETTER] = { 215.9, 279.4 },
};

typedef struct
{
  GOutputStream *stream;
  GError *error;
} Sink;

PpPaper
pp_paper_get_default (void)
{
#ifdef __GLIBC__
  /* The answer is a number that lies where a pointer would. */
  union
  {
    char *text;
    guint number;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.number == (guint) lround (papers[PP_PAPER_LETTER].width))
    return PP_PAPER_LETTER;
#endif

  return PP_PAPER_A4;
}

guint
pp_print_count_pages (PpCardSet *set)
{
  return (pp_card_set_count (set) + PP_PRINT_CARDS_A_PAGE - 1) / PP_PRINT_CARDS_A_PAGE;
}

gboolean
pp_print_check (PpCardSet *set, GError **error)
{
  g_autofree char *limit = pp_number_format (PP_PRINT_MAX_CARDS);

  if (pp_card_set_count (set) <= PP_PRINT_MAX_CARDS)
    return TRUE;

  /* Translators: %s is the limit, a large number. */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A PDF can have %s cards at most"), limit);
  return FALSE;
}

static cairo_status_t
write_to_sink (void *data, const guchar *bytes, guint length)
{
  Sink *sink = data;

  if (sink->error == NULL)
    g_output_stream_write_all (sink->stream, bytes, length, NULL, NULL, &sink->error);

  return sink->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean
finish_sink (Sink *sink, cairo_status_t status, GError **error)
{
  if (sink->error != NULL)
    g_propagate_error (error, sink->error);
  else if (status != CAIRO_STATUS_SUCCESS)
    /* Translators: %s is the reason. */
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The cards could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return TRUE;

  return FALSE;
}

/* A whole number of pixels to each unit of the card, which keeps pixel art crisp. */
static int
get_zoom (void)
{
  return (int) ceil (MIN_DPI * CARD_WIDTH / MM_AN_INCH / PP_CARD_COLUMNS);
}

/* A damaged picture gives way to the portrait, as it does on screen. */
static cairo_surface_t *
compose (const PpCard *card, int width, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (cairo_surface_t) photo =
      card->picture != NULL ? pp_photo_decode (card->picture, &fault) : NULL;
  g_autoptr (PpCardFace) face = NULL;

  if (fault != NULL && !pp_error_is_damage (fault))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return NULL;
    }

  face = pp_card_face_new (card, photo, PP_CARD_FRONT, width);

  return pp_card_face_compose (face, &(PpCardLight){ 0 });
}

gboolean
pp_print_png (GOutputStream *stream, const PpCard *card, GError **error)
{
  g_autoptr (cairo_surface_t) picture = compose (card, get_zoom () * PP_CARD_COLUMNS, error);
  Sink sink = { stream };

  return picture != NULL &&
         finish_sink (&sink, cairo_surface_write_to_png_stream (picture, write_to_sink, &sink),
                      error);
}

static void
draw_binder_part (cairo_t *cr,
                  void (*draw) (cairo_t *, double, double, guint),
                  cairo_rectangle_t place,
                  guint variant)
{
  cairo_save (cr);
  cairo_scale (cr, BINDER_ZOOM, BINDER_ZOOM);
  cairo_translate (cr, place.x, place.y);
  draw (cr, place.width, place.height, variant);
  cairo_restore (cr);
}

static gboolean
draw_pocket (cairo_t *cr, const PpCard *card, cairo_rectangle_t place, GError **error)
{
  g_autoptr (cairo_surface_t) face =
      compose (card, (int) PP_BINDER_CARD_WIDTH * BINDER_ZOOM, error);

  if (face == NULL)
    return FALSE;

  cairo_set_source_surface (cr, face,
                            round ((place.x + place.width / 2) * BINDER_ZOOM -
                                   cairo_image_surface_get_width (face) / 2.0),
                            round ((place.y + place.height / 2) * BINDER_ZOOM -
                                   cairo_image_surface_get_height (face) / 2.0));
  cairo_paint (cr);

  return TRUE;
}

gboolean
pp_print_binder (GOutputStream *stream, GPtrArray *pockets, GError **error)
{
  guint n_pages = pockets->len / PP_POCKETS_A_PAGE;
  cairo_rectangle_t cover = pp_binder_art_get_cover (n_pages);
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) cover.width * BINDER_ZOOM, (int) cover.height * BINDER_ZOOM);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  Sink sink = { stream };

  draw_binder_part (cr, pp_binder_art_draw_cover, cover, n_pages);
  for (guint i = 0; i < n_pages; i++)
    draw_binder_part (cr, pp_binder_art_draw_sheet, pp_binder_art_get_sheet (n_pages, i),
                      pp_binder_art_is_left (n_pages, i));
  for (guint i = 0; i < pockets->len; i++)
    if (pockets->pdata[i] != NULL &&
        !draw_pocket (cr, pockets->pdata[i], pp_binder_art_get_pocket (n_pages, i), error))
      return FALSE;
  for (guint i = 0; i < n_pages; i++)
    draw_binder_part (cr, pp_binder_art_draw_sleeves, pp_binder_art_get_sheet (n_pages, i),
                      pp_binder_art_is_left (n_pages, i));
  draw_binder_part (cr, pp_binder_art_draw_rings, pp_binder_art_get_rings (n_pages), n_pages);

  return finish_sink (&sink, cairo_surface_write_to_png_stream (picture, write_to_sink, &sink),
                      error);
}

/* Opaque, since printers and their drivers do badly with transparency. */
static cairo_surface_t *
trim (cairo_surface_t *picture)
{
  int width = get_zoom () * PP_CARD_COLUMNS, height = get_zoom () * PP_CARD_ROWS;
  cairo_surface_t *trimmed = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (trimmed);

  pp_paint_wash (cr, GROUND, 1);
  cairo_set_source_surface (cr, picture, (width - cairo_image_surface_get_width (picture)) / 2.0,
                            (height - cairo_image_surface_get_height (picture)) / 2.0);
  cairo_paint (cr);

  return trimmed;
}

static void
draw_card (cairo_t *cr, const PpCard *card, cairo_surface_t *face, guint column, guint row)
{
  g_autoptr (cairo_surface_t) picture = trim (face);

  cairo_save (cr);
  cairo_translate (cr, column * CARD_WIDTH, row * CARD_HEIGHT);
  cairo_scale (cr, CARD_WIDTH / cairo_image_surface_get_width (picture),
               CARD_HEIGHT / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  if (pp_card_is_pixel_art (card))
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
draw_ground (cairo_t *cr, guint n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    {
      guint row = i / COLUMNS;

      cairo_rectangle (cr, i % COLUMNS * CARD_WIDTH - BLEED, row * CARD_HEIGHT - BLEED,
                       CARD_WIDTH + 2 * BLEED, CARD_HEIGHT + 2 * BLEED);
    }
  pp_paint_fill (cr, GROUND, 1);
}

/* And as many rows. */
static int
count_columns (const PpPrintJob *job)
{
  return job->card != NULL ? 1 : COLUMNS;
}

static void
draw_cut_marks (cairo_t *cr, int columns)
{
  for (int cut = 0; cut <= columns; cut++)
    {
      cairo_move_to (cr, cut * CARD_WIDTH, -MARK_GAP);
      cairo_rel_line_to (cr, 0, -MARK_LENGTH);
      cairo_move_to (cr, cut * CARD_WIDTH, columns * CARD_HEIGHT + MARK_GAP);
      cairo_rel_line_to (cr, 0, MARK_LENGTH);
      cairo_move_to (cr, -MARK_GAP, cut * CARD_HEIGHT);
      cairo_rel_line_to (cr, -MARK_LENGTH, 0);
      cairo_move_to (cr, columns * CARD_WIDTH + MARK_GAP, cut * CARD_HEIGHT);
      cairo_rel_line_to (cr, MARK_LENGTH, 0);
    }
  pp_paint_stroke (cr, MARK_WIDTH, 0x000000, 1);
}

static void
draw_pages (cairo_t *cr, PpPrintJob *job, Sink *sink)
{
  guint n_cards = job->card != NULL ? 1 : pp_card_set_count (job->set);
  guint done = 0;

  for (guint i = 0; done < n_cards && cairo_status (cr) == CAIRO_STATUS_SUCCESS &&
                    !g_cancellable_is_cancelled (job->cancellable);
       i++)
    {
      const PpCard *card = job->card != NULL ? job->card : pp_card_set_get_card (job->set, i);
      guint place = done % PP_PRINT_CARDS_A_PAGE;
      g_autoptr (cairo_surface_t) face = NULL;

      if (card->retired && job->card == NULL)
        continue;

      face =
          sink->error == NULL ? compose (card, get_zoom () * PP_CARD_COLUMNS, &sink->error) : NULL;
      if (face == NULL)
        return;

      if (place == 0)
        {
          if (done > 0)
            cairo_show_page (cr);
          draw_ground (cr, MIN (n_cards - done, PP_PRINT_CARDS_A_PAGE));
          draw_cut_marks (cr, count_columns (job));
        }
      draw_card (cr, card, face, place % COLUMNS, place / COLUMNS);
      done++;
      g_atomic_int_inc (&job->n_done);
    }
}

gboolean
pp_print_pdf (GOutputStream *stream, PpPrintJob *job, GError **error)
{
  double width = papers[job->paper].width, height = papers[job->paper].height;
  Sink sink = { stream };
  g_autoptr (cairo_surface_t) pdf = NULL;
  g_autoptr (cairo_t) cr = NULL;
  cairo_status_t status;

  if (job->card == NULL && !pp_print_check (job->set, error))
    return FALSE;

  pdf = cairo_pdf_surface_create_for_stream (write_to_sink, &sink, width * POINTS_A_MM,
                                             height * POINTS_A_MM);
  /* The version that every print shop takes. */
  cairo_pdf_surface_restrict_to_version (pdf, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, pp_card_set_get_name (job->set));
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_CREATOR, "Pack Party");

  cr = cairo_create (pdf);
  cairo_scale (cr, POINTS_A_MM, POINTS_A_MM);
  cairo_translate (cr, (width - count_columns (job) * CARD_WIDTH) / 2,
                   (height - count_columns (job) * CARD_HEIGHT) / 2);
  draw_pages (cr, job, &sink);
  status = cairo_status (cr);
  cairo_surface_finish (pdf);

  return finish_sink (&sink, status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (pdf),
                      error) &&
         !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}
