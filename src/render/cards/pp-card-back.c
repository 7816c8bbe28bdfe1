/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-back.h"

#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-pattern.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-whole-card.h"
#include "render/pp-legible.h"
#include "render/pp-paint.h"

#define NIGHT 0x0e0c2a
#define CREAM 0xfff4dc
#define OUR_BORDER 0x9c8cf0
#define OUR_PLATE 0x241a68
#define MIDDLE_X (PP_CARD_COLUMNS / 2.0)
#define MIDDLE_Y (PP_CARD_ROWS / 2.0)
#define BORDER 3.6
#define TITLE_WIDTH 50
#define TEXT_ZOOM 8 /* Pango rounds line heights */

static const PpCover *
get_cover (PpCardSet *set)
{
  return &pp_card_set_get_design (set)->covers[PP_COVER_BACK];
}

gboolean
pp_card_back_is_own (PpCardSet *set)
{
  const PpCover *cover = get_cover (set);

  return cover->picture != NULL || cover->pattern != PP_PATTERN_OURS || cover->title != NULL;
}

PpPicture *
pp_card_back_get_picture (PpCardSet *set)
{
  return get_cover (set)->picture;
}

/* It is set smaller rather than break a word. */
static PangoLayout *
fit_title (cairo_t *cr, const char *title)
{
  for (int size = 9; size > 4; size--)
    {
      g_autoptr (PangoLayout) layout = pp_paint_create_layout (cr, title, size * TEXT_ZOOM);
      int width, height;

      pango_layout_set_width (layout, TITLE_WIDTH * TEXT_ZOOM * PANGO_SCALE);
      pango_layout_get_pixel_size (layout, &width, &height);
      if (width <= TITLE_WIDTH * TEXT_ZOOM && height <= 22 * TEXT_ZOOM)
        return g_steal_pointer (&layout);
    }

  return pp_paint_fit_layout (cr, title, 4.4 * TEXT_ZOOM, TITLE_WIDTH * TEXT_ZOOM, 22 * TEXT_ZOOM);
}

/* The plate is in the middle, or at the foot, where it hides least of a picture. */
static void
draw_title (cairo_t *cr, const char *title, guint32 plate, gboolean is_low)
{
  g_autoptr (PangoLayout) layout = fit_title (cr, title);
  double width, height, top;
  int columns, rows;

  pango_layout_get_pixel_size (layout, &columns, &rows);
  width = MAX ((double) columns / TEXT_ZOOM + 10, 30);
  height = (double) rows / TEXT_ZOOM + 7;
  top = is_low ? PP_CARD_ROWS - 7 - height : MIDDLE_Y - height / 2;

  pp_paint_rounded_rect (cr, MIDDLE_X - width / 2, top, width, height, 4.4);
  pp_paint_fill (cr, plate, 1);
  pp_paint_rounded_rect (cr, MIDDLE_X - width / 2 + 1.4, top + 1.4, width - 2.8, height - 2.8, 3);
  pp_paint_stroke (cr, 0.5, CREAM, 0.9);

  cairo_translate (cr, MIDDLE_X - TITLE_WIDTH / 2.0, top + 3.5);
  cairo_scale (cr, 1.0 / TEXT_ZOOM, 1.0 / TEXT_ZOOM);
  pp_paint_set_color (cr, 0xffffff, 1);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_rosette (cairo_t *cr, guint32 color, guint32 deep)
{
  pp_paint_disc (cr, MIDDLE_X, MIDDLE_Y, 14, deep, 1);
  cairo_arc (cr, MIDDLE_X, MIDDLE_Y, 12.6, 0, 2 * G_PI);
  pp_paint_stroke (cr, 0.5, CREAM, 0.9);
  pp_paint_star (cr, MIDDLE_X, MIDDLE_Y, 8, 8.4, 4.4);
  pp_paint_fill (cr, pp_color_lift (color), 1);
  pp_paint_star (cr, MIDDLE_X, MIDDLE_Y, 4, 10.8, 2.8);
  pp_paint_fill (cr, CREAM, 1);
}

static void
trace_field (cairo_t *cr)
{
  pp_paint_rounded_rect (cr, BORDER, BORDER, PP_CARD_COLUMNS - 2 * BORDER,
                         PP_CARD_ROWS - 2 * BORDER, 2.4);
}

/* A pale margin, as playing cards have, hides a cut that is a little off. */
static void
draw_pattern (cairo_t *cr, const PpCover *cover, guint32 deep)
{
  guint32 color = pp_pattern_get_color (cover);

  pp_paint_set_color (cr, pp_color_mix (CREAM, color, 0.12), 1);
  cairo_fill (cr);

  cairo_save (cr);
  trace_field (cr);
  cairo_clip (cr);
  cairo_translate (cr, MIDDLE_X, MIDDLE_Y);
  pp_pattern_paint (cr, cover->pattern, color);
  cairo_restore (cr);

  trace_field (cr);
  pp_paint_stroke (cr, 1, deep, 1);
  if (cover->title == NULL && cover->picture == NULL)
    draw_rosette (cr, color, deep);
}

static void
draw_picture (cairo_t *cr, cairo_surface_t *photo, cairo_extend_t extend)
{
  pp_paint_set_color (cr, NIGHT, 1);
  if (cairo_surface_get_content (photo) != CAIRO_CONTENT_COLOR)
    cairo_fill_preserve (cr);
  pp_photo_set_source (cr, photo, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  cairo_pattern_set_extend (cairo_get_source (cr), extend);
  cairo_fill (cr);
}

void
pp_card_back_draw (cairo_t *cr, PpCardSet *set, cairo_surface_t *photo, double bleed)
{
  const PpCover *cover = get_cover (set);
  gboolean is_ours = cover->pattern == PP_PATTERN_OURS && cover->picture == NULL;
  guint32 deep = pp_color_mix (pp_color_deepen (pp_pattern_get_color (cover)), NIGHT, 0.45);

  cairo_save (cr);
  if (bleed > 0)
    cairo_rectangle (cr, -bleed, -bleed, PP_CARD_COLUMNS + 2 * bleed, PP_CARD_ROWS + 2 * bleed);
  else if (!is_ours)
    pp_whole_card_trace (cr, 0);

  if (is_ours)
    {
      pp_paint_fill (cr, OUR_BORDER, 1);
      pp_card_frame_vector.draw_back (cr);
      /* The title takes the place of the star. */
      if (cover->title != NULL)
        pp_paint_disc (cr, MIDDLE_X, MIDDLE_Y, 16.2, OUR_PLATE, 1);
    }
  else if (cover->picture != NULL && photo != NULL)
    {
      draw_picture (cr, photo, CAIRO_EXTEND_REFLECT);
      /* Viewers and printers tile a reflection loosely, which will do for the bleed alone. */
      if (bleed > 0)
        {
          cairo_rectangle (cr, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
          draw_picture (cr, photo, CAIRO_EXTEND_NONE);
        }
    }
  else
    draw_pattern (cr, cover, deep);

  if (cover->title != NULL)
    draw_title (cr, cover->title,
                cover->picture != NULL ? NIGHT
                : is_ours              ? OUR_PLATE
                                       : deep,
                cover->picture != NULL);
  cairo_restore (cr);
}
