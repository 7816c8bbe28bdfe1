/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-face.h"

#include <math.h>

#include "render/cards/pp-card-art.h"
#include "render/cards/pp-card-layers.h"
#include "render/pp-paint.h"

#define FRAMES_A_SECOND 6
#define N_SPARKLES 12

struct _PpCardFace
{
  PpCardLayers layers;
  int zoom; /* pixels to an art pixel */
};

/* A picture being composed. */
typedef struct
{
  const PpCardLayers *layers;
  const PpCardLight *light;
  cairo_t *cr;
} Pass;

gboolean
pp_card_is_pixel_art (const PpCard *card)
{
  return pp_card_art_find (card)->is_pixel_art;
}

gboolean
pp_card_has_reverse (const PpCard *card)
{
  return pp_card_art_find (card)->draw_reverse != NULL;
}

int
pp_card_face_fit_width (const PpCard *card, int max_width)
{
  if (pp_card_is_pixel_art (card) && max_width >= PP_CARD_COLUMNS)
    return max_width - max_width % PP_CARD_COLUMNS;

  return max_width;
}

int
pp_card_face_round_width (const PpCard *card, double width)
{
  int step = pp_card_is_pixel_art (card) ? PP_CARD_COLUMNS : 1;

  return step * MAX (1, (int) lround (width / step));
}

gboolean
pp_card_face_is_animated (const PpCard *card, PpCardSide side)
{
  return side == PP_CARD_FRONT && card->rarity >= PP_TIER_OF_FOIL;
}

PpCardFace *
pp_card_face_new (const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width)
{
  PpCardFace *self = g_new0 (PpCardFace, 1);

  pp_card_layers_init (&self->layers, card, photo, side, width);
  self->zoom = pp_card_is_pixel_art (card) ? MAX (1, width / PP_CARD_COLUMNS) : 1;

  return self;
}

void
pp_card_face_free (PpCardFace *self)
{
  pp_card_layers_clear (&self->layers);
  g_free (self);
}

static gboolean
has (const Pass *pass, PpRarity effect)
{
  return pass->layers->effects >= effect;
}

/* Layers move by whole pixels, which keeps them sharp and quick to copy. */
static PpCardLayer
shift (const Pass *pass, PpCardLayer layer, double x, double y)
{
  layer.x += (int) lround (x * pass->layers->grain.unit);
  layer.y += (int) lround (y * pass->layers->grain.unit);

  return layer;
}

static void
clip_to (const Pass *pass, const cairo_rectangle_int_t *area)
{
  cairo_reset_clip (pass->cr);
  cairo_rectangle (pass->cr, area->x, area->y, area->width, area->height);
  cairo_clip (pass->cr);
}

static void
paint (const Pass *pass, const PpCardLayer *layer, const cairo_rectangle_int_t *area)
{
  if (layer->image == NULL)
    return;

  clip_to (pass, area);
  cairo_set_source_surface (pass->cr, layer->image, layer->x, layer->y);
  cairo_paint (pass->cr);
}

static void
shine (const Pass *pass,
       const PpCardLayer *layer,
       const PpShine *what,
       const cairo_rectangle_int_t *area,
       double turns)
{
  if (what != NULL)
    pp_shine_apply (what, cairo_get_target (pass->cr), area, layer->x, layer->y, turns);
}

static double
find_foil_turns (const PpCardLight *light, double drift)
{
  return 0.6 * light->x + 0.45 * light->y + drift * light->time;
}

static void
compose_background (const Pass *pass)
{
  const PpCardLayers *layers = pass->layers;
  double depth = has (pass, PP_TIER_OF_DEPTH) ? -3 : 0;
  PpCardLayer layer =
      shift (pass, layers->background, depth * pass->light->x, depth * pass->light->y);

  paint (pass, &layer, &layers->window);
  shine (pass, &layer, layer.foil, &layers->window, find_foil_turns (pass->light, 0.13));
}

static PpCardLayer
place_subject (const Pass *pass)
{
  const PpCardLayers *layers = pass->layers;
  double time = has (pass, PP_TIER_OF_MOTION) ? pass->light->time : 0;
  double depth = has (pass, PP_TIER_OF_DEPTH) ? 1 : 0;
  guint frame = (guint) fmod (fabs (time) * FRAMES_A_SECOND, layers->n_subjects);

  return shift (pass, layers->subjects[frame], 3 * depth * pass->light->x,
                1.5 * depth * pass->light->y - 1.6 * sin (2.2 * time));
}

static void
compose_subject (const Pass *pass, const cairo_rectangle_int_t *area)
{
  PpCardLayer layer = place_subject (pass);

  if (has (pass, PP_TIER_OF_DEPTH))
    {
      PpCardLayer shadow = shift (pass, layer, 2 - 2 * pass->light->x, 2.4 - pass->light->y);

      clip_to (pass, &pass->layers->window);
      pp_paint_set_color (pass->cr, 0x10082c, 0.36);
      cairo_mask_surface (pass->cr, shadow.image, shadow.x, shadow.y);
    }

  shine (pass, &layer, layer.flare, area, 0.8 * pass->light->time);
  paint (pass, &layer, area);
  shine (pass, &layer, layer.foil, area, find_foil_turns (pass->light, 0.13) + 0.2);
}

static void
compose_body (const Pass *pass)
{
  const PpCardLayer *body = &pass->layers->body;
  const cairo_rectangle_int_t *canvas = &pass->layers->canvas;

  paint (pass, body, canvas);
  shine (pass, body, body->foil, canvas,
         find_foil_turns (pass->light, pass->layers->is_whole ? 0.13 : 0));
  shine (pass, body, body->flare, canvas, 0.6 * pass->light->time);
}

static void
compose_glare (const Pass *pass)
{
  const PpCardLayers *layers = pass->layers;
  int inset = layers->margin + (int) ceil (2 * layers->grain.unit);
  cairo_rectangle_int_t card = { inset, inset, layers->canvas.width - 2 * inset,
                                 layers->canvas.height - 2 * inset };
  PpCardLayer glare = shift (pass, layers->glare, (1 + pass->light->x) * PP_CARD_COLUMNS / 2,
                             (1 + pass->light->y) * PP_CARD_ROWS / 2);

  paint (pass, &glare, &card);
}

/* They follow a squarish ring, so that they stay near the card's edge. */
static void
compose_sparkles (const Pass *pass)
{
  static const guint32 palette[] = { 0xffffff, 0xffd23f, 0xfff4dc };
  const PpCardLayers *layers = pass->layers;

  cairo_reset_clip (pass->cr);
  cairo_translate (pass->cr, layers->margin, layers->margin);
  cairo_scale (pass->cr, layers->grain.unit, layers->grain.unit);

  for (int i = 0; i < N_SPARKLES; i++)
    {
      double angle = 2 * G_PI * i / N_SPARKLES + 0.45 * pass->light->time + 0.2;
      double gap = 5 + 2 * sin (2.4 * i + pass->light->time);
      double ring = pow (pow (cos (angle), 6) + pow (sin (angle), 6), -1.0 / 6);

      pp_paint_set_color (pass->cr, palette[i % G_N_ELEMENTS (palette)], 1);
      layers->frame->draw_sparkle (
          pass->cr, PP_CARD_COLUMNS / 2.0 + (PP_CARD_COLUMNS / 2.0 + gap) * ring * cos (angle),
          PP_CARD_ROWS / 2.0 + (PP_CARD_ROWS / 2.0 + gap) * ring * sin (angle),
          2 + sin (1.7 * i + 4 * pass->light->time));
    }
}

static void
compose_front (const Pass *pass)
{
  const PpCardLayers *layers = pass->layers;
  int sill = layers->window.y + layers->window.height - (int) ceil (layers->grain.unit);
  gboolean breaks_out = has (pass, PP_TIER_OF_MOTION) && !layers->style->fills_card;

  compose_background (pass);
  if (!breaks_out)
    compose_subject (pass, &layers->window);
  compose_body (pass);
  if (breaks_out)
    compose_subject (pass, &(cairo_rectangle_int_t){ 0, 0, layers->canvas.width, sill });
  paint (pass, &layers->marks, &layers->canvas);
}

static cairo_surface_t *
enlarge (cairo_surface_t *art, int zoom)
{
  cairo_surface_t *large =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, zoom * cairo_image_surface_get_width (art),
                                  zoom * cairo_image_surface_get_height (art));
  g_autoptr (cairo_t) cr = cairo_create (large);

  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, art, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);

  return large;
}

cairo_surface_t *
pp_card_face_compose (PpCardFace *self, const PpCardLight *light)
{
  const PpCardLayers *layers = &self->layers;
  g_autoptr (cairo_surface_t) picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, layers->canvas.width, layers->canvas.height);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  Pass pass = { layers, light, cr };

  if (layers->n_subjects > 0)
    compose_front (&pass);
  else
    compose_body (&pass);
  if (has (&pass, PP_TIER_OF_GLARE) && light->lit)
    compose_glare (&pass);
  if (has (&pass, PP_TIER_OF_AURA))
    compose_sparkles (&pass);

  return self->zoom > 1 ? enlarge (picture, self->zoom) : g_steal_pointer (&picture);
}
