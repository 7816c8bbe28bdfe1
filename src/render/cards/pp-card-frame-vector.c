/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-field-panel.h"
#include "render/pp-legible.h"
#include "render/pp-paint.h"

#define INK 0x0e0c2a
#define GOLD 0xffcf5c
#define MIDDLE (PP_CARD_COLUMNS / 2.0)
#define CORNER 5.5
#define BORDER 3.0
#define THIN_BORDER 2.1

#define TEXT_WIDTH 62
#define TEXT_BOTTOM 97.05
#define TEXT_ZOOM 8 /* Pango rounds line heights, so text is laid out larger than it is drawn */

#define WINDOW_HEIGHT 60
#define TEXT_ROOM 19.5 /* below a window of that height */
#define MOST_RISE 20   /* what the window gives up to a long text */

#define MOST_RISE_FOR_FIELDS 27
#define FIELDS_LEAST_ROOM 25
#define FIELDS_MARGIN 0.9 /* below them */
#define FIELDS_SPACE 2.2  /* above and below, together */

/* Text is set smaller than these only once the window has no more to give. */
#define NAME_LEAST_SIZE 4.2
#define LINE_LEAST_SIZE 2.9

#define NAME_LEAST_ROOM 8.6
#define LINE_SIZE 3.6

typedef struct
{
  int n_corners;
  struct
  {
    double x, y;
  } corners[10];
} Gem;

/* Round, triangle, diamond, shield, crown and star, as on the pixel-art cards. */
static const Gem gems[PP_N_RARITIES] = {
  { 0, { { 0, 0 } } },
  { 3, { { 0, -5.6 }, { 5.6, 4.2 }, { -5.6, 4.2 } } },
  { 4, { { 0, -6 }, { 5.2, 0 }, { 0, 6 }, { -5.2, 0 } } },
  { 5, { { -4.6, -4.6 }, { 4.6, -4.6 }, { 4.6, 1.6 }, { 0, 5.8 }, { -4.6, 1.6 } } },
  { 7,
    { { 0, -5.6 },
      { 2.4, -1.4 },
      { 5.8, -3.8 },
      { 4.4, 4.4 },
      { -4.4, 4.4 },
      { -5.8, -3.8 },
      { -2.4, -1.4 } } },
  { 10,
    { { 0, -6.2 },
      { 1.9, -2.4 },
      { 6.1, -1.8 },
      { 3.1, 1.2 },
      { 3.8, 5.4 },
      { 0, 3.4 },
      { -3.8, 5.4 },
      { -3.1, 1.2 },
      { -6.1, -1.8 },
      { -1.9, -2.4 } } },
};

static void
trace_inset (cairo_t *cr, double inset)
{
  pp_paint_rounded_rect (cr, inset, inset, PP_CARD_COLUMNS - 2 * inset, PP_CARD_ROWS - 2 * inset,
                         MAX (CORNER - inset, 1.5));
}

static void
set_metal (cairo_t *cr, guint32 color)
{
  static const double lights[] = { 0.65, 0.05, -0.25, 0.5, 0, -0.35, 0.3, -0.2 };
  int last = G_N_ELEMENTS (lights) - 1;
  g_autoptr (cairo_pattern_t) metal =
      cairo_pattern_create_linear (0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);

  for (int i = 0; i <= last; i++)
    pp_paint_add_stop (metal, (double) i / last,
                       pp_color_mix (color, lights[i] > 0 ? 0xffffff : 0x301040, fabs (lights[i])),
                       1);
  cairo_set_source (cr, metal);
}

static void
stroke (cairo_t *cr, guint32 color, double alpha, double width)
{
  pp_paint_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
fill_border (cairo_t *cr)
{
  trace_inset (cr, BORDER / 2);
  cairo_set_line_width (cr, BORDER);
  cairo_stroke (cr);
}

/* On paper the metal runs on past the edge, where a glint would show up a stray cut. */
static void
draw_border (cairo_t *cr, guint32 color, gboolean is_printed)
{
  set_metal (cr, color);
  fill_border (cr);
  trace_inset (cr, 0.25);
  stroke (cr, 0xffffff, is_printed ? 0 : 0.45, 0.5);
  trace_inset (cr, BORDER);
  stroke (cr, INK, 0.8, 0.5);
}

static PangoLayout *
fit_text (cairo_t *cr, const char *text, double size, double room)
{
  return pp_paint_fit_layout (cr, text, size * TEXT_ZOOM, TEXT_WIDTH * TEXT_ZOOM, room * TEXT_ZOOM);
}

static double
measure_height (PangoLayout *layout)
{
  int height = 0;

  if (layout != NULL)
    pango_layout_get_pixel_size (layout, NULL, &height);

  return (double) height / TEXT_ZOOM;
}

/* The heights that a name and a line need in order to be read with ease. */
typedef struct
{
  double name;
  double line;
} Needs;

static Needs
measure_needs (cairo_t *cr, const char *name, const char *line)
{
  g_autoptr (PangoLayout) title = fit_text (cr, name, NAME_LEAST_SIZE, INFINITY);
  g_autoptr (PangoLayout) note =
      line != NULL ? fit_text (cr, line, LINE_LEAST_SIZE, INFINITY) : NULL;

  return (Needs){ fmax (measure_height (title), NAME_LEAST_ROOM), measure_height (note) };
}

/* Returns: (nullable) */
static PpFieldPanel *
fit_fields (cairo_t *cr, const PpCard *card, Needs needs)
{
  double room = TEXT_ROOM + MOST_RISE_FOR_FIELDS - FIELDS_SPACE - needs.name - needs.line;

  return pp_field_panel_new (cr, card, CLAMP (room, FIELDS_LEAST_ROOM, PP_FIELD_PANEL_MOST_HEIGHT));
}

static double
measure_fields (const PpFieldPanel *fields)
{
  return fields != NULL ? pp_field_panel_get_height (fields) + FIELDS_SPACE : 0;
}

static int
measure_rise (const PpCard *card, const char *line)
{
  g_autoptr (cairo_surface_t) nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  g_autoptr (cairo_t) cr = cairo_create (nothing);
  Needs needs = measure_needs (cr, card->name, line);
  g_autoptr (PpFieldPanel) fields = fit_fields (cr, card, needs);
  int rise = (int) ceil (needs.name + needs.line + measure_fields (fields) - TEXT_ROOM);

  return CLAMP (rise, 0, fields != NULL ? MOST_RISE_FOR_FIELDS : MOST_RISE);
}

static cairo_rectangle_int_t
find_window (const PpCard *card, const char *line)
{
  int rise = card != NULL ? measure_rise (card, line) : 0;

  return (cairo_rectangle_int_t){ 5, 15, 65, WINDOW_HEIGHT - rise };
}

/* A name is set a little smaller rather than on more lines. */
static PangoLayout *
fit_name (cairo_t *cr, const char *name, double room)
{
  static const struct
  {
    double size;
    int lines;
  } fits[] = { { 8.6, 1 }, { 7.4, 1 }, { 7, 2 }, { 6, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (fits); i++)
    {
      g_autoptr (PangoLayout) layout = fit_text (cr, name, fits[i].size, INFINITY);

      if (pango_layout_get_line_count (layout) <= fits[i].lines && measure_height (layout) <= room)
        return g_steal_pointer (&layout);
    }

  return fit_text (cr, name, 5, room);
}

/* It has what the name does not need, or its share if there is too little for both. */
static PangoLayout *
fit_line (cairo_t *cr, const char *line, Needs needs, double room)
{
  double name_room = fmin (needs.name, room * needs.name / (needs.name + needs.line));

  return fit_text (cr, line, LINE_SIZE, room - name_room);
}

static void
show_text (cairo_t *cr, PangoLayout *layout, guint32 color, double x, double y)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, 1.0 / TEXT_ZOOM, 1.0 / TEXT_ZOOM);
  pp_paint_set_color (cr, color, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
}

static void
draw_caption (cairo_t *cr,
              const PpCard *card,
              const char *line,
              guint32 name_color,
              guint32 line_color,
              double room)
{
  Needs needs = measure_needs (cr, card->name, line);
  g_autoptr (PpFieldPanel) fields = fit_fields (cr, card, needs);
  double word_room = room - measure_fields (fields);
  g_autoptr (PangoLayout) note = line != NULL ? fit_line (cr, line, needs, word_room) : NULL;
  g_autoptr (PangoLayout) title = fit_name (cr, card->name, word_room - measure_height (note));
  double top =
      TEXT_BOTTOM - room + (word_room - measure_height (title) - measure_height (note)) / 2;

  /* Stacked accents can reach any distance from their line. */
  cairo_save (cr);
  cairo_rectangle (cr, BORDER, TEXT_BOTTOM - room - 1.75, PP_CARD_COLUMNS - 2 * BORDER, room + 3.5);
  cairo_clip (cr);
  show_text (cr, title, name_color, MIDDLE - TEXT_WIDTH / 2.0, top);
  if (note != NULL)
    show_text (cr, note, line_color, MIDDLE - TEXT_WIDTH / 2.0, top + measure_height (title));
  if (fields != NULL)
    pp_field_panel_draw (fields, cr, MIDDLE - PP_FIELD_PANEL_WIDTH / 2,
                         TEXT_BOTTOM - FIELDS_MARGIN - pp_field_panel_get_height (fields),
                         name_color, line_color);
  cairo_restore (cr);
}

static void
draw_heading (cairo_t *cr, guint32 color)
{
  for (int i = -1; i <= 1; i++)
    {
      cairo_move_to (cr, 16.5 + 2.5 * ABS (i), 8.8 + 1.7 * i);
      cairo_line_to (cr, 56.5 - 2.5 * ABS (i), 8.8 + 1.7 * i);
    }
  stroke (cr, color, 0.5, 0.45);
}

static void
draw_tier (cairo_t *cr, const PpCard *card, guint32 color, double y)
{
  g_autofree char *tier = g_utf8_strup (pp_card_set_get_tier_label (card->set, card->rarity), -1);
  g_autoptr (PangoLayout) layout = fit_text (cr, tier, 3.5, 5.4);
  gboolean is_dark = pp_color_is_dark (color);
  double width;
  int pixels;

  pango_layout_get_pixel_size (layout, &pixels, NULL);
  width = (double) pixels / TEXT_ZOOM + 7;
  pp_paint_rounded_rect (cr, MIDDLE - width / 2, y - 2.7, width, 5.4, 2.7);
  pp_paint_set_gradient (cr, 0, y - 3, pp_color_mix (color, 0xffffff, is_dark ? 0.12 : 0.6), 0,
                         y + 2, color);
  cairo_fill_preserve (cr);
  stroke (cr, is_dark ? 0xffffff : INK, 0.8, 0.4);
  show_text (cr, layout, is_dark ? 0xffffff : INK, MIDDLE - TEXT_WIDTH / 2.0,
             y - measure_height (layout) / 2);
}

static void
draw_plain_body (cairo_t *cr, guint32 color)
{
  pp_paint_set_gradient (cr, 0, 68, pp_color_mix (INK, color, 0.1), 0, PP_CARD_ROWS,
                         pp_color_mix (INK, color, 0.34));
  trace_inset (cr, 1);
  cairo_fill (cr);

  for (int side = -1; side <= 1; side += 2)
    for (int ring = 1; ring <= 7; ring++)
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, MIDDLE + side * (MIDDLE - BORDER), PP_CARD_ROWS - BORDER, 3.2 * ring,
                   side < 0 ? -G_PI_2 : G_PI, side < 0 ? 0 : 3 * G_PI_2);
      }
  stroke (cr, color, 0.14, 0.35);
  draw_heading (cr, pp_color_lift (color));
}

static double
measure_room (const cairo_rectangle_int_t *window)
{
  return TEXT_ROOM + WINDOW_HEIGHT - window->height;
}

void
pp_card_frame_vector_draw_words (cairo_t *cr,
                                 const PpCardStage *stage,
                                 const char *line,
                                 const cairo_rectangle_int_t *window)
{
  const PpCard *card = stage->card;
  const PpCardStyle *style = stage->style;
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);

  if (style->draw_body != NULL)
    draw_caption (cr, card, line, style->text_color, style->text_color, measure_room (window));
  else
    draw_caption (cr, card, line, 0xffffff, pp_color_mix (color, 0xffffff, 0.65),
                  measure_room (window));
}

void
pp_card_frame_vector_paint_metal (cairo_t *cr, const PpCard *card)
{
  set_metal (cr, pp_card_set_get_tier_color (card->set, card->rarity));
  cairo_paint (cr);
}

static void
draw_body (cairo_t *cr,
           const PpCardStage *stage,
           const char *line,
           const cairo_rectangle_int_t *window)
{
  const PpCard *card = stage->card;
  const PpCardStyle *style = stage->style;
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);

  if (style->draw_body != NULL)
    {
      cairo_save (cr);
      /* By whole pixels, which is quick. The border and the window's line hide its edges. */
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
      cairo_rectangle (cr, 2, 2, PP_CARD_COLUMNS - 4, PP_CARD_ROWS - 4);
      cairo_rectangle (cr, window->x + window->width - 1, window->y + 1, 2 - window->width,
                       window->height - 2);
      cairo_clip (cr);
      cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
      style->draw_body (cr, stage);
      cairo_restore (cr);
    }
  else
    draw_plain_body (cr, color);
  if (!stage->is_printed)
    pp_card_frame_vector_draw_words (cr, stage, line, window);
  draw_border (cr, color, stage->is_printed);

  pp_paint_rounded_rect (cr, window->x, window->y, window->width, window->height, 2.5);
  if (!stage->is_printed)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
      cairo_fill_preserve (cr);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }
  stroke (cr, pp_color_mix (color, 0xffffff, 0.5), 1, 0.8);
}

static void
fill_thin_border (cairo_t *cr)
{
  trace_inset (cr, THIN_BORDER / 2);
  cairo_set_line_width (cr, THIN_BORDER);
  cairo_stroke (cr);
}

static void
draw_overlay (cairo_t *cr,
              const PpCard *card,
              const char *line,
              const cairo_rectangle_int_t *window)
{
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);
  guint32 dusk = pp_color_mix (INK, color, 0.14);
  double top = window->y + window->height - 8;
  double depth = PP_CARD_ROWS - 2 - top;
  g_autoptr (cairo_pattern_t) shade = cairo_pattern_create_linear (0, top, 0, PP_CARD_ROWS - 2);

  /* Dark enough under the name for white to be read over a white picture. */
  pp_paint_add_stop (shade, 0, dusk, 0);
  pp_paint_add_stop (shade, 5 / depth, dusk, 0.14);
  pp_paint_add_stop (shade, 13.7 / depth, dusk, 0.64);
  pp_paint_add_stop (shade, 1, dusk, 0.92);
  cairo_set_source (cr, shade);
  cairo_rectangle (cr, 1.8, top, PP_CARD_COLUMNS - 3.6, PP_CARD_ROWS - 1.8 - top);
  cairo_fill (cr);
  draw_caption (cr, card, line, 0xffffff, pp_color_mix (color, 0xffffff, 0.8),
                measure_room (window));

  set_metal (cr, color);
  fill_thin_border (cr);
  trace_inset (cr, THIN_BORDER);
  stroke (cr, INK, 0.55, 0.3);
}

static void
trace_gem (cairo_t *cr, const Gem *gem, double size)
{
  if (gem->n_corners == 0)
    cairo_arc (cr, 0, 0, 4.8 * size, 0, 2 * G_PI);
  for (int i = 0; i < gem->n_corners; i++)
    cairo_line_to (cr, gem->corners[i].x * size, gem->corners[i].y * size);
  cairo_close_path (cr);
}

static void
draw_gem (cairo_t *cr, const Gem *gem, guint32 color)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  trace_gem (cr, gem, 1);
  stroke (cr, INK, 1, 2.4);
  trace_gem (cr, gem, 1);
  pp_paint_set_gradient (cr, -4, -4, pp_color_mix (color, 0xffffff, 0.7), 4, 4,
                         pp_color_mix (color, INK, 0.4));
  cairo_fill (cr);

  for (int i = 0; i < gem->n_corners; i++)
    {
      int next = (i + 1) % gem->n_corners;

      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, gem->corners[i].x, gem->corners[i].y);
      cairo_line_to (cr, gem->corners[next].x, gem->corners[next].y);
      pp_paint_set_color (cr, i % 2 == 0 ? INK : 0xffffff, 0.18);
      cairo_fill (cr);
    }

  trace_gem (cr, gem, 0.52);
  pp_paint_set_gradient (cr, -2, -2, color, 2.5, 2.5, pp_color_mix (color, 0xffffff, 0.8));
  cairo_fill (cr);
  trace_gem (cr, gem, 1);
  stroke (cr, 0xffffff, 0.9, 0.5);
}

static void
draw_pips (cairo_t *cr, int count, guint32 color)
{
  double width = 5.6 * count + 3;

  pp_paint_rounded_rect (cr, MIDDLE - width / 2, 97.4, width, 7, 3.5);
  pp_paint_set_color (cr, INK, 1);
  cairo_fill_preserve (cr);
  stroke (cr, color, 1, 0.5);
  for (int i = 0; i < count; i++)
    pp_paint_star (cr, MIDDLE + 5.6 * (i - (count - 1) / 2.0), 100.9, 4, 2.3, 1.35);
  pp_paint_set_color (cr, pp_color_mix (color, 0xffffff, 0.75), 1);
  cairo_fill (cr);
}

/* It hides where the subject ends. */
static void
draw_sill (cairo_t *cr, const PpCard *card, guint32 color, const cairo_rectangle_int_t *window)
{
  pp_paint_rounded_rect (cr, 1.5, window->y + window->height - 1.4, PP_CARD_COLUMNS - 3, 2.4, 1.2);
  set_metal (cr, color);
  cairo_fill_preserve (cr);
  stroke (cr, INK, 0.7, 0.35);

  if (!pp_card_set_get_design (card->set)->hides_tier)
    draw_tier (cr, card, color, window->y + window->height - 0.2);
}

static void
draw_marks (cairo_t *cr, const PpCardStage *stage, const cairo_rectangle_int_t *window)
{
  const PpCard *card = stage->card;
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);

  if (!stage->style->fills_card)
    draw_sill (cr, card, color, window);
  draw_pips (cr, (int) card->rarity + 1, pp_color_lift (color));
  cairo_translate (cr, 8, 8);
  draw_gem (cr, &gems[card->rarity], color);
}

static void
draw_medal (cairo_t *cr, double x, double y)
{
  pp_paint_glow (cr, x, y, 34, 0xff66c4, 0.7);
  for (int i = 0; i < 24; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, x + 9 * cos (i * G_PI / 12), y + 9 * sin (i * G_PI / 12), 18, 0, 2 * G_PI);
    }
  stroke (cr, GOLD, 0.55, 0.25);

  cairo_arc (cr, x, y, 17, 0, 2 * G_PI);
  pp_paint_set_gradient (cr, 0, y - 17, 0x34207c, 0, y + 17, INK);
  cairo_fill_preserve (cr);
  set_metal (cr, GOLD);
  cairo_set_line_width (cr, 1.6);
  cairo_stroke (cr);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, 2, 2);
  draw_gem (cr, &gems[PP_RARITY_MYTHIC], GOLD);
  cairo_restore (cr);
}

static void
draw_back (cairo_t *cr)
{
  double middle = PP_CARD_ROWS / 2.0;

  cairo_save (cr);
  trace_inset (cr, 1);
  cairo_clip (cr);
  pp_paint_set_gradient (cr, 0, 0, 0x3c2496, PP_CARD_COLUMNS, PP_CARD_ROWS, 0x14124a);
  cairo_paint (cr);
  for (int i = 0; i < 18; i++)
    {
      cairo_move_to (cr, MIDDLE, middle);
      cairo_arc (cr, MIDDLE, middle, 70, (i - 0.25) * G_PI / 9, (i + 0.25) * G_PI / 9);
    }
  pp_paint_set_color (cr, 0xffffff, 0.06);
  cairo_fill (cr);
  draw_medal (cr, MIDDLE, middle);
  cairo_restore (cr);

  draw_border (cr, 0x9c8cf0, FALSE);
  trace_inset (cr, 5.5);
  stroke (cr, GOLD, 0.8, 0.4);
  pp_paint_set_color (cr, GOLD, 1);
  for (int i = 0; i < 4; i++)
    pp_paint_star (cr, i % 2 ? 11 : PP_CARD_COLUMNS - 11, i < 2 ? 11 : PP_CARD_ROWS - 11, 4, 3,
                   0.9);
  cairo_fill (cr);
  pp_paint_text (cr, "PACK", MIDDLE, 17, 8, 40);
  pp_paint_text (cr, "PARTY", MIDDLE, PP_CARD_ROWS - 17, 8, 40);
}

static void
draw_sparkle (cairo_t *cr, double x, double y, double reach)
{
  pp_paint_star (cr, x, y, 4, reach * 1.35, reach * 0.3);
  cairo_fill (cr);
}

const PpCardFrame pp_card_frame_vector = {
  .find_window = find_window,
  .draw_body = draw_body,
  .draw_marks = draw_marks,
  .fill_border = fill_border,
  .draw_overlay = draw_overlay,
  .fill_thin_border = fill_thin_border,
  .draw_back = draw_back,
  .draw_sparkle = draw_sparkle,
};
