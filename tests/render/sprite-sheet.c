/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Draws every frame of the given sprite files: on light, on dark, and its foil. */

#include "render/pixel/pp-pixel-art.h"

#include <locale.h>
#include <stdlib.h>

#define SCALE 4
#define MARGIN 2
#define COLUMNS 2
#define PANELS 3

static gboolean
add_frames (GPtrArray *frames, const char *path, GError **error)
{
  g_autofree char *text = NULL;
  GPtrArray *more;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  more = pp_pixel_art_parse (text, error);
  if (more == NULL)
    return FALSE;

  g_ptr_array_extend_and_steal (frames, more);
  return TRUE;
}

static void
draw_foil (cairo_t *cr, const PpPixelArt *art, int left, int top)
{
  for (int y = 0; y < art->height; y++)
    for (int x = 0; x < art->width; x++)
      {
        int index = y * art->width + x;
        double grey = 0.15 + 0.85 * art->foil[index] / G_MAXUINT8;

        if (art->pixels[index] == 0)
          continue;

        cairo_set_source_rgb (cr, grey, grey, grey);
        cairo_rectangle (cr, left + x, top + y, 1, 1);
        cairo_fill (cr);
      }
}

static void
draw_panels (cairo_t *cr, const PpPixelArt *art, int left, int top, int width, int height)
{
  static const double grounds[PANELS][3] = { { 0.91, 0.86, 0.77 },
                                             { 0.14, 0.13, 0.25 },
                                             { 0, 0, 0 } };

  for (int i = 0; i < PANELS; i++, left += width)
    {
      int x = left + (width - art->width) / 2;
      int y = top + height - MARGIN - art->height;

      cairo_set_source_rgb (cr, grounds[i][0], grounds[i][1], grounds[i][2]);
      cairo_rectangle (cr, left, top, width, height);
      cairo_fill (cr);

      if (i == PANELS - 1)
        draw_foil (cr, art, x, y);
      else
        pp_pixel_art_paint (art, cr, x, y, 1);
    }
}

static cairo_status_t
write_sheet (const GPtrArray *frames, const char *path)
{
  int count = (int) frames->len;
  int rows = (count + COLUMNS - 1) / COLUMNS;
  int width = 0;
  int height = 0;
  cairo_surface_t *sheet;
  cairo_status_t status;
  cairo_t *cr;

  for (int i = 0; i < count; i++)
    {
      const PpPixelArt *art = frames->pdata[i];

      width = MAX (width, art->width + 2 * MARGIN);
      height = MAX (height, art->height + 2 * MARGIN);
    }

  sheet = cairo_image_surface_create (CAIRO_FORMAT_RGB24, COLUMNS * PANELS * width * SCALE,
                                      rows * height * SCALE);
  cr = cairo_create (sheet);
  cairo_scale (cr, SCALE, SCALE);
  for (int i = 0; i < count; i++)
    draw_panels (cr, frames->pdata[i], i % COLUMNS * PANELS * width, i / COLUMNS * height, width,
                 height);
  cairo_destroy (cr);

  status = cairo_surface_write_to_png (sheet, path);
  cairo_surface_destroy (sheet);
  return status;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) frames =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pp_pixel_art_free);
  g_autoptr (GError) error = NULL;
  cairo_status_t status;

  setlocale (LC_ALL, "");

  /* The suffix keeps a forgotten first argument from overwriting a sprite. */
  if (argc < 3 || !g_str_has_suffix (argv[1], ".png"))
    {
      g_printerr ("Usage: sprite-sheet SHEET.png SPRITE.txt…\n");
      return EXIT_FAILURE;
    }

  for (int i = 2; i < argc; i++)
    if (!add_frames (frames, argv[i], &error))
      {
        g_printerr ("%s: %s\n", argv[i], error->message);
        return EXIT_FAILURE;
      }

  status = write_sheet (frames, argv[1]);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_printerr ("%s: %s\n", argv[1], cairo_status_to_string (status));
      return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}
