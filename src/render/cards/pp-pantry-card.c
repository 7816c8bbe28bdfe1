/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-pantry-card.h"

#include "core/kitchen/pp-pantry.h"
#include "render/cards/pp-sushi-scene.h"
#include "render/neta/pp-pantry-art.h"
#include "render/pp-paint.h"

#define NIGHT 0x1c1430
#define UNLIT 0x565078
#define ART_MIDDLE 51

static const guint32 colors[PP_N_LAYERS] = { 0xe8c878, 0xf0785c, 0x6ca8f0, 0x6cd078 };

static void
draw_background (cairo_t *cr, guint32 color)
{
  guint32 sea = pp_color_mix (NIGHT, color, 0.34);
  guint32 crest = pp_color_mix (NIGHT, color, 0.42);

  cairo_save (cr);
  cairo_rectangle (cr, 5, 5, PP_CARD_COLUMNS - 10, PP_CARD_ROWS - 10);
  cairo_clip (cr);
  pp_paint_wash (cr, sea, 1);
  pp_sushi_scene_draw_waves (cr, (guint32[]){ crest, sea, sea, crest }, PP_CARD_COLUMNS,
                             PP_CARD_ROWS);
  pp_paint_disc (cr, PP_CARD_COLUMNS / 2.0, ART_MIDDLE, 28.4, pp_color_mix (NIGHT, color, 0.66), 1);
  cairo_restore (cr);
}

static void
draw_nothing (cairo_t *cr)
{
  cairo_arc (cr, PP_CARD_COLUMNS / 2.0, ART_MIDDLE, 15, -G_PI / 4, 7 * G_PI / 4);
  cairo_rel_line_to (cr, -21, 21);
  pp_paint_stroke (cr, 3, NIGHT, 0.55);
}

void
pp_pantry_card_draw (cairo_t *cr, PpIngredient ingredient, gboolean is_owned)
{
  PpDishLayer layer = pp_ingredient_get_layer (ingredient);
  const PpPixelArt *art = pp_pantry_art_get (ingredient);
  guint32 color = is_owned ? colors[layer] : UNLIT;

  draw_background (cr, color);
  if (art == NULL)
    draw_nothing (cr);
  else
    {
      int x = (PP_CARD_COLUMNS - art->width) / 2;
      int y = ART_MIDDLE - art->height / 2;

      pp_paint_set_color (cr, NIGHT, 1);
      cairo_mask_surface (cr, art->surface, x, y + is_owned);
      if (is_owned)
        pp_pixel_art_paint (art, cr, x, y, 1);
    }

  pp_card_frame_pixel_draw_plain (cr, color, pp_layer_get_name (layer),
                                  is_owned ? pp_ingredient_get_name (ingredient) : "?");
  if (!is_owned)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      pp_paint_wash (cr, NIGHT, 0.3);
      cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    }
}
