/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-wrapper.h"

#include <glib/gi18n.h>

#include <math.h>

#include "render/cards/pp-pattern.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-wrapper-collector.h"
#include "render/cards/pp-wrapper-emblems.h"
#include "render/cards/pp-wrapper-neta.h"
#include "render/pp-legible.h"

/* Foil is drawn in these units. */
#define WIDTH 100.0
#define HEIGHT (WIDTH * PP_WRAPPER_ASPECT)
#define MIDDLE (WIDTH / 2)
#define SEAL 11.0
#define TEAR (HEIGHT * PP_WRAPPER_TEAR_LINE)
#define EMBLEM_Y 66
#define TEETH 20

#define GOLD 0xffd45c

typedef struct
{
  guint32 light;
  guint32 dark;
  guint32 title;
} Colors;

typedef struct
{
  const char *pack_id;
  PpEmblemFunc draw_emblem;
  Colors colors;      /* none where they are the set's */
  gboolean is_deluxe; /* its emblem is the whole print, between gold seals */
} Look;

static const Look looks[] = {
  { "starter", pp_emblem_draw_rocket, { 0x35e6c0, 0x075a8c, 0xffe45c } },
  { "pro", pp_emblem_draw_trophy, { 0x3fa4ff, 0x1a1c9c, 0x8fe6ff } },
  { "mythic-burst", pp_emblem_draw_crystal, { 0xff4fc0, 0x44109c, 0x7ff0ff } },
  { "legend-storm", pp_emblem_draw_storm, { 0xffa229, 0xa8102e, 0xffd21f } },
  { "vault-breaker", pp_emblem_draw_vault, { 0x5a4aa8, 0x0e0b26, 0xffb62e } },
  { "island", pp_emblem_draw_island, { 0x5fd8ff, 0x1248a8, 0xb6ff7a } },
  { "collector", pp_collector_wrapper_draw, { 0xffffff, 0x08060e, GOLD }, TRUE },
  { "booster", pp_emblem_draw_best_card },
};

static const Colors set_colors[] = {
  { 0x7be04a, 0x07604a, 0xfff06a }, { 0xff6a5c, 0x7a0c48, 0xffd98a },
  { 0x38d6ff, 0x2a1c9c, 0xff9fe0 }, { 0xb874ff, 0x2a1078, 0x8fffd8 },
  { 0xffc93c, 0xb03a10, 0xfff0a0 }, { 0xff86b8, 0x5a2090, 0xffe45c },
  { 0x2ad8c8, 0x12306a, 0xffb066 },
};

/* A set's own wrapper is its booster's. Other packs are told apart by theirs. */
static const PpCover *
find_cover (PpPack pack, PpCardSet *set)
{
  static const PpCover ours = { 0 };

  return pack.type->kind == PP_PACK_BOOSTER
             ? &pp_card_set_get_design (set)->covers[PP_COVER_WRAPPER]
             : &ours;
}

static Colors
find_own_colors (const PpCover *cover)
{
  guint32 color = cover->picture != NULL ? 0x8088a0 : pp_pattern_get_color (cover);

  return (Colors){ color, pp_color_mix (pp_color_deepen (color), PP_WRAPPER_INK, 0.3),
                   pp_color_mix (pp_color_lift (color), 0xffffff, 0.6) };
}

static Look
find_look (PpPack pack, PpCardSet *set)
{
  const PpCover *cover = find_cover (pack, set);
  Look look = looks[G_N_ELEMENTS (looks) - 1];

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++)
    if (g_str_equal (looks[i].pack_id, pack.type->id))
      look = looks[i];
  if (cover->picture != NULL || cover->pattern != PP_PATTERN_OURS)
    look.colors = find_own_colors (cover);
  else if (look.colors.light == 0)
    look.colors = set_colors[g_str_hash (pp_card_set_get_id (set)) % G_N_ELEMENTS (set_colors)];
  if (pack.boosted)
    look.colors.title = GOLD;

  return look;
}

/* Saw teeth at the ends, a notch to tear from, and sides drawn in by the cards inside. */
static void
trace_outline (cairo_t *cr)
{
  for (int i = 0; i <= 2 * TEETH; i++)
    cairo_line_to (cr, i * WIDTH / (2 * TEETH), i % 2 == 0 ? 2.4 : 0);
  cairo_line_to (cr, WIDTH, SEAL);
  cairo_curve_to (cr, WIDTH - 3, SEAL + 8, WIDTH - 2, 50, WIDTH - 2, HEIGHT / 2);
  cairo_curve_to (cr, WIDTH - 2, HEIGHT - 50, WIDTH - 3, HEIGHT - SEAL - 8, WIDTH, HEIGHT - SEAL);

  for (int i = 2 * TEETH; i >= 0; i--)
    cairo_line_to (cr, i * WIDTH / (2 * TEETH), HEIGHT - (i % 2 == 0 ? 2.4 : 0));
  cairo_line_to (cr, 0, HEIGHT - SEAL);
  cairo_curve_to (cr, 3, HEIGHT - SEAL - 8, 2, HEIGHT - 50, 2, HEIGHT / 2);
  cairo_line_to (cr, 1.6, TEAR + 2);
  cairo_line_to (cr, 5, TEAR);
  cairo_line_to (cr, 1.3, TEAR - 2);
  cairo_line_to (cr, 0, SEAL);
  cairo_close_path (cr);
}

static void
draw_ground (cairo_t *cr, const Colors *colors, guint32 rays)
{
  PpRandom random = pp_random_from_seed (colors->dark);

  pp_paint_set_color (cr, colors->dark, 1);
  cairo_paint (cr);
  pp_paint_glow (cr, MIDDLE, EMBLEM_Y - 6, 125, colors->light, 1);

  for (int i = 0; i < 16; i++)
    {
      cairo_move_to (cr, MIDDLE, EMBLEM_Y);
      cairo_arc (cr, MIDDLE, EMBLEM_Y, HEIGHT, i * G_PI / 8, (i + 0.45) * G_PI / 8);
    }
  pp_paint_set_color (cr, rays, rays == GOLD ? 0.5 : 0.12);
  cairo_fill (cr);
  pp_paint_glow (cr, MIDDLE, EMBLEM_Y, 56, 0xffffff, 0.55);

  for (int i = 0; i < 26; i++)
    {
      double x = 5 + pp_random_below (&random, 90);
      double y = TEAR + 4 + pp_random_below (&random, 84);
      double size = i < 7 ? 3.4 : 1.3;

      pp_paint_star (cr, x, y, 4, size, size / 4);
    }
  pp_paint_set_color (cr, 0xffffff, 0.85);
  cairo_fill (cr);
}

static void
draw_pattern (cairo_t *cr, const PpCover *cover)
{
  cairo_save (cr);
  cairo_translate (cr, MIDDLE, EMBLEM_Y);
  pp_pattern_paint (cr, cover->pattern, pp_pattern_get_color (cover));
  cairo_restore (cr);
  pp_paint_glow (cr, MIDDLE, EMBLEM_Y, 56, 0xffffff, 0.45);
}

/* Between the seals, the wrapper has the shape of a card. */
static void
draw_picture (cairo_t *cr, cairo_surface_t *photo, const Colors *colors)
{
  pp_paint_wash (cr, colors->dark, 1);
  if (photo == NULL)
    return;

  pp_photo_set_source (cr, photo, 0, SEAL - 1, WIDTH, HEIGHT - 2 * SEAL + 2);
  cairo_paint (cr);
}

static void
draw_emblem (cairo_t *cr, const Look *look, PpCardSet *set, cairo_surface_t *photo, double zoom)
{
  g_autoptr (cairo_surface_t) subject =
      pp_photo_cut_subject (photo, pp_emblem_find_best_card (set));

  cairo_save (cr);
  cairo_translate (cr, MIDDLE, EMBLEM_Y);
  cairo_scale (cr, zoom, zoom);
  look->draw_emblem (cr, set);
  if (subject != NULL)
    pp_emblem_draw_photo (cr, subject);
  cairo_restore (cr);
}

/* The dark sweep that the title stands on. */
static void
draw_banner (cairo_t *cr, const Colors *colors)
{
  cairo_move_to (cr, -5, 110);
  cairo_curve_to (cr, 30, 102, 70, 104, WIDTH + 5, 96);
  cairo_line_to (cr, WIDTH + 5, HEIGHT);
  cairo_line_to (cr, -5, HEIGHT);
  pp_paint_set_color (cr, colors->title, 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  pp_paint_set_gradient (cr, 0, 100, pp_color_mix (colors->dark, PP_WRAPPER_INK, 0.45), 0, HEIGHT,
                         pp_color_mix (colors->dark, colors->light, 0.2));
  cairo_fill (cr);
}

/* Sets @text in the largest type at which it fits the title's box, on more lines if that helps. */
static PangoLayout *
fit_title (cairo_t *cr, const char *text)
{
  g_autofree char *capitals = g_utf8_strup (text, -1);

  for (int size = 19;; size--)
    {
      g_autoptr (PangoLayout) layout = pp_paint_create_layout (cr, capitals, size);
      PangoRectangle box;

      pango_layout_set_width (layout, 82 * PANGO_SCALE);
      pango_layout_set_spacing (layout, size >= 8 ? -size * PANGO_SCALE / 3 : 0);
      pango_layout_set_wrap (layout, size > 8 ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
      pango_layout_get_pixel_extents (layout, &box, NULL);
      if (size == 1 || (box.width <= 83 && box.height <= 29))
        return g_steal_pointer (&layout);
    }
}

/* Slanted, raised letters. */
static void
draw_title (cairo_t *cr, const char *text, const Colors *colors)
{
  g_autoptr (PangoLayout) layout = fit_title (cr, text);
  cairo_matrix_t slant;
  PangoRectangle box;

  pango_layout_get_pixel_extents (layout, &box, NULL);
  cairo_matrix_init (&slant, 1, -0.1, -0.12, 1, MIDDLE, 119);
  cairo_save (cr);
  cairo_transform (cr, &slant);
  cairo_translate (cr, -box.x - box.width / 2.0, -box.y - box.height / 2.0);

  pp_paint_set_color (cr, PP_WRAPPER_INK, 1);
  cairo_set_line_width (cr, 3.6);
  for (int depth = 2; depth >= 0; depth -= 2)
    {
      cairo_move_to (cr, depth / 3.0, depth);
      pango_cairo_layout_path (cr, layout);
      cairo_stroke (cr);
    }

  /* Shown as well as stroked, since emoji have no path. */
  pp_paint_set_gradient (cr, 0, box.y + box.height * 0.2, 0xffffff, 0, box.y + box.height * 0.8,
                         colors->title);
  cairo_move_to (cr, 0, 0);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_width (cr, 0.6);
  cairo_stroke (cr);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
draw_caption (cairo_t *cr, const char *text)
{
  const double zoom = 8; /* Pango rounds line heights */
  g_autoptr (PangoLayout) layout = pp_paint_fit_layout (cr, text, 6.5 * zoom, 80 * zoom, 10 * zoom);
  int height;

  pango_layout_get_size (layout, NULL, &height);
  cairo_save (cr);
  cairo_translate (cr, 10, 142);
  cairo_scale (cr, 1 / zoom, 1 / zoom);
  pp_paint_set_color (cr, 0xffffff, 0.95);
  cairo_move_to (cr, 0, -pango_units_to_double (height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
set_metal (cairo_t *cr, guint32 light, guint32 dark)
{
  static const double shine[] = { 0.25, 0.9, 1, 0.45, 0.15, 0.55, 0.85, 0.2 };
  g_autoptr (cairo_pattern_t) metal = cairo_pattern_create_linear (0, 0, WIDTH, 0);
  const int count = G_N_ELEMENTS (shine);

  for (int i = 0; i < count; i++)
    pp_paint_add_stop (metal, i / (count - 1.0), pp_color_mix (dark, light, shine[i]), 1);
  cairo_set_source (cr, metal);
}

static void
draw_gold_trim (cairo_t *cr)
{
  set_metal (cr, 0xfff6c0, 0xc9800f);
  pp_paint_rounded_rect (cr, 2, SEAL - 2, WIDTH - 4, HEIGHT - 2 * SEAL + 4, 6);
  cairo_set_line_width (cr, 6);
  cairo_stroke (cr);

  pp_paint_rounded_rect (cr, 19, SEAL - 4, WIDTH - 38, TEAR - SEAL + 3, 3);
  cairo_fill (cr);
}

/* The top end, crimped flat, and the creases that run from it. */
static void
draw_seal (cairo_t *cr, guint32 light, guint32 dark)
{
  g_autoptr (cairo_pattern_t) slope = cairo_pattern_create_linear (0, SEAL, 0, SEAL + 9);

  set_metal (cr, light, dark);
  cairo_rectangle (cr, 0, 0, WIDTH, SEAL);
  cairo_fill (cr);
  for (int i = 0; i < 2 * TEETH; i++)
    cairo_rectangle (cr, i * WIDTH / (2 * TEETH), 0, 1, SEAL - 1.5);
  pp_paint_set_color (cr, PP_WRAPPER_INK, 0.22);
  cairo_fill (cr);
  cairo_rectangle (cr, 0, SEAL - 0.8, WIDTH, 0.8);
  pp_paint_set_color (cr, 0xffffff, 0.6);
  cairo_fill (cr);

  pp_paint_add_stop (slope, 0, PP_WRAPPER_INK, 0.4);
  pp_paint_add_stop (slope, 1, PP_WRAPPER_INK, 0);
  cairo_set_source (cr, slope);
  cairo_rectangle (cr, 0, SEAL, WIDTH, 9);
  cairo_fill (cr);

  for (int side = -1; side <= 1; side += 2)
    for (int i = 0; i < 3; i++)
      {
        double x = MIDDLE + side * (48 - 7 * i);

        cairo_move_to (cr, x, SEAL);
        cairo_line_to (cr, x - side * (8 - 2 * i), SEAL + 17 - 5 * i);
        cairo_line_to (cr, x - side * 2, SEAL);
      }
  pp_paint_set_color (cr, 0xffffff, 0.22);
  cairo_fill (cr);
}

static void
draw_seals (cairo_t *cr, guint32 light, guint32 dark)
{
  draw_seal (cr, light, dark);
  cairo_save (cr);
  cairo_translate (cr, 0, HEIGHT);
  cairo_scale (cr, 1, -1);
  draw_seal (cr, light, dark);
  cairo_restore (cr);
}

typedef struct
{
  double at;
  guint32 color;
  double alpha;
} Stop;

static void
wash (cairo_t *cr, double to_x, double to_y, const Stop *stops, gsize count)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_linear (0, 0, to_x, to_y);

  for (gsize i = 0; i < count; i++)
    pp_paint_add_stop (light, stops[i].at, stops[i].color, stops[i].alpha);
  cairo_set_source (cr, light);
  cairo_rectangle (cr, 0, SEAL, WIDTH, HEIGHT - 2 * SEAL);
  cairo_fill (cr);
}

static void
draw_lighting (cairo_t *cr)
{
  static const Stop puff[] = {
    { 0.01, 0, 0.5 }, { 0.055, 0, 0.05 }, { 0.075, 0xffffff, 0.4 },  { 0.15, 0xffffff, 0 },
    { 0.8, 0, 0 },    { 0.92, 0, 0.22 },  { 0.945, 0xffffff, 0.16 }, { 0.98, 0, 0.5 }
  };
  static const Stop sheen[] = { { 0.16, 0x9ff0ff, 0 },     { 0.29, 0xffffff, 0.3 },
                                { 0.3, 0xffffff, 0 },      { 0.32, 0xffffff, 0 },
                                { 0.325, 0xffffff, 0.18 }, { 0.36, 0xffb0f0, 0 },
                                { 0.74, 0xffb0f0, 0 },     { 0.84, 0xc0f0ff, 0.17 },
                                { 0.86, 0xffffff, 0 } };

  wash (cr, WIDTH, 0, puff, G_N_ELEMENTS (puff));
  wash (cr, WIDTH * 1.1, HEIGHT * 0.85, sheen, G_N_ELEMENTS (sheen));
}

static void
draw_brand (cairo_t *cr, gboolean boosted, guint32 color)
{
  /* Translators: printed on a pack that has better odds this week. */
  const char *words = boosted ? _ ("BOOSTED") : "PACK PARTY";

  pp_paint_set_color (cr, color, 0.95);
  pp_paint_text (cr, words, MIDDLE, (SEAL + TEAR) / 2 - 0.3, boosted ? 7.5 : 5.5, 56);
}

static void
draw_tear_line (cairo_t *cr)
{
  for (int x = 8; x < WIDTH - 4; x += 4)
    cairo_rectangle (cr, x, TEAR - 0.3, 2.2, 0.6);
  pp_paint_set_color (cr, 0xffffff, 0.6);
  cairo_fill (cr);
}

static void
draw_foil (cairo_t *cr, PpPack pack, PpCardSet *set, cairo_surface_t *photo)
{
  Look look = find_look (pack, set);
  const char *pack_name = _ (pack.type->name);
  const PpCover *cover = find_cover (pack, set);
  const char *set_name = cover->title != NULL ? cover->title : pp_card_set_get_name (set);
  /* A picture may have its own lettering, so it gets none unasked. */
  gboolean has_words = cover->picture == NULL || cover->title != NULL;
  gboolean leads_with_set = pack.type->kind == PP_PACK_BOOSTER || look.is_deluxe;
  gboolean is_golden = pack.boosted || look.is_deluxe;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (cover->picture != NULL)
    draw_picture (cr, photo, &look.colors);
  else if (cover->pattern != PP_PATTERN_OURS)
    draw_pattern (cr, cover);
  else if (!look.is_deluxe)
    draw_ground (cr, &look.colors, pack.boosted ? GOLD : 0xffffff);

  if (cover->picture == NULL)
    draw_emblem (cr, &look, set, photo, cover->pattern != PP_PATTERN_OURS ? 0.76 : 1);

  if (has_words && !look.is_deluxe)
    draw_banner (cr, &look.colors);
  if (pack.boosted)
    draw_gold_trim (cr);
  if (has_words)
    {
      draw_title (cr, leads_with_set ? set_name : pack_name, &look.colors);
      draw_caption (cr, leads_with_set ? pack_name : set_name);
    }

  if (is_golden)
    draw_seals (cr, 0xfff6c0, 0xc9800f);
  else
    draw_seals (cr, pp_color_mix (look.colors.light, 0xffffff, 0.6), look.colors.dark);
  draw_lighting (cr);
  if (cover->picture == NULL && cover->pattern == PP_PATTERN_OURS)
    draw_brand (cr, pack.boosted, is_golden ? PP_WRAPPER_INK : 0xffffff);
  else if (pack.boosted)
    draw_brand (cr, TRUE, PP_WRAPPER_INK);
  draw_tear_line (cr);
}

static gboolean
is_pixel_art (PpCardSet *set)
{
  return pp_card_set_get_rules (set)->look == PP_LOOK_PIXELS;
}

double
pp_wrapper_fit_width (PpCardSet *set, double max_width, double scale)
{
  double zoom = floor (max_width * scale / PP_NETA_WRAPPER_WIDTH + 1e-6);

  return is_pixel_art (set) && zoom >= 1 ? zoom * PP_NETA_WRAPPER_WIDTH / scale : max_width;
}

PpPicture *
pp_wrapper_get_picture (PpPack pack, PpCardSet *set)
{
  const PpCard *card = find_look (pack, set).draw_emblem == pp_emblem_draw_best_card
                           ? pp_emblem_find_best_card (set)
                           : NULL;

  if (find_cover (pack, set)->picture != NULL)
    return find_cover (pack, set)->picture;

  return card != NULL ? card->picture : NULL;
}

void
pp_wrapper_draw (cairo_t *cr, PpPack pack, PpCardSet *set, cairo_surface_t *photo, double width)
{
  if (width <= 0)
    return;

  if (is_pixel_art (set))
    {
      pp_neta_wrapper_draw (cr, width);
      return;
    }

  cairo_save (cr);
  cairo_scale (cr, width / WIDTH, width / WIDTH);
  trace_outline (cr);
  cairo_clip (cr);

  /* As one layer, or what lies beneath would show along the cut edge. */
  cairo_push_group (cr);
  draw_foil (cr, pack, set, photo);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}
