/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The glyphs are in resources/fonts/. A text with a character that they lack is set by Pango
 * instead, unsmoothed, and is up to 12 pixels high. Texts are one line of UTF-8. Sizes are in art
 * pixels. */
typedef enum
{
  PP_PIXEL_FONT_SMALL, /* all in capitals */
  PP_PIXEL_FONT_BOLD,
} PpPixelFont;

/* Of a capital. Accents rise up to 3 above it, and tails hang up to 2 below. */
int pp_pixel_font_get_height (PpPixelFont font);

/* Whether @text needs no help from Pango. */
gboolean pp_pixel_font_covers (PpPixelFont font, const char *text);

int pp_pixel_font_measure (PpPixelFont font, const char *text);

/* Returns: (transfer full): at most @max_lines lines that fit, the last ending in “…” if some of
 * @text is left out */
GStrv pp_pixel_font_wrap (PpPixelFont font, const char *text, int max_width, guint max_lines);

/* These draw with the current source, unsmoothed at any scale. @y is the top of the capitals. */
void pp_pixel_font_draw (PpPixelFont font, cairo_t *cr, const char *text, int x, int y);
void
pp_pixel_font_draw_centered (PpPixelFont font, cairo_t *cr, const char *text, double middle, int y);

G_END_DECLS
