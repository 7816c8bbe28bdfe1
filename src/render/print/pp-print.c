/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-print.h"

#include <cairo-pdf.h>
#include <langinfo.h>
#include <math.h>

#include "render/pp-paint.h"
#include "render/print/pp-print-io.h"
#include "render/print/pp-print-page.h"

#define POINTS_A_MM (72 / 25.4)
#define LETTER_WIDTH 216

/* In pixels. A shop's card is 2.5×3.5 inches at 300 dpi, with an eighth of an inch round it. */
#define SHOP_WIDTH 750
#define SHOP_HEIGHT 1050
#define SHOP_BLEED 37.5

/* The largest of which a sheet is within the 4,096 pixels of a texture. */
#define DECK_WIDTH 409
#define DECK_HEIGHT 572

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

  if (width.number == LETTER_WIDTH)
    return PP_PAPER_LETTER;
#endif

  return PP_PAPER_A4;
}

static gboolean
is_folder (const PpPrintJob *job)
{
  return job->product == PP_PRODUCT_SHOP || job->product == PP_PRODUCT_TABLETOP;
}

static guint
count_a_picture (const PpPrintJob *job)
{
  return job->product == PP_PRODUCT_TABLETOP ? PP_DECK_CARDS_A_SHEET : 1;
}

guint
pp_print_count_pages (const PpPrintJob *job)
{
  PpSheetPlan plan = pp_sheet_plan (&job->sheet);
  g_autoptr (GPtrArray) distinct = NULL;

  if (job->product == PP_PRODUCT_TEST_PAGE)
    return 2;
  if (job->product == PP_PRODUCT_PAGES)
    return pp_sheet_plan_count_pages (&plan, job->cards->len, job->booster_size);

  distinct = pp_print_list_distinct (job->cards);

  return (distinct->len + count_a_picture (job) - 1) / count_a_picture (job) + 1;
}

gboolean
pp_print_pdf (GOutputStream *stream, PpPrintJob *job, GError **error)
{
  PpSheetPlan plan = pp_sheet_plan (&job->sheet);
  guint n_pages = pp_print_count_pages (job);
  PpSink sink = { stream };
  g_autoptr (cairo_surface_t) pdf = cairo_pdf_surface_create_for_stream (
      pp_sink_write, &sink, plan.width * POINTS_A_MM, plan.height * POINTS_A_MM);
  g_autoptr (PpPress) press = pp_press_new (job->set);
  g_autoptr (cairo_t) cr = NULL;
  g_autoptr (GError) fault = NULL;
  cairo_status_t status;

  /* The version that every print shop takes. */
  cairo_pdf_surface_restrict_to_version (pdf, CAIRO_PDF_VERSION_1_4);
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_TITLE, pp_card_set_get_name (job->set));
  cairo_pdf_surface_set_metadata (pdf, CAIRO_PDF_METADATA_CREATOR, "Pack Party");

  cr = cairo_create (pdf);
  cairo_scale (cr, POINTS_A_MM, POINTS_A_MM);
  for (guint page = 0; page < n_pages && cairo_status (cr) == CAIRO_STATUS_SUCCESS &&
                       !g_cancellable_set_error_if_cancelled (job->cancellable, &fault) &&
                       pp_print_page_draw (cr, press, job, page, &fault);
       page++)
    {
      cairo_show_page (cr);
      g_atomic_int_inc (&job->n_done);
    }
  status = cairo_status (cr);
  cairo_surface_finish (pdf);
  if (sink.error == NULL)
    sink.error = g_steal_pointer (&fault);

  return pp_sink_finish (
      &sink, status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (pdf), error);
}

/* Returns: (transfer full): a context on a new white image, with @zoom pixels to a unit */
static cairo_t *
begin_image (double width, double height, double zoom)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, MAX ((int) lround (width * zoom), 1),
                                  MAX ((int) lround (height * zoom), 1));
  cairo_t *cr = cairo_create (image);

  pp_paint_wash (cr, 0xffffff, 1);
  cairo_scale (cr, zoom, zoom);

  return cr;
}

/* @cut is where the card's edges go. */
static gboolean
draw_cell (cairo_t *cr,
           PpPress *press,
           const PpCard *card,
           cairo_rectangle_t cut,
           double bleed,
           GError **error)
{
  gboolean drawn;

  cairo_save (cr);
  cairo_rectangle (cr, cut.x - bleed, cut.y - bleed, cut.width + 2 * bleed, cut.height + 2 * bleed);
  cairo_clip (cr);
  cairo_translate (cr, cut.x + cut.width / 2, cut.y + cut.height / 2);
  cairo_scale (cr, cut.width / PP_PRINTED_WIDTH, cut.height / PP_PRINTED_HEIGHT);
  drawn = pp_press_draw_card (press, cr, card, PP_MAX_BLEED + 0.5, error);
  cairo_restore (cr);

  return drawn;
}

static gboolean
draw_deck_sheet (cairo_t *cr,
                 PpPress *press,
                 const PpPrintJob *job,
                 const PpCard *const *cards,
                 guint n_cards,
                 GError **error)
{
  for (guint slot = 0; slot <= PP_DECK_CARDS_A_SHEET; slot++)
    {
      guint row = slot / PP_DECK_COLUMNS;
      cairo_rectangle_t cut = { slot % PP_DECK_COLUMNS * DECK_WIDTH, row * DECK_HEIGHT, DECK_WIDTH,
                                DECK_HEIGHT };

      if (g_cancellable_set_error_if_cancelled (job->cancellable, error) ||
          ((slot < n_cards || slot == PP_DECK_CARDS_A_SHEET) &&
           !draw_cell (cr, press, slot < n_cards ? cards[slot] : NULL, cut, 0, error)))
        return FALSE;
    }

  return TRUE;
}

/* No larger than @most_width by @most_height. */
static cairo_surface_t *
draw_picture (const PpPrintJob *job,
              const PpCard *const *cards,
              guint n_cards,
              double most_width,
              double most_height,
              GError **error)
{
  gboolean is_shop = job->product == PP_PRODUCT_SHOP;
  gboolean is_sheet = !is_shop && n_cards > 0;
  double bleed = is_shop ? SHOP_BLEED : 0;
  cairo_rectangle_t cut = { bleed, bleed, SHOP_WIDTH, SHOP_HEIGHT };
  double width = is_sheet ? PP_DECK_COLUMNS * DECK_WIDTH : cut.width + 2 * bleed;
  double height = is_sheet ? PP_DECK_ROWS * DECK_HEIGHT : cut.height + 2 * bleed;
  g_autoptr (PpPress) press = pp_press_new (job->set);
  g_autoptr (cairo_t) cr =
      begin_image (width, height, fmin (1, fmin (most_width / width, most_height / height)));

  if (g_cancellable_set_error_if_cancelled (job->cancellable, error) ||
      !(is_sheet ? draw_deck_sheet (cr, press, job, cards, n_cards, error)
                 : draw_cell (cr, press, n_cards > 0 ? cards[0] : NULL, cut, bleed, error)) ||
      !pp_sink_finish (&(PpSink){ 0 }, cairo_status (cr), error))
    return NULL;

  return cairo_surface_reference (cairo_get_target (cr));
}

/* Cairo states no resolution, without which a shop may take the picture for a poster. */
static GBytes *
encode_png (cairo_surface_t *image, GError **error)
{
  static const char at_300_dpi[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
  const gssize header_size = 33;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (stream);
  PpSink sink = { stream };
  GString *png;

  if (!pp_sink_finish (&sink, cairo_surface_write_to_png_stream (image, pp_sink_write, &sink),
                       error))
    return NULL;

  png = g_string_new_len (g_memory_output_stream_get_data (memory),
                          (gssize) g_memory_output_stream_get_data_size (memory));

  return g_string_free_to_bytes (
      g_string_insert_len (png, header_size, at_300_dpi, sizeof at_300_dpi - 1));
}

GBytes *
pp_print_picture (const PpCard *const *cards, guint n_cards, gpointer data, GError **error)
{
  PpPrintJob *job = data;
  g_autoptr (cairo_surface_t) image = draw_picture (job, cards, n_cards, INFINITY, INFINITY, error);

  if (image == NULL)
    return NULL;

  g_atomic_int_inc (&job->n_done);

  return job->product == PP_PRODUCT_SHOP ? encode_png (image, error)
                                         : pp_print_encode_jpeg (image, error);
}

static cairo_surface_t *
preview_picture (const PpPrintJob *job, guint page, int width, int height, GError **error)
{
  g_autoptr (GPtrArray) distinct = pp_print_list_distinct (job->cards);
  guint first = MIN (page * count_a_picture (job), distinct->len);

  return draw_picture (job, (const PpCard *const *) distinct->pdata + first,
                       MIN (count_a_picture (job), distinct->len - first), width, height, error);
}

cairo_surface_t *
pp_print_draw_preview (PpPrintJob *job, guint page, int width, int height, GError **error)
{
  PpSheetPlan plan = pp_sheet_plan (&job->sheet);
  g_autoptr (PpPress) press = NULL;
  g_autoptr (cairo_t) cr = NULL;

  if (is_folder (job))
    return preview_picture (job, page, width, height, error);

  press = pp_press_new (job->set);
  cr = begin_image (plan.width, plan.height, fmin (width / plan.width, height / plan.height));

  return pp_print_page_draw (cr, press, job, page, error)
             ? cairo_surface_reference (cairo_get_target (cr))
             : NULL;
}
