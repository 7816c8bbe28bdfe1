/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-sweep.h"

#include "ui/packs/theatre/pp-lights.h"

#define WHITE 0xffffff
#define N_SPARKS 7

typedef struct
{
  guint32 color;
  guint n_jerks; /* 0 to move smoothly */

  /* What it grows from, in shares of the card. */
  double left;
  double top;
  double right;
  double bottom;
} Sweep;

static const Sweep sweeps[PP_N_FINISHES] = {
  [PP_FINISH_INK] = { 0xe8dcc0, 0, 0, 0, 0, 1 },
  [PP_FINISH_RETRO] = { 0x9be04a, 8, 0, 0, 1, 0 },
  [PP_FINISH_STAINED_GLASS] = { 0x4ac8ff, 0, 0.5, 0, 0.5, 1 },
  [PP_FINISH_GILDED] = { 0xffc23c, 0, 0, 1, 1, 1 },
  [PP_FINISH_FULL_ART] = { 0xff7ad9, 0, 0.5, 0.33, 0.5, 0.33 },
};

guint32
pp_sweep_get_color (PpFinish finish)
{
  return sweeps[finish].color;
}

static const Sweep *
get_sweep (const PpShot *shot)
{
  return &sweeps[shot->reveal->finishes[shot->reveal->card]];
}

graphene_rect_t
pp_sweep_get_area (const PpShot *shot)
{
  const Sweep *sweep = get_sweep (shot);
  double time = pp_reveal_get_sweep (shot->reveal);
  double way = sweep->n_jerks > 0 ? floor (time * sweep->n_jerks) / sweep->n_jerks : pp_ease (time);
  double left = pp_mix (sweep->left, 0, way);
  double top = pp_mix (sweep->top, 0, way);

  return pp_rect (shot->x + shot->card_width * (left - 0.5),
                  shot->y + shot->card_height * (top - 0.5),
                  shot->card_width * (pp_mix (sweep->right, 1, way) - left),
                  shot->card_height * (pp_mix (sweep->bottom, 1, way) - top));
}

/* A line of light through (@x, @y), upright unless it @is_level. */
static void
draw_edge (const PpShot *shot, double x, double y, double length, gboolean is_level)
{
  double alpha = MIN (3 * pp_swell (pp_reveal_get_sweep (shot->reveal)), 1);
  double degrees = is_level ? 0 : 90;
  double width = shot->card_width;

  pp_lights_shine (shot, PP_LIGHT_GLOW, shot->color,
                   (PpLightPose){ x, y, length * 1.7, width * 0.3, degrees, alpha });
  pp_lights_shine (shot, PP_LIGHT_GLOW, WHITE,
                   (PpLightPose){ x, y, length * 1.9, width * 0.06, degrees, alpha });
  for (int i = 0; i < N_SPARKS; i++)
    {
      double along = length * ((double) i / (N_SPARKS - 1) - 0.5);
      double size = width * (0.11 + 0.06 * sin (shot->time * 13 + i * 2.4));

      pp_lights_shine (shot, PP_LIGHT_SPARK, shot->color,
                       (PpLightPose){ is_level ? x + along : x, is_level ? y : y + along, size,
                                      size, 0, alpha });
    }
}

void
pp_sweep_draw (const PpShot *shot)
{
  const Sweep *sweep = get_sweep (shot);
  graphene_rect_t area = pp_sweep_get_area (shot);
  graphene_point_t middle;

  graphene_rect_get_center (&area, &middle);
  if (sweep->left > 0)
    draw_edge (shot, area.origin.x, middle.y, area.size.height, FALSE);
  if (sweep->right < 1)
    draw_edge (shot, area.origin.x + area.size.width, middle.y, area.size.height, FALSE);
  if (sweep->top > 0)
    draw_edge (shot, middle.x, area.origin.y, area.size.width, TRUE);
  if (sweep->bottom < 1)
    draw_edge (shot, middle.x, area.origin.y + area.size.height, area.size.width, TRUE);
}
