/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <cairo.h>
#include <math.h>

#include "audio/pp-cues.h"
#include "audio/pp-music.h"
#include "audio/pp-reveal.h"
#include "ear.h"

/* Draws the waveform of every sound, over its spectrogram from 60 Hz to 15 kHz. */

enum
{
  COLUMNS = 6,
  WIDTH = 240,
  WAVE = 70,
  BANDS = 96,
  HEIGHT = WAVE + BANDS + 8
};

static void
draw_column (cairo_t *cr, const PpClip *clip, guint x)
{
  double time = ear_seconds (clip) * x / WIDTH;
  double peak = 0;

  for (guint i = clip->n_frames * x / WIDTH; i < clip->n_frames * (x + 1) / WIDTH; i++)
    peak = fmax (peak, fabsf (clip->frames[i].left));
  cairo_set_source_rgb (cr, 0.4, 0.8, 1);
  cairo_rectangle (cr, x, WAVE * (1 - peak) / 2, 1, WAVE * peak);
  cairo_fill (cr);

  for (guint band = 0; band < BANDS; band++)
    {
      double hertz = 60 * exp2 (band / 12.0);
      double tone = ear_tone (clip, time, fmin (16 / hertz, ear_seconds (clip) / 12), hertz);
      double heat = 2 * hertz < clip->rate ? 1 + log10 (tone + 1e-9) / 4 : 0;

      cairo_set_source_rgb (cr, 1.8 * heat, 2.2 * heat - 0.8, 0.4 * heat);
      cairo_rectangle (cr, x, WAVE + BANDS - band, 1, 1);
      cairo_fill (cr);
    }
}

static void
draw (cairo_t *cr, guint index, const char *name, PpClip *clip)
{
  g_autofree char *label = g_strdup_printf ("%s, %.1f s, %.0f dB", name, ear_seconds (clip),
                                            pp_clip_get_loudness (clip));
  guint row = index / COLUMNS;

  cairo_identity_matrix (cr);
  cairo_translate (cr, index % COLUMNS * (WIDTH + 8), row * HEIGHT);
  for (guint x = 0; x < WIDTH; x++)
    draw_column (cr, clip, x);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, 100, 12);
  cairo_show_text (cr, label);
  cairo_new_path (cr);
  pp_clip_free (clip);
}

int
main (int argc, char **argv)
{
  int rows = (PP_N_CUES + PP_N_RARITIES + PP_N_TUNES) / COLUMNS + 1;
  cairo_surface_t *sheet;
  cairo_status_t status;
  guint index = 0;
  cairo_t *cr;

  if (argc != 2)
    {
      g_printerr ("Usage: sound-sheet FILE.png\n");
      return 2;
    }

  sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, COLUMNS * (WIDTH + 8), rows * HEIGHT);
  cr = cairo_create (sheet);
  for (guint i = 0; i < PP_N_CUES; i++)
    draw (cr, index++, pp_cue_get_name (i), pp_cue_render (i));
  for (guint i = 0; i < PP_N_RARITIES; i++)
    draw (cr, index++, "chord", pp_chord_render (i));
  for (guint i = 0; i < PP_N_TUNES; i++)
    draw (cr, index++, "tune", pp_music_render (i));
  draw (cr, index, "tension", pp_tension_render (2));

  status = cairo_surface_write_to_png (sheet, argv[1]);
  if (status != CAIRO_STATUS_SUCCESS)
    g_printerr ("%s: %s\n", argv[1], cairo_status_to_string (status));
  cairo_destroy (cr);
  cairo_surface_destroy (sheet);

  return status != CAIRO_STATUS_SUCCESS;
}
