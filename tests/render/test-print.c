/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/cards/pp-neta.h"
#include "core/pp-error.h"
#include "render/pp-paint.h"
#include "render/print/pp-print.h"

static PpCardSet *
make_set (guint n_cards)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("set", "Set");

  pp_set_draft_add (draft, NULL, "Gone", PP_RARITY_COMMON)->retired = TRUE;
  for (guint i = 0; i < n_cards; i++)
    pp_set_draft_add (draft, NULL, "Card", PP_RARITY_COMMON);
  pp_set_draft_fill_ids (draft, NULL);

  return pp_card_set_new (draft);
}

static guint
count_in (GOutputStream *stream, const char *text)
{
  const char *data = g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream));
  gsize size = g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream));
  gsize length = strlen (text);
  guint count = 0;

  for (gsize at = 0; at + length <= size; at++)
    count += memcmp (data + at, text, length) == 0;

  return count;
}

static void
test_pdf (void)
{
  g_autoptr (PpCardSet) set = make_set (10);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  PpPrintJob job = { set, PP_PAPER_LETTER };

  g_assert_true (pp_print_pdf (stream, &job, NULL));
  g_assert_cmpint (job.n_done, ==, 10);
  g_assert_cmpuint (pp_print_count_pages (set), ==, 2);
  g_assert_cmpuint (count_in (stream, "/MediaBox [ 0 0 612 792 ]"), ==, 2);
  g_assert_cmpuint (count_in (stream, "/Width 750"), ==, 10);
}

static void
test_pdf_of_one_card (void)
{
  g_autoptr (PpCardSet) set = make_set (PP_PRINT_MAX_CARDS + 1);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  const PpCard *retired = pp_card_in_finish (pp_card_set_get_card (set, 0), PP_FINISH_INK);

  g_assert_true (
      pp_print_pdf (stream, &(PpPrintJob){ set, PP_PAPER_LETTER, .card = retired }, NULL));
  g_assert_cmpuint (count_in (stream, "/MediaBox [ 0 0 612 792 ]"), ==, 1);
  g_assert_cmpuint (count_in (stream, "/Width 750"), ==, 1);
}

static void
test_pdf_stops (void)
{
  g_autoptr (PpCardSet) set = make_set (5);
  g_autoptr (PpCardSet) large = make_set (PP_PRINT_MAX_CARDS + 1);
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) full = g_memory_output_stream_new (g_malloc (8), 8, NULL, g_free);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  PpPrintJob job = { set, PP_PAPER_A4, cancellable };

  g_assert_false (pp_print_pdf (stream, &(PpPrintJob){ large }, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
  g_clear_error (&error);

  g_assert_false (pp_print_pdf (full, &(PpPrintJob){ set }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  g_assert_false (pp_print_pdf (stream, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (job.n_done, ==, 0);
}

static cairo_status_t
read_from (void *stream, guchar *data, guint length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

static void
test_neta_is_crisp (void)
{
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  g_autoptr (GInputStream) input = NULL;
  g_autoptr (GBytes) png = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  const guint32 *pixels;
  gsize width, n_blurred = 0, n_edges = 0;

  g_assert_true (pp_print_png (
      output, pp_card_set_get_of_tier (pp_neta_get_set (), PP_RARITY_LEGENDARY, 0), NULL));
  g_output_stream_close (output, NULL, NULL);
  png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output));
  input = g_memory_input_stream_new_from_bytes (png);
  image = cairo_image_surface_create_from_png_stream (read_from, input);
  pixels = (const guint32 *) cairo_image_surface_get_data (image);
  width = cairo_image_surface_get_width (image);

  for (gsize i = 1; i < width * cairo_image_surface_get_height (image); i++)
    if (pixels[i] != pixels[i - 1])
      {
        n_edges++;
        n_blurred += i % 10 != 0;
      }
  g_assert_cmpuint (width, >=, 750);
  g_assert_cmpuint (n_edges, >, 1000);
  g_assert_cmpuint (n_blurred, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/print/pdf", test_pdf);
  g_test_add_func ("/print/pdf-of-one-card", test_pdf_of_one_card);
  g_test_add_func ("/print/pdf-stops", test_pdf_stops);
  g_test_add_func ("/print/neta-is-crisp", test_neta_is_crisp);

  return g_test_run ();
}
