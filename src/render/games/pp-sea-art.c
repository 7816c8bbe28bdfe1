/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-sea-art.h"

#include "core/games/pp-treasure-fishing.h"

#include <math.h>

typedef struct
{
  const char *body;
  const char *fins;
  const char *tail;
  const char *marks;
  guint32 back;
  guint32 belly;
  guint32 fin_color;
  guint32 mark_color;
  PpPoint eye;
} Look;

static const Look looks[PP_N_SPECIES] = {
  [PP_SPECIES_SARDINE] = { "M44 1 C34 -17 2 -21 -25 -4 L-25 4 C2 20 34 16 44 1 Z",
                           "M14 -13 C8 -25 -2 -27 -8 -26 L-6 -10 Z M2 11 L-9 22 L-10 8 Z",
                           "M2 0 C-6 -10 -14 -17 -24 -18 C-20 -8 -17 -3 -15 0 C-17 3 -20 8 -24 18 "
                           "C-14 17 -6 10 2 0 Z",
                           "M20 -4 C8 -8 -10 -6 -26 -1 C-10 -2 8 -3 20 -4 Z M12 -13 L15 -10 L12 -8 "
                           "L9 -10 Z M2 -13 L5 -10 L2 -8 L-1 -10 Z M-8 -11 L-5 -8 L-8 -6 L-11 -8 Z",
                           0x7f9db8,
                           0xffffff,
                           0xa9c0d4,
                           0x46617f,
                           { 30, -3 } },
  [PP_SPECIES_TANG] = { "M44 3 C36 -30 -8 -32 -25 -4 L-25 4 C-6 30 32 28 44 3 Z",
                        "M26 -17 C14 -38 -14 -34 -23 -12 L0 0 Z M18 18 C6 34 -14 30 -22 11 L0 0 Z",
                        "M2 0 C-6 -8 -14 -17 -24 -19 C-20 -6 -20 6 -24 19 C-14 17 -6 8 2 0 Z",
                        "M24 -15 C8 -24 -14 -16 -26 0 C-14 6 0 6 8 -1 C0 0 -8 -1 -9 -5 C-4 -13 12 "
                        "-13 24 -15 Z",
                        0x2563ff,
                        0x7fdcff,
                        0xffd93d,
                        0x131b66,
                        { 29, -5 } },
  [PP_SPECIES_ANGELFISH] = { "M44 2 C32 -10 24 -27 4 -27 C-12 -26 -18 -12 -25 -4 L-25 4 C-18 14 "
                             "-10 27 4 27 C24 26 32 12 44 2 Z",
                             "M20 -20 C10 -40 -10 -48 -30 -47 C-18 -36 -16 -22 -18 -8 Z M18 20 C8 "
                             "38 -10 44 -28 43 C-17 33 -16 22 -18 8 Z",
                             "M2 0 C-6 -10 -14 -16 -22 -15 C-26 -5 -26 5 -22 15 C-14 16 -6 10 2 0 "
                             "Z",
                             "M15 -30 C9 -10 9 10 15 30 L8 30 C2 10 2 -10 8 -30 Z M-3 -30 C-8 -10 "
                             "-8 10 -3 30 L-10 30 C-14 10 -14 -10 -10 -30 Z",
                             0x8b3cf0,
                             0xe0b0ff,
                             0xc58bff,
                             0xfff3b0,
                             { 27, -4 } },
  [PP_SPECIES_KOI] = { "M44 2 C42 -22 4 -26 -25 -5 L-25 5 C4 24 40 22 44 2 Z",
                       "M22 -15 L19 -34 L10 -24 L3 -37 L-3 -23 L-13 -31 L-14 -8 Z M20 14 C16 28 6 "
                       "34 -4 34 L4 12 Z M-4 12 L-20 26 L-16 6 Z",
                       "M2 0 C-6 -20 -20 -30 -34 -24 C-26 -16 -30 -6 -20 0 C-30 6 -26 16 -34 24 "
                       "C-20 30 -6 20 2 0 Z",
                       "M22 -22 C24 -6 10 0 4 -8 C-2 -12 0 -20 0 -24 Z M-6 2 C-4 -8 -16 -12 -22 -6 "
                       "C-22 4 -12 10 -6 2 Z",
                       0xff8a1c,
                       0xfff0b8,
                       0xffcb47,
                       0xfffdf4,
                       { 31, -4 } },
  [PP_SPECIES_STARFIN] = { "M49 0 L38 -4 C26 -24 -4 -22 -25 -4 L-25 4 C-4 22 26 22 38 5 Z",
                           "M26 -13 C26 -40 0 -48 -22 -40 C-12 -36 -14 -30 -26 -26 C-16 -22 -14 "
                           "-16 -18 -6 Z M18 14 C14 32 -4 40 -20 38 C-8 30 -6 22 -8 10 Z",
                           "M2 0 C-4 -20 -20 -36 -40 -34 C-24 -24 -22 -10 -18 -4 L-42 0 L-18 4 "
                           "C-22 10 -24 24 -40 34 C-20 36 -4 20 2 0 Z",
                           "M8 -15 L10 -9 L16 -7 L10 -5 L8 1 L6 -5 L0 -7 L6 -9 Z M-9 -7 L-7 -2 L-3 "
                           "-1 L-7 1 L-9 5 L-10 1 L-15 -1 L-10 -2 Z",
                           0xff3fa4,
                           0xffd6f2,
                           0x7df3ff,
                           0xffffff,
                           { 27, -4 } },
};

static void
paint_fin (cairo_t *cr, const char *outline, const Look *look)
{
  guint32 edge = pp_color_mix (look->fin_color, 0x06163a, 0.6);

  pp_path_trace (cr, outline);
  pp_paint_set_color (cr, look->fin_color, 1);
  pp_sprite_fill_edged (cr, edge, 1.4);

  cairo_save (cr);
  pp_path_trace (cr, outline);
  cairo_clip (cr);
  for (int ray = 0; ray < 22; ray++)
    {
      cairo_move_to (cr, 10, 0);
      cairo_rel_line_to (cr, 70 * cos (ray * G_PI / 11), 70 * sin (ray * G_PI / 11));
    }
  pp_paint_stroke (cr, 1, edge, 0.35);
  cairo_restore (cr);
}

void
pp_sea_art_tail (cairo_t *cr, guint species)
{
  paint_fin (cr, looks[species].tail, &looks[species]);
}

void
pp_sea_art_fish (cairo_t *cr, guint species)
{
  const Look *look = &looks[species];
  guint32 edge = pp_color_mix (look->back, 0x06163a, 0.7);

  paint_fin (cr, look->fins, look);

  cairo_save (cr);
  pp_path_trace (cr, look->body);
  cairo_clip (cr);
  pp_paint_set_gradient (cr, 0, -10, look->back, 0, 18, look->belly);
  cairo_paint (cr);
  pp_sprite_fill (cr, look->marks, look->mark_color, 0.92);
  pp_paint_glow (cr, 20, -14, 20, 0xffffff, 0.4);
  pp_sprite_stroke (cr, "M22 -8 C18 -2 18 5 22 11 M44 4 C40 7 37 7 34 6", 1.3, edge, 0.6);
  cairo_restore (cr);

  pp_sprite_stroke (cr, look->body, 1.6, edge, 1);
  paint_fin (cr, "M16 5 C10 2 4 4 0 9 C6 14 13 12 16 5 Z", look);
  pp_paint_disc (cr, look->eye.x, look->eye.y, 5.4, edge, 1);
  pp_paint_disc (cr, look->eye.x, look->eye.y, 4.6, 0xffffff, 1);
  pp_paint_disc (cr, look->eye.x + 1, look->eye.y, 3, 0x0a1030, 1);
  pp_paint_disc (cr, look->eye.x + 1.8, look->eye.y - 1.2, 1.1, 0xffffff, 1);
}

void
pp_sea_art_weed (cairo_t *cr, guint color)
{
  pp_sprite_fill (cr,
                  "M-3 0 C-12 -10 -4 -18 -13 -34 C-1 -22 -6 -12 0 0 Z M1 0 C8 -10 3 -20 12 -38 C9 "
                  "-20 13 -10 4 0 Z",
                  pp_color_mix (color, 0x06285a, 0.4), 1);
  pp_path_trace (
      cr, "M-2 0 C-8 -14 3 -22 -3 -34 C-5 -40 -1 -46 1 -49 C0 -40 6 -34 4 -24 C1 -14 1 -8 2 0 Z");
  pp_paint_set_gradient (cr, 0, -49, color, 0, 0, pp_color_mix (color, 0x06285a, 0.5));
  cairo_fill (cr);
}

void
pp_sea_art_boat (cairo_t *cr, guint variant)
{
  pp_sprite_paint_drawing (cr, "sea/boat", 0);
}

void
pp_sea_art_hook (cairo_t *cr, guint variant)
{
  static const char bend[] = "M0 -30 L0 -14 C0 -6 12 0 12 12 C12 30 -16 30 -16 10 L-16 0 L-9 9";

  pp_paint_glow (cr, 0, 0, 50, 0xffffff, 0.25);
  pp_sprite_stroke (cr, bend, 9, 0x0a1c44, 1);
  pp_sprite_stroke (cr, bend, 5, 0xfff0b8, 1);
  pp_paint_disc (cr, 0, -32, 10, 0x0a1c44, 1);
  pp_paint_disc (cr, 0, -32, 8, 0xff5a5a, 1);
  pp_paint_disc (cr, -2.5, -35, 2.6, 0xffffff, 0.9);
}

void
pp_sea_art_far_shoal (cairo_t *cr, guint variant)
{
  PpRandom random = pp_random_from_seed (variant);

  for (int i = 0; i < 14; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, -40 + i * 6, pp_random_between (&random, -20, 20) * sin (0.3 + i * 0.2));
      pp_sprite_fill (cr, "M-4 0 C-2 -2 1 -2 3 0 L5 -1.6 L5 1.6 L3 0 C1 2 -2 2 -4 0 Z", 0x05275e,
                      0.35);
      cairo_restore (cr);
    }
}

typedef struct
{
  const char *drawing;
  guint32 tint;
  double across; /* share of the width */
  double size;
  double degrees;
} Prop;

static const Prop lighthouse = { "sea/lighthouse", 0x38246c, 0.86, 2, 0 };
static const Prop wreck = { "sea/wreck", 0x0c3c80, 0.3, 0.62, -11 };

/* They stand in the gaps between the board's weeds. */
static const Prop reef[] = {
  { "sea/staghorn", 0xf06c9c, 0.1, 0.29, -4 }, { "sea/sponges", 0xe8a848, 0.255, 0.26, 3 },
  { "sea/sea-fan", 0xa880f0, 0.41, 0.25, -5 }, { "sea/staghorn", 0xf08858, 0.57, 0.21, 6 },
  { "sea/sea-fan", 0xf06c9c, 0.885, 0.28, 5 }, { "sea/chest", 0, 0.727, 0.25, -4 },
};

static void
paint_prop (cairo_t *cr, const Prop *prop, double width, double ground, double unit)
{
  double scale = prop->size * unit / PP_SPRITE_SIDE;

  cairo_save (cr);
  cairo_translate (cr, prop->across * width, ground);
  cairo_rotate (cr, prop->degrees * G_PI / 180);
  cairo_scale (cr, scale, scale);
  pp_sprite_paint_drawing (cr, prop->drawing, prop->tint);
  cairo_restore (cr);
}

static void
paint_ridge (cairo_t *cr, double width, double base, double level, double rise, double length)
{
  cairo_move_to (cr, 0, base);
  for (int x = 0; x < width + 4; x += 4)
    cairo_line_to (cr, x,
                   level - rise * (sin (x / length + level) + 0.45 * sin (x / length * 2.3 + 1)));
  cairo_line_to (cr, width + 4, base);
  cairo_fill (cr);
}

static void
paint_sky (cairo_t *cr, double width, double level)
{
  PpRandom random = pp_random_from_seed (3);

  pp_paint_set_gradient (cr, 0, 0, 0x231a63, 0, level, 0xe8799a);
  cairo_paint (cr);
  for (int i = 0; i < width / 16; i++)
    {
      double x = pp_random_unit (&random) * width;

      pp_paint_disc (cr, x, pp_random_unit (&random) * level * 0.6, 0.8, 0xffffff, 0.7);
    }
  pp_paint_glow (cr, width * 0.24, level, level * 1.8, 0xffc47a, 0.8);
  pp_paint_disc (cr, width * 0.24, level * 0.9, level * 0.42, 0xfff0c4, 1);
}

static void
paint_rays (cairo_t *cr, double width, double height, double level)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_linear (0, level, 0, height * 0.85);

  pp_paint_add_stop (light, 0, 0xd6fbff, 0.09);
  pp_paint_add_stop (light, 1, 0xd6fbff, 0);
  cairo_set_source (cr, light);
  for (int i = 0; i < 12; i++)
    {
      double x = width * (i / 12.0 + 0.05 * sin (i * 2.4));
      double breadth = width * (0.04 + 0.025 * sin (i * 1.7));
      double lean = (x - width * 0.24) * 0.5;

      cairo_move_to (cr, x, level);
      cairo_line_to (cr, x + breadth, level);
      cairo_line_to (cr, x + lean + breadth * 2.4, height);
      cairo_line_to (cr, x + lean, height);
      cairo_fill (cr);
    }
}

void
pp_sea_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  double level = height * PP_SEA_LEVEL;
  double unit = sqrt (width * height);

  paint_sky (cr, width, level);
  paint_prop (cr, &lighthouse, width, level, MIN (level, width * 0.12));
  cairo_rectangle (cr, 0, level, width, height);
  pp_paint_set_gradient (cr, 0, level, 0x1597d0, 0, height, 0x071f5c);
  cairo_fill (cr);
  paint_rays (cr, width, height, level);

  pp_paint_set_color (cr, 0x0a2f73, 0.55);
  paint_ridge (cr, width, height, height * 0.76, height * 0.06, unit * 0.13);
  paint_prop (cr, &wreck, width, height * 0.82, unit);
  pp_paint_set_color (cr, 0x082461, 1);
  paint_ridge (cr, width, height, height * 0.87, height * 0.035, unit * 0.08);
  pp_paint_set_gradient (cr, 0, height * 0.92, 0xb0a8a0, 0, height, 0x56608c);
  paint_ridge (cr, width, height, height * 0.94, height * 0.008, unit * 0.07);
  for (guint i = 0; i < G_N_ELEMENTS (reef); i++)
    paint_prop (cr, &reef[i], width, height * 0.96, MIN (unit, width * 0.9));
}

void
pp_sea_art_waves (cairo_t *cr, double width, double height, guint n_crests)
{
  g_autoptr (cairo_pattern_t) foam = cairo_pattern_create_linear (0, 0, 0, height);

  pp_paint_add_stop (foam, 0, 0xe4fdff, 1);
  pp_paint_add_stop (foam, 0.4, 0x3fc0ea, 0.95);
  pp_paint_add_stop (foam, 1, 0x1597d0, 0);
  cairo_move_to (cr, 0, height);
  for (int x = 0; x < width + 2; x += 2)
    cairo_line_to (cr, x, height * (0.17 + 0.14 * sin (2 * G_PI * n_crests * x / width)));
  cairo_line_to (cr, width + 2, height);
  cairo_set_source (cr, foam);
  cairo_fill (cr);
}

static void
paint_whole_fish (cairo_t *cr, guint species)
{
  pp_sprite_place (cr, pp_sea_art_tail, species, PP_FISH_TAIL_X, 0, PP_SPRITE_SIDE, 0);
  pp_sea_art_fish (cr, species);
}

void
pp_sea_art_banner (cairo_t *cr, double width, double height, guint variant)
{
  static const struct
  {
    PpSpecies species;
    double steps, y, size, degrees;
  } others[] = {
    { PP_SPECIES_TANG, -1.15, 0.4, 0.45, 6 },
    { PP_SPECIES_SARDINE, -1.8, 0.68, 0.4, 0 },
    { PP_SPECIES_ANGELFISH, 1.25, 0.52, 0.44, -8 },
  };
  double unit = MIN (width, height);
  double step = MAX (unit * 0.75, width * 0.2);
  double middle = width / 2;

  pp_sea_art_scene (cr, width, height, 0);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (fabs (others[i].steps) * step + unit * others[i].size / 2 < middle)
      pp_sprite_place (cr, paint_whole_fish, others[i].species, middle + others[i].steps * step,
                       height * others[i].y, unit * others[i].size, others[i].degrees);
  pp_sprite_place (cr, paint_whole_fish, PP_SPECIES_KOI, middle - unit * 0.04, height * 0.57,
                   unit * 0.7, -12);

  cairo_rectangle (cr, middle + unit * 0.39 - 0.5, 0, 1, height * 0.33);
  pp_paint_fill (cr, 0xffffff, 0.8);
  pp_sprite_place (cr, pp_sea_art_hook, 0, middle + unit * 0.39, height * 0.4, unit * 0.28, 0);
}
