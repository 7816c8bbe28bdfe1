/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-print.h"

#include "core/pp-random.h"
#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-card-layers.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-whole-card.h"
#include "render/pp-paint.h"

#define GROUND 0x15122e
#define FACET 6.5
#define RIM 4

/* Where the picture goes on a card that it fills, and how far in the border then starts. */
#define FULL_INSET 3
#define THIN_INSET 1

typedef struct
{
  const PpCardArt *art;
  PpCardStage stage;
  char *line; /* nullable */
  cairo_rectangle_int_t window;
  cairo_rectangle_int_t opening;
} Front;

static void
front_clear (Front *self)
{
  g_free (self->line);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Front, front_clear)

static Front
lay_out (const PpCard *card, cairo_surface_t *photo)
{
  const PpCardStyle *style = pp_finish_get_style (card->finish);
  Front self = { pp_card_art_find (card) };

  if (self.art == &pp_card_art_photo && photo == NULL)
    self.art = &pp_card_art_portrait;
  self.line = self.art->describe != NULL ? self.art->describe (card) : NULL;
  self.opening = self.window = pp_card_frame_vector.find_window (card, self.line);
  if (style->fills_card)
    self.opening =
        (cairo_rectangle_int_t){ FULL_INSET, FULL_INSET, PP_CARD_COLUMNS - 2 * FULL_INSET,
                                 PP_CARD_ROWS - 2 * FULL_INSET };
  self.stage = (PpCardStage){
    .card = card,
    .width = self.opening.width,
    .height = self.opening.height,
    .breaks_out = card->rarity >= PP_TIER_OF_MOTION,
    .photo = photo,
    .style = style,
    .words_top = self.window.y + self.window.height - self.opening.y,
    .is_printed = TRUE,
  };

  return self;
}

static void
draw_part (cairo_t *cr, const Front *front, PpCardLayerFunc draw)
{
  cairo_save (cr);
  cairo_translate (cr, front->opening.x, front->opening.y);
  draw (cr, &front->stage);
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* A finish reads and rewrites all of its surface, so each of its layers needs one of its own. */
static cairo_t *
begin_layer (cairo_t *cr, cairo_rectangle_int_t area)
{
  int zoom = cairo_image_surface_get_width (cairo_get_target (cr)) / PP_CARD_COLUMNS;
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width * zoom, area.height * zoom);
  cairo_t *layer = cairo_create (image);

  cairo_scale (layer, zoom, zoom);
  cairo_translate (layer, -area.x, -area.y);

  return layer;
}

static void
end_layer (cairo_t *cr, cairo_t *layer)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (layer, &matrix);
  cairo_set_source_surface (cr, cairo_get_target (layer), 0, 0);
  cairo_pattern_set_matrix (cairo_get_source (cr), &matrix);
  cairo_paint (cr);
  cairo_destroy (layer);
}

/* The rainbow and the facets of foil, held still. */
static void
draw_foil (cairo_t *cr, const PpCardStage *stage)
{
  static const guint32 rainbow[] = { 0xff40c0, 0xffa020, 0xfff040, 0x50ff80,
                                     0x20f0ff, 0x5080ff, 0xc060ff };
  const guint last = G_N_ELEMENTS (rainbow) - 1;
  g_autoptr (cairo_pattern_t) bands =
      cairo_pattern_create_linear (0, 0, stage->width, stage->height);
  PpRandom random = pp_random_from_seed (1);
  double strength = 1 - stage->style->foil_loss;

  for (guint i = 0; i <= last; i++)
    pp_paint_add_stop (bands, (double) i / last, rainbow[i], 1);
  cairo_set_source (cr, bands);
  cairo_paint_with_alpha (cr, 0.3 * strength);

  for (int row = 0; row * FACET < stage->height; row++)
    for (int half = -(row % 2); half * FACET / 2 < stage->width; half += 2)
      if (pp_random_below (&random, 3) == 0)
        {
          cairo_move_to (cr, half * FACET / 2, row * FACET);
          cairo_rel_line_to (cr, FACET, 0);
          cairo_rel_line_to (cr, -FACET / 2, FACET);
        }
  pp_paint_fill (cr, 0xffffff, 0.16 * strength);
}

static void
draw_aura (cairo_t *cr, const PpCardStage *stage)
{
  pp_paint_glow (cr, stage->width / 2, stage->height * 0.45, stage->height * 0.75,
                 PP_SHINE_AURA_COLOR, 1);
}

static void
draw_background (cairo_t *cr, const Front *front, gboolean in_layers)
{
  const PpCardStyle *style = front->stage.style;
  const cairo_rectangle_int_t *opening = &front->opening;
  cairo_rectangle_int_t area = { opening->x - PP_CARD_BLEED, opening->y - PP_CARD_BLEED,
                                 opening->width + 2 * PP_CARD_BLEED,
                                 opening->height + 2 * PP_CARD_BLEED };
  cairo_t *layer = in_layers ? begin_layer (cr, area) : cr;

  draw_part (layer, front,
             style->draw_background != NULL ? style->draw_background : front->art->draw_background);
  if (in_layers)
    end_layer (cr, layer);
  if (front->stage.card->rarity >= PP_TIER_OF_FOIL)
    draw_part (cr, front, draw_foil);
  if (front->stage.card->rarity >= PP_TIER_OF_AURA)
    draw_part (cr, front, draw_aura);
}

static void
draw_subject (cairo_t *cr, const Front *front, gboolean in_layers)
{
  const PpCardStyle *style = front->stage.style;
  int bottom = MIN (front->opening.y + front->opening.height + PP_CARD_BLEED, PP_CARD_ROWS);
  cairo_t *layer =
      in_layers ? begin_layer (cr, (cairo_rectangle_int_t){ 0, 0, PP_CARD_COLUMNS, bottom }) : cr;

  draw_part (layer, front, front->art->draw_subject);
  if (!in_layers)
    return;

  draw_part (layer, front, style->rework_subject);
  if (style->draw_rim != NULL && pp_card_stage_has_mount (&front->stage))
    draw_part (layer, front, pp_card_art_draw_rim);
  end_layer (cr, layer);
}

static void
clip_to_inside (cairo_t *cr)
{
  pp_paint_rounded_rect (cr, THIN_INSET, THIN_INSET, PP_CARD_COLUMNS - 2 * THIN_INSET,
                         PP_CARD_ROWS - 2 * THIN_INSET, 4.5);
  cairo_clip (cr);
}

/* All that lies under the words. */
static void
draw_artwork (cairo_t *cr, const Front *front, gboolean in_layers)
{
  const cairo_rectangle_int_t *window = &front->window;
  gboolean fills_card = front->stage.style->fills_card;
  gboolean breaks_out = front->stage.breaks_out && !fills_card;

  if (!fills_card)
    {
      cairo_t *layer =
          in_layers
              ? begin_layer (cr, (cairo_rectangle_int_t){ 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS })
              : cr;

      pp_card_frame_vector.draw_body (layer, &front->stage, front->line, window);
      if (in_layers)
        end_layer (cr, layer);
    }

  cairo_save (cr);
  if (fills_card)
    clip_to_inside (cr);
  else
    {
      /* Within the line round the window. */
      pp_paint_rounded_rect (cr, window->x + 0.35, window->y + 0.35, window->width - 0.7,
                             window->height - 0.7, 2.15);
      cairo_clip (cr);
    }
  draw_background (cr, front, in_layers);
  if (!breaks_out)
    draw_subject (cr, front, in_layers);
  cairo_restore (cr);

  if (breaks_out)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, 0, PP_CARD_COLUMNS, window->y + window->height);
      cairo_clip (cr);
      draw_subject (cr, front, in_layers);
      cairo_restore (cr);
    }
}

static gboolean
is_whole (const PpCard *card, cairo_surface_t *photo)
{
  return photo != NULL && pp_card_is_whole (card);
}

static void
draw_whole (cairo_t *cr, const PpCard *card, cairo_surface_t *photo)
{
  pp_whole_card_draw (cr, &(PpCardStage){ .card = card,
                                          .width = PP_CARD_COLUMNS,
                                          .height = PP_CARD_ROWS,
                                          .photo = photo,
                                          .style = pp_finish_get_style (card->finish) });
}

static void
draw_pixel_art (cairo_t *cr, const PpCard *card, int zoom)
{
  g_autoptr (PpCardFace) face =
      pp_card_face_new (card, NULL, PP_CARD_FRONT, zoom * PP_CARD_COLUMNS);
  g_autoptr (cairo_surface_t) picture = pp_card_face_compose (face, &(PpCardLight){ 0 });

  pp_paint_wash (cr, GROUND, 1);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (
      cr, picture, (zoom * PP_CARD_COLUMNS - cairo_image_surface_get_width (picture)) / 2.0,
      (zoom * PP_CARD_ROWS - cairo_image_surface_get_height (picture)) / 2.0);
  cairo_paint (cr);
}

/* A gradient is slow to paint, and the artwork covers all but this much of the metal. */
static void
paint_rim (cairo_t *cr, const PpCard *card)
{
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  cairo_rectangle (cr, PP_CARD_COLUMNS - RIM, RIM, 2 * RIM - PP_CARD_COLUMNS,
                   PP_CARD_ROWS - 2 * RIM);
  cairo_clip (cr);
  pp_card_frame_vector_paint_metal (cr, card);
  cairo_restore (cr);
}

cairo_surface_t *
pp_card_print_make_pixels (const PpCard *card, cairo_surface_t *photo, int zoom)
{
  const PpCardStyle *style = pp_finish_get_style (card->finish);
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *pixels;

  /* Full art leaves a photo as it is. */
  if (!pp_card_is_pixel_art (card) &&
      (style->rework_subject == NULL || (style->fills_card && photo != NULL)))
    return NULL;

  pixels =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, zoom * PP_CARD_COLUMNS, zoom * PP_CARD_ROWS);
  cr = cairo_create (pixels);
  cairo_scale (cr, zoom, zoom);
  if (pp_card_is_pixel_art (card))
    draw_pixel_art (cr, card, zoom);
  else if (is_whole (card, photo))
    {
      cairo_t *layer =
          begin_layer (cr, (cairo_rectangle_int_t){ 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS });

      draw_whole (layer, card, photo);
      end_layer (cr, layer);
    }
  else
    {
      g_auto (Front) front = lay_out (card, photo);

      paint_rim (cr, card);
      draw_artwork (cr, &front, TRUE);
    }

  return pixels;
}

static void
paint_picture (cairo_t *cr, cairo_surface_t *picture, gboolean is_stepped)
{
  pp_photo_set_source (cr, picture, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  if (is_stepped)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  cairo_fill (cr);
}

/* Finished artwork has nothing past its edges, so its reflection is its bleed. */
static void
draw_unframed (cairo_t *cr, const PpCard *card, cairo_surface_t *photo, cairo_surface_t *pixels)
{
  pp_paint_wash (cr, GROUND, 1);
  if (!pp_card_is_pixel_art (card))
    {
      pp_photo_set_source (cr, pixels != NULL ? pixels : photo, 0, 0, PP_CARD_COLUMNS,
                           PP_CARD_ROWS);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REFLECT);
      cairo_paint (cr);
    }

  cairo_rectangle (cr, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
  cairo_clip (cr);
  if (pixels != NULL)
    paint_picture (cr, pixels, pp_card_is_pixel_art (card));
  else
    draw_whole (cr, card, photo);
}

static void
draw_framed (cairo_t *cr, const PpCard *card, cairo_surface_t *photo, cairo_surface_t *pixels)
{
  g_auto (Front) front = lay_out (card, photo);
  const PpCardStyle *style = front.stage.style;
  PpCardLayerFunc draw_badge =
      card->finish == PP_FINISH_PLAIN ? front.art->draw_badge : style->draw_badge;

  pp_card_frame_vector_paint_metal (cr, card);
  if (pixels != NULL)
    paint_picture (cr, pixels, FALSE);
  else
    draw_artwork (cr, &front, FALSE);

  if (style->fills_card)
    pp_card_frame_vector.draw_overlay (cr, card, front.line, &front.window);
  else
    pp_card_frame_vector_draw_words (cr, &front.stage, front.line, &front.window);
  cairo_save (cr);
  pp_card_frame_vector.draw_marks (cr, &front.stage, &front.window);
  cairo_restore (cr);
  if (draw_badge != NULL)
    draw_part (cr, &front, draw_badge);
}

void
pp_card_print_draw (
    cairo_t *cr, const PpCard *card, cairo_surface_t *photo, cairo_surface_t *pixels, double bleed)
{
  cairo_save (cr);
  cairo_rectangle (cr, -bleed, -bleed, PP_CARD_COLUMNS + 2 * bleed, PP_CARD_ROWS + 2 * bleed);
  cairo_clip (cr);
  if (pp_card_is_pixel_art (card) || is_whole (card, photo))
    draw_unframed (cr, card, photo, pixels);
  else
    draw_framed (cr, card, photo, pixels);
  cairo_restore (cr);
}
