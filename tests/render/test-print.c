/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "core/cards/pp-neta.h"
#include "render/pp-paint.h"
#include "render/print/pp-print-io.h"
#include "render/print/pp-print-png.h"
#include "render/print/pp-print.h"

#define PIXELS_A_MM 5
#define MAX_DOTS 9

/* White, with a red dot above its middle, so that it shows which way up it is. */
static PpPicture *
make_picture (void)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 150, 210);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GBytes) jpeg = NULL;

  pp_paint_wash (cr, 0xffffff, 1);
  pp_paint_disc (cr, 75, 50, 8, 0xff0000, 1);
  jpeg = pp_print_encode_jpeg (image, NULL);

  return pp_picture_new (jpeg);
}

/* That picture is its back and the whole of each card. */
static PpSetDraft *
make_draft (guint n_cards)
{
  PpSetDraft *draft = pp_set_draft_new ("set", "Set");
  g_autoptr (PpPicture) picture = make_picture ();

  pp_picture_set (&draft->design.covers[PP_COVER_BACK].picture, picture);
  for (guint i = 0; i < n_cards; i++)
    {
      PpCardRow *row = pp_set_draft_add (draft, NULL, "Card", i % PP_N_RARITIES);

      pp_picture_set (&row->picture, picture);
      row->is_whole_card = TRUE;
    }
  pp_set_draft_fill_ids (draft, NULL);

  return draft;
}

static PpPrintJob
make_job (const PpSetDraft *draft, PpSheetOptions sheet)
{
  PpCardSet *set = pp_card_set_new (draft);

  return (PpPrintJob){ set, pp_print_run_list (&(PpPrintRun){ 0 }, set, NULL, NULL), sheet };
}

static GBytes *
print (PpPrintJob *job)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_assert_true (pp_print_pdf (stream, job, NULL));
  g_assert_cmpint (job->n_done, ==, pp_print_count_pages (job));
  g_output_stream_close (stream, NULL, NULL);

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

/* Returns: (transfer full): what one of Poppler's programs makes of @pdf */
static GBytes *
run_poppler (const char *command, GBytes *pdf)
{
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) words,
                         G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  GBytes *output = NULL;

  g_assert_no_error (error);
  g_subprocess_communicate (process, pdf, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (process));

  return output;
}

static guint
count_bytes (GBytes *bytes, const void *part, gsize length)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  guint count = 0;

  for (gsize at = 0; at + length <= size; at++)
    count += data[at] == *(const char *) part && memcmp (data + at, part, length) == 0;

  return count;
}

static guint
count_in (GBytes *bytes, const char *text)
{
  return count_bytes (bytes, text, strlen (text));
}

typedef struct
{
  double x, y; /* in millimetres */
  guint n_pixels;
} Dot;

static void
add_to_dot (Dot *dots, double x, double y)
{
  Dot *dot = dots;

  while (dot->n_pixels > 0 && hypot (dot->x - x, dot->y - y) > 20)
    g_assert_true (++dot < dots + MAX_DOTS);
  dot->n_pixels++;
  dot->x += (x - dot->x) / dot->n_pixels;
  dot->y += (y - dot->y) / dot->n_pixels;
}

static cairo_status_t
read_from (void *stream, guchar *data, guint length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == length ? CAIRO_STATUS_SUCCESS
                                                                          : CAIRO_STATUS_READ_ERROR;
}

/* By pdftocairo, since pdftoppm moves the edges of pictures to whole pixels. */
static void
find_dots (GBytes *pdf, guint page, Dot *dots)
{
  g_autofree char *command = g_strdup_printf ("pdftocairo -png -singlefile -r 127 -f %u - -", page);
  g_autoptr (GBytes) png = run_poppler (command, pdf);
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (png);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png_stream (read_from, input);
  const guint32 *pixel = (const guint32 *) cairo_image_surface_get_data (image);

  for (int y = 0; y < cairo_image_surface_get_height (image); y++)
    for (int x = 0; x < cairo_image_surface_get_width (image); x++, pixel++)
      if ((*pixel >> 16 & 0xff) > (*pixel >> 8 & 0xff) + 128)
        add_to_dot (dots, (x + 0.5) / PIXELS_A_MM, (y + 0.5) / PIXELS_A_MM);
}

static void
test_backs_meet_fronts (gconstpointer data)
{
  const PpSheetOptions *sheet = data;
  double width = sheet->paper == PP_PAPER_A4 ? 210 : 215.9;
  double height = sheet->paper == PP_PAPER_A4 ? 297 : 279.4;
  /* They leave the sheet lopsided, however the cards lie. */
  const guint n_cards = 5;
  g_autoptr (PpSetDraft) draft = make_draft (n_cards);
  g_auto (PpPrintJob) job = make_job (draft, *sheet);
  g_autoptr (GBytes) pdf = print (&job);
  Dot fronts[MAX_DOTS] = { 0 }, backs[MAX_DOTS] = { 0 };

  find_dots (pdf, 1, fronts);
  find_dots (pdf, 2, backs);
  g_assert_cmpuint (fronts[n_cards].n_pixels + backs[n_cards].n_pixels, ==, 0);
  for (guint i = 0; i < n_cards; i++)
    {
      double x = sheet->edge == PP_EDGE_LONG ? width - fronts[i].x : fronts[i].x;
      double y = sheet->edge == PP_EDGE_LONG ? fronts[i].y : height - fronts[i].y;
      double miss = INFINITY;

      g_assert_cmpuint (fronts[i].n_pixels, >, 0);
      for (guint j = 0; j < n_cards; j++)
        miss =
            fmin (miss, hypot (backs[j].x - sheet->offset_x - x, backs[j].y - sheet->offset_y - y));
      g_test_message ("Back %u is %.3f mm off", i, miss);
      g_assert_cmpfloat (miss, <, 0.2);
    }
}

static void
test_picture_is_held_once (void)
{
  /* More than the press remembers, framed and whole. */
  g_autoptr (PpSetDraft) draft = make_draft (40);
  g_autoptr (GBytes) jpeg = pp_picture_load (draft->design.covers[PP_COVER_BACK].picture, NULL);
  g_auto (PpPrintJob) job = { 0 };
  g_autoptr (GBytes) pdf = NULL;

  for (guint i = 0; i < 30; i++)
    ((PpCardRow *) draft->rows->pdata[i])->is_whole_card = FALSE;
  job = make_job (draft, (PpSheetOptions){ PP_PAPER_LETTER, PP_BACKS_DUPLEX, .bleed = 1 });
  pdf = print (&job);

  g_assert_cmpuint (count_in (pdf, "/MediaBox [ 0 0 612 792 ]"), ==, 10);
  g_assert_cmpuint (count_bytes (pdf, g_bytes_get_data (jpeg, NULL), g_bytes_get_size (jpeg)), ==,
                    1);
  g_assert_cmpuint (count_in (pdf, "/Subtype /Image"), ==, 1);
  g_assert_cmpuint (g_bytes_get_size (pdf), <, 40 * 30000);
}

static void
test_words_are_text (void)
{
  static const char *const words[] = { "山田", "<b>&amp;", "Скорость", "(12)", "ΠΡΙΣΜΑ", "Teich" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("set", "Set");
  PpCardRow *row = pp_set_draft_add (draft, "a", words[0], PP_RARITY_MYTHIC);
  g_auto (PpPrintJob) job = { 0 };
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GBytes) text = NULL;

  row->text = g_strdup (words[1]);
  draft->design.fields[draft->design.n_fields++].name = g_strdup (words[2]);
  row->fields[0] = g_strdup (words[3]);
  draft->design.tiers[PP_RARITY_MYTHIC].name = g_strdup (words[4]);
  draft->design.covers[PP_COVER_BACK].title = g_strdup (words[5]);
  draft->design.initials = PP_INITIALS_NONE;
  job = make_job (draft, (PpSheetOptions){ .backs = PP_BACKS_DUPLEX });
  for (PpFinish finish = PP_FINISH_INK; finish <= PP_FINISH_RETRO; finish++)
    g_ptr_array_add (job.cards, (gpointer) pp_card_in_finish (job.cards->pdata[0], finish));
  pdf = print (&job);
  text = run_poppler ("pdftotext -raw - -", pdf);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *upper = g_utf8_strup (words[i], -1);

      g_test_message ("%s", words[i]);
      g_assert_cmpuint (MAX (count_in (text, words[i]), count_in (text, upper)), ==, 3);
    }
}

static void
test_pdf_stops (void)
{
  g_autoptr (PpSetDraft) draft = make_draft (5);
  g_auto (PpPrintJob) job = make_job (draft, (PpSheetOptions){ 0 });
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) full = g_memory_output_stream_new (g_malloc (8), 8, NULL, g_free);
  g_autoptr (GError) error = NULL;

  g_assert_false (pp_print_pdf (full, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_clear_error (&error);

  job.n_done = 0;
  job.cancellable = g_cancellable_new ();
  g_cancellable_cancel (job.cancellable);
  g_assert_false (pp_print_pdf (stream, &job, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (job.n_done, ==, 0);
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
  /* With 3 mm of bleed the cards lie on their sides. */
  static const struct
  {
    const char *path;
    PpSheetOptions sheet;
  } duplexes[] = {
    { "/print/duplex/a4-long", { PP_PAPER_A4, PP_BACKS_DUPLEX, PP_EDGE_LONG } },
    { "/print/duplex/a4-short", { PP_PAPER_A4, PP_BACKS_DUPLEX, PP_EDGE_SHORT, .bleed = 3 } },
    { "/print/duplex/letter-long", { PP_PAPER_LETTER, PP_BACKS_DUPLEX, PP_EDGE_LONG, .bleed = 3 } },
    { "/print/duplex/letter-short", { PP_PAPER_LETTER, PP_BACKS_DUPLEX, PP_EDGE_SHORT, 1.5, -2 } },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (duplexes); i++)
    g_test_add_data_func (duplexes[i].path, &duplexes[i].sheet, test_backs_meet_fronts);
  g_test_add_func ("/print/picture-is-held-once", test_picture_is_held_once);
  g_test_add_func ("/print/words-are-text", test_words_are_text);
  g_test_add_func ("/print/pdf-stops", test_pdf_stops);
  g_test_add_func ("/print/neta-is-crisp", test_neta_is_crisp);

  return g_test_run ();
}
