/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-layers.h"

#include <math.h>

#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/pp-card-back.h"
#include "render/cards/pp-field-panel.h"
#include "render/cards/pp-whole-card.h"
#include "render/pp-legible.h"
#include "render/pp-paint.h"

/* In card units. */
#define SHADOW_MARGIN 6
#define GLOW_MARGIN 12
#define HEADROOM 6
#define GLARE_RADIUS 46

#define MISSING_SHADE 0x161938

/* As much of it as the thinnest border hides the corners of. */
static const cairo_rectangle_int_t whole_card = { 3, 3, PP_CARD_COLUMNS - 6, PP_CARD_ROWS - 6 };

/* Returns: how strong a soft light is at a point, from 0 to 1 */
typedef double (*FalloffFunc) (double x, double y);

static int
to_pixels (const PpCardLayers *self, double units)
{
  return (int) lround (units * self->grain.unit);
}

/* Returns: (transfer full): a context whose units and origin are the card's */
static cairo_t *
draw_on (const PpCardLayers *self, const PpCardLayer *layer)
{
  cairo_t *cr = cairo_create (layer->image);

  cairo_translate (cr, self->margin - layer->x, self->margin - layer->y);
  cairo_scale (cr, self->grain.unit, self->grain.unit);
  if (self->grain.stepped)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);

  return cr;
}

static PpCardLayer
create_layer (const PpCardLayers *self, int x, int y, int width, int height)
{
  return (PpCardLayer){
    .image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, to_pixels (self, width),
                                         to_pixels (self, height)),
    .x = self->margin + to_pixels (self, x),
    .y = self->margin + to_pixels (self, y),
  };
}

static PpCardLayer
create_whole_layer (const PpCardLayers *self)
{
  return (PpCardLayer){ .image = cairo_image_surface_create (
                            CAIRO_FORMAT_ARGB32, self->canvas.width, self->canvas.height) };
}

static void
clear_layer (PpCardLayer *layer)
{
  g_clear_pointer (&layer->image, cairo_surface_destroy);
  g_clear_pointer (&layer->foil, pp_shine_free);
  g_clear_pointer (&layer->flare, pp_shine_free);
}

static double
distance_from_card (double x, double y)
{
  return hypot (MAX (0, fabs (x - PP_CARD_COLUMNS / 2.0) - (PP_CARD_COLUMNS / 2.0 - 5)),
                MAX (0, fabs (y - PP_CARD_ROWS / 2.0) - (PP_CARD_ROWS / 2.0 - 5))) -
         5;
}

static double
ease_out (double distance, double reach)
{
  double near = CLAMP (1 - distance / reach, 0, 1);

  return near * near;
}

static double
shadow_falloff (double x, double y)
{
  return 0.7 * ease_out (distance_from_card (x - 1, y - 2.5), SHADOW_MARGIN - 3);
}

static double
glow_falloff (double x, double y)
{
  return 0.85 * ease_out (distance_from_card (x, y), GLOW_MARGIN - 1);
}

static double
glare_falloff (double x, double y)
{
  return 0.5 * ease_out (hypot (x, y), GLARE_RADIUS - 1) +
         0.14 * ease_out (fabs (x + y), 12) * (1 - ease_out (GLARE_RADIUS - 1 - hypot (x, y), 30));
}

/* A soft light has no detail, so it is worked out once a unit, and stretched or stepped. */
static void
paint_light (const PpCardLayers *self, cairo_t *cr, FalloffFunc falloff, guint32 color)
{
  double left, top, right, bottom;
  g_autoptr (cairo_surface_t) mask = NULL;
  guchar *row;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  mask = cairo_image_surface_create (CAIRO_FORMAT_A8, (int) ceil (right - left),
                                     (int) ceil (bottom - top));
  row = cairo_image_surface_get_data (mask);
  for (int y = 0; y < cairo_image_surface_get_height (mask);
       y++, row += cairo_image_surface_get_stride (mask))
    for (int x = 0; x < cairo_image_surface_get_width (mask); x++)
      {
        double light = falloff (left + x + 0.5, top + y + 0.5);

        row[x] = (guchar) (255 * (self->grain.stepped ? round (light * 12) / 12 : light));
      }

  cairo_surface_mark_dirty (mask);
  pp_paint_set_color (cr, color, 1);
  cairo_mask_surface (cr, mask, left, top);
}

static void
draw_art (const PpCardLayers *self,
          const PpCardLayer *layer,
          PpCardLayerFunc draw,
          const PpCardStage *stage)
{
  g_autoptr (cairo_t) cr = draw_on (self, layer);

  cairo_translate (cr, self->opening.x, self->opening.y);
  draw (cr, stage);
}

static void
cover (const PpCardLayer *layer, guint32 color, double alpha)
{
  g_autoptr (cairo_t) cr = cairo_create (layer->image);

  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  pp_paint_wash (cr, color, alpha);
}

static void
add_background (PpCardLayers *self, const PpCardArt *art, const PpCardStage *stage)
{
  const cairo_rectangle_int_t *window = &self->opening;

  self->background =
      create_layer (self, window->x - PP_CARD_BLEED, window->y - PP_CARD_BLEED,
                    window->width + 2 * PP_CARD_BLEED, window->height + 2 * PP_CARD_BLEED);
  draw_art (self, &self->background,
            self->style->draw_background != NULL ? self->style->draw_background
                                                 : art->draw_background,
            stage);
  if (self->effects >= PP_TIER_OF_FOIL)
    self->background.foil =
        pp_shine_new_facets (self->background.image, 1 - self->style->foil_loss, self->grain);
}

static PpCardLayer
create_subject_layer (const PpCardLayers *self)
{
  const cairo_rectangle_int_t *window = &self->opening;

  /* A photo that fills the card must still cover it when it is shifted. */
  if (self->style->fills_card)
    return create_layer (self, -2, -2, PP_CARD_COLUMNS + 4, PP_CARD_ROWS + 4);

  return create_layer (self, 0, -HEADROOM, PP_CARD_COLUMNS,
                       HEADROOM + window->y + window->height + PP_CARD_BLEED);
}

static PpShine *
create_subject_foil (const PpCardLayers *self,
                     const PpCardLayer *subject,
                     const PpCardArt *art,
                     const PpCardStage *stage)
{
  PpCardLayer mask;
  PpShine *foil;

  if (art->draw_foil == NULL)
    return pp_shine_new_foil (subject->image, 0.2, self->grain);

  mask = create_subject_layer (self);
  draw_art (self, &mask, art->draw_foil, stage);
  foil = pp_shine_new_foil (mask.image, 0.6, self->grain);
  clear_layer (&mask);

  return foil;
}

static void
add_subjects (PpCardLayers *self, const PpCardArt *art, PpCardStage stage)
{
  self->n_subjects =
      stage.breaks_out && art->count_frames != NULL ? art->count_frames (stage.card) : 1;
  self->subjects = g_new0 (PpCardLayer, self->n_subjects);

  for (stage.frame = 0; stage.frame < self->n_subjects; stage.frame++)
    {
      PpCardLayer *subject = &self->subjects[stage.frame];

      *subject = create_subject_layer (self);
      draw_art (self, subject, art->draw_subject, &stage);
      if (self->style->rework_subject != NULL)
        draw_art (self, subject, self->style->rework_subject, &stage);
      if (self->style->draw_rim != NULL && pp_card_stage_has_mount (&stage))
        draw_art (self, subject, pp_card_art_draw_rim, &stage);
      if (self->effects >= PP_TIER_OF_FOIL)
        subject->foil = create_subject_foil (self, subject, art, &stage);
      if (self->effects >= PP_TIER_OF_AURA)
        subject->flare = pp_shine_new_aura (subject->image, self->grain);
    }
}

static void
add_border_shine (PpCardLayers *self, guint32 color)
{
  PpCardLayer mask = create_whole_layer (self);
  g_autoptr (cairo_t) cr = draw_on (self, &mask);

  if (self->style->fills_card)
    self->frame->fill_thin_border (cr);
  else
    self->frame->fill_border (cr);
  self->body.foil = pp_shine_new_foil (mask.image, 0.3, self->grain);
  if (self->effects >= PP_TIER_OF_AURA)
    self->body.flare = pp_shine_new_chase (mask.image, color, self->grain);
  clear_layer (&mask);
}

static void
add_halo (PpCardLayers *self, guint32 color)
{
  g_autoptr (cairo_t) cr = cairo_create (self->body.image);
  int inset = self->margin + to_pixels (self, self->style->fills_card ? 2 : 3);

  /* Only round the edge: not in the window, and not where the card would hide it. */
  cairo_rectangle (cr, 0, 0, self->canvas.width, self->canvas.height);
  cairo_rectangle (cr, self->canvas.width - inset, inset, 2 * inset - self->canvas.width,
                   self->canvas.height - 2 * inset);
  cairo_clip (cr);
  cairo_translate (cr, self->margin, self->margin);
  cairo_scale (cr, self->grain.unit, self->grain.unit);

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  if (self->effects >= PP_TIER_OF_GLARE)
    paint_light (self, cr, glow_falloff, color);
  paint_light (self, cr, shadow_falloff, 0x000000);
}

static void
add_frame (PpCardLayers *self,
           const PpCardArt *art,
           const PpCardStage *stage,
           const char *line,
           const cairo_rectangle_int_t *window)
{
  PpCardLayerFunc draw_badge = self->style == pp_finish_get_style (PP_FINISH_PLAIN)
                                   ? art->draw_badge
                                   : self->style->draw_badge;
  g_autoptr (cairo_t) body = draw_on (self, &self->body);
  g_autoptr (cairo_t) marks = NULL;

  if (self->style->fills_card)
    self->frame->draw_overlay (body, stage->card, line, window);
  else
    self->frame->draw_body (body, stage, line, window);
  self->marks = create_layer (self, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  marks = draw_on (self, &self->marks);
  self->frame->draw_marks (marks, stage, window);
  if (draw_badge != NULL)
    draw_art (self, &self->marks, draw_badge, stage);
}

static void
add_glare (PpCardLayers *self)
{
  g_autoptr (cairo_t) cr = NULL;

  self->glare =
      create_layer (self, -GLARE_RADIUS, -GLARE_RADIUS, 2 * GLARE_RADIUS, 2 * GLARE_RADIUS);
  cr = draw_on (self, &self->glare);
  paint_light (self, cr, glare_falloff, 0xfffaf0);
}

static guint32
find_glow (const PpCard *card)
{
  return pp_color_lift (pp_card_set_get_tier_color (card->set, card->rarity));
}

static void
add_whole_shine (PpCardLayers *self, guint32 color)
{
  PpCardLayer mask = create_whole_layer (self);
  g_autoptr (cairo_t) cr = draw_on (self, &mask);

  pp_whole_card_trace (cr, 1);
  pp_paint_stroke (cr, 2, 0xffffff, 1);
  if (self->effects >= PP_TIER_OF_AURA)
    self->body.flare = pp_shine_new_chase (mask.image, color, self->grain);

  pp_whole_card_trace (cr, 0);
  pp_paint_fill (cr, 0xffffff, 0.5 + 0.1 * (self->effects - PP_TIER_OF_FOIL));
  self->body.foil = pp_shine_new_foil (mask.image, 0.4, self->grain);
  clear_layer (&mask);
}

static void
add_whole_front (PpCardLayers *self, const PpCard *card, cairo_surface_t *photo)
{
  PpCardStage stage = { .card = card,
                        .width = PP_CARD_COLUMNS,
                        .height = PP_CARD_ROWS,
                        .photo = photo,
                        .style = self->style };
  PpCardLayer picture = create_layer (self, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  g_autoptr (cairo_t) painter = draw_on (self, &picture);
  g_autoptr (cairo_t) cr = draw_on (self, &self->body);

  self->is_whole = TRUE;
  pp_whole_card_draw (painter, &stage);
  pp_whole_card_trace (cr, 0);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, picture.image, picture.x, picture.y);
  cairo_fill (cr);
  clear_layer (&picture);

  if (self->effects >= PP_TIER_OF_DEPTH)
    add_halo (self, find_glow (card));
  if (self->effects >= PP_TIER_OF_FOIL)
    add_whole_shine (self, find_glow (card));
  if (self->effects >= PP_TIER_OF_GLARE)
    add_glare (self);
}

static void
add_front (PpCardLayers *self, const PpCard *card, cairo_surface_t *photo, const PpCardArt *art)
{
  guint32 color = find_glow (card);
  g_autofree char *line = art->describe != NULL ? art->describe (card) : NULL;
  cairo_rectangle_int_t window = self->frame->find_window (card, line);
  cairo_rectangle_int_t opening = self->style->fills_card ? whole_card : window;
  PpCardStage stage = { card, opening.width, opening.height, self->effects >= PP_TIER_OF_MOTION,
                        0,    photo,         self->style,    art->is_pixel_art };

  if (art == &pp_card_art_photo && photo == NULL)
    art = &pp_card_art_portrait;

  stage.words_top = window.y + window.height - opening.y;
  self->opening = opening;
  self->window = (cairo_rectangle_int_t){ self->margin + to_pixels (self, opening.x - 1),
                                          self->margin + to_pixels (self, opening.y - 1),
                                          to_pixels (self, opening.width + 2),
                                          to_pixels (self, opening.height + 2) };
  add_background (self, art, &stage);
  add_subjects (self, art, stage);
  add_frame (self, art, &stage, line, &window);
  if (self->effects >= PP_TIER_OF_DEPTH)
    add_halo (self, color);
  if (self->effects >= PP_TIER_OF_FOIL)
    add_border_shine (self, color);
  if (self->effects >= PP_TIER_OF_GLARE)
    add_glare (self);
}

/* A missing card keeps the values of its fields secret. */
static void
add_silhouette (PpCardLayers *self, const PpCard *card, const PpCardArt *art)
{
  PpCard secret = *card;
  PpCardRow row;

  if (card->row != NULL && pp_field_panel_is_needed (card))
    {
      row = *card->row;
      for (guint i = 0; i < PP_MAX_FIELDS; i++)
        row.fields[i] = row.fields[i] != NULL ? (char *) "?" : NULL;
      secret.row = &row;
      card = &secret;
    }

  add_front (self, card, NULL, art);
  cover (&self->background, pp_color_mix (MISSING_SHADE, 0x8890d0, 0.27), 1);
  cover (&self->subjects[0], 0x0c0e24, 1);
  cover (&self->body, MISSING_SHADE, 0.55);
  cover (&self->marks, MISSING_SHADE, 0.45);
}

void
pp_card_layers_init (
    PpCardLayers *self, const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width)
{
  const PpCardArt *art = pp_card_art_find (card);
  const PpCardFrame *frame = art->is_pixel_art ? &pp_card_frame_pixel : &pp_card_frame_vector;
  PpRarity effects = side == PP_CARD_FRONT ? card->rarity : PP_RARITY_COMMON;
  double unit = art->is_pixel_art ? 1 : (double) width / PP_CARD_COLUMNS;
  /* Even a flat card has a clear rim, which smooths its edge when it is tilted. */
  int margin = (int) ceil (unit * (effects >= PP_TIER_OF_GLARE   ? GLOW_MARGIN
                                   : effects >= PP_TIER_OF_DEPTH ? SHADOW_MARGIN
                                                                 : 1));

  *self = (PpCardLayers){
    .frame = frame,
    .effects = effects,
    .style = pp_finish_get_style (side == PP_CARD_FRONT ? card->finish : PP_FINISH_PLAIN),
    .grain = { unit, art->is_pixel_art },
    .margin = margin,
  };
  self->canvas.width = to_pixels (self, PP_CARD_COLUMNS) + 2 * margin;
  self->canvas.height = to_pixels (self, PP_CARD_ROWS) + 2 * margin;
  self->body = create_whole_layer (self);

  if (side == PP_CARD_BACK || side == PP_CARD_BARE_BACK || side == PP_CARD_REVERSE)
    {
      g_autoptr (cairo_t) cr = draw_on (self, &self->body);

      if (side == PP_CARD_REVERSE)
        art->draw_reverse (cr, card);
      else if (pp_card_back_is_own (card->set))
        pp_card_back_draw (cr, card->set, photo, 0);
      else
        frame->draw_back (cr);
      return;
    }

  if (side == PP_CARD_FRONT && photo != NULL && pp_card_is_whole (card))
    {
      add_whole_front (self, card, photo);
      return;
    }

  if (side == PP_CARD_SILHOUETTE)
    add_silhouette (self, card, art);
  else
    add_front (self, card, photo, art);
}

void
pp_card_layers_clear (PpCardLayers *self)
{
  clear_layer (&self->background);
  clear_layer (&self->body);
  clear_layer (&self->marks);
  clear_layer (&self->glare);
  for (guint i = 0; i < self->n_subjects; i++)
    clear_layer (&self->subjects[i]);
  g_clear_pointer (&self->subjects, g_free);
}
