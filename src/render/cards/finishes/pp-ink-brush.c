/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-ink-brush.h"

#include <math.h>

/* In card units. */
#define STEP 0.7F
#define WIDEST 1.05F

#define MOST_STEPS 26 /* each way from where a stroke is found */
#define LEAST_STEPS 4
#define SHARPEST_TURN 0.6F /* its cosine */

typedef struct
{
  PpField *depth; /* how much darker each pixel is than those round it */
  guint8 *inked;
  float unit;
  float faintest;
} Valleys;

void
pp_ink_trace_stroke (cairo_t *cr, const PpTouch *touches, int count)
{
  cairo_new_sub_path (cr);
  for (int n = 0; n < 2 * count - 1; n++)
    {
      int i = n < count ? n : 2 * count - 2 - n;
      const PpTouch *before = &touches[MAX (i - 1, 0)];
      const PpTouch *after = &touches[MIN (i + 1, count - 1)];
      float dx = after->x - before->x;
      float dy = after->y - before->y;
      float along = (float) i / (count - 1);
      float pressure = sqrtf (pp_saturate (along * 5) * (1.02F - along * along));
      float reach =
          (n < count ? 1 : -1) * pressure * touches[i].spread / sqrtf (dx * dx + dy * dy + 1e-6F);

      cairo_line_to (cr, touches[i].x - dy * reach, touches[i].y + dx * reach);
    }
  cairo_close_path (cr);
}

/* The way in which the depth curves least. */
static void
find_heading (const Valleys *self, float x, float y, float *dx, float *dy)
{
  const PpField *depth = self->depth;
  float h = pp_most (1, 0.5F * self->unit);
  float xx_less_yy = pp_field_sample (depth, x - h, y) + pp_field_sample (depth, x + h, y) -
                     pp_field_sample (depth, x, y - h) - pp_field_sample (depth, x, y + h);
  float d = 0.707F * h;
  float twice_xy = pp_field_sample (depth, x + d, y + d) + pp_field_sample (depth, x - d, y - d) -
                   pp_field_sample (depth, x + d, y - d) - pp_field_sample (depth, x - d, y + d);
  float angle = atan2f (twice_xy, xx_less_yy) / 2;

  *dx = cosf (angle);
  *dy = sinf (angle);
}

static gboolean
is_free (const Valleys *self, float x, float y)
{
  return x >= 0 && y >= 0 && x < self->depth->width - 1 && y < self->depth->height - 1 &&
         !self->inked[(int) (y + 0.5F) * self->depth->width + (int) (x + 0.5F)];
}

/* Fills @touches from the one after the first, in the direction @way. Returns: how many */
static int
walk (const Valleys *self, PpTouch *touches, int way)
{
  float x = touches->x;
  float y = touches->y;
  float side = pp_most (0.7F, 0.35F * self->unit);
  float dx, dy;
  int count = 0;

  find_heading (self, x, y, &dx, &dy);
  dx *= way;
  dy *= way;
  while (count < MOST_STEPS)
    {
      float left, right, depth, slip, next_x, next_y, turn;

      x += dx * STEP * self->unit;
      y += dy * STEP * self->unit;
      left = pp_field_sample (self->depth, x + dy * side, y - dx * side);
      right = pp_field_sample (self->depth, x - dy * side, y + dx * side);
      depth = pp_field_sample (self->depth, x, y);
      slip = CLAMP ((right - left) / pp_most (2 * depth, 1e-3F), -0.6F, 0.6F) * side;
      x -= dy * slip;
      y += dx * slip;
      touches += way;
      *touches = (PpTouch){ x, y, pp_most (depth, 0) };
      count++;

      find_heading (self, x, y, &next_x, &next_y);
      turn = next_x * dx + next_y * dy;
      if (depth < 0.45F * self->faintest || fabsf (turn) < SHARPEST_TURN || !is_free (self, x, y))
        break;
      dx = copysignf (1, turn) * next_x;
      dy = copysignf (1, turn) * next_y;
    }

  return count;
}

static void
mark (Valleys *self, PpTouch touch)
{
  int reach = MAX (1, (int) (0.55F * self->unit));
  int x = (int) (touch.x + 0.5F);
  int y = (int) (touch.y + 0.5F);

  for (int row = MAX (y - reach, 0); row <= MIN (y + reach, self->depth->height - 1); row++)
    for (int i = MAX (x - reach, 0); i <= MIN (x + reach, self->depth->width - 1); i++)
      self->inked[row * self->depth->width + i] = TRUE;
}

static void
add_stroke (Valleys *self, cairo_t *cr, int x, int y, float weight)
{
  PpTouch found[2 * MOST_STEPS + 1];
  PpTouch eased[2 * MOST_STEPS + 1];
  const PpField *noise = pp_field_get_noise ();
  const PpTouch *first;
  int back, count;

  found[MOST_STEPS] = (PpTouch){ x, y, pp_field_get (self->depth, x, y) };
  back = walk (self, found + MOST_STEPS, -1);
  count = back + 1 + walk (self, found + MOST_STEPS, 1);
  first = found + MOST_STEPS - back;
  mark (self, found[MOST_STEPS]);
  if (count < LEAST_STEPS + 1)
    return;

  for (int i = 0; i < count; i++)
    {
      PpTouch before = first[MAX (i - 1, 0)];
      PpTouch after = first[MIN (i + 1, count - 1)];
      float depth = (before.spread + first[i].spread + after.spread) / 3;
      /* A long stroke is made with the belly of the brush, and a short one with its tip. */
      float spread = weight * sqrtf (depth) * (0.6F + 0.025F * MIN (count, 36));

      /* The hand bears down and eases off as it goes. */
      spread *= 0.55F + 0.9F * pp_noise (noise, 0.2F * first[i].x / self->unit,
                                         0.2F * first[i].y / self->unit);
      eased[i] = (PpTouch){ (before.x + first[i].x + after.x) / 3 + 0.5F,
                            (before.y + first[i].y + after.y) / 3 + 0.5F,
                            pp_least (spread, WIDEST) * self->unit };
      mark (self, first[i]);
    }
  pp_ink_trace_stroke (cr, eased, count);
}

static gboolean
is_floor (const PpField *depth, int i)
{
  const float *at = depth->at + i;

  return (*at >= at[-1] && *at > at[1]) || (*at >= at[-depth->width] && *at > at[depth->width]);
}

void
pp_ink_follow_edges (cairo_t *cr, const PpStudy *study, guint32 color, float faintest, float weight)
{
  static const struct
  {
    float depth;
    double alpha;
  } rounds[] = { { 3.2F, 0.95 }, { 1.8F, 0.8 }, { 1, 0.4 } };
  g_autoptr (PpField) near = pp_field_blur (study->tone, pp_most (0.7F, 0.36F * study->unit));
  g_autoptr (PpField) depth = pp_field_blur (near, 0.8F * study->unit);
  g_autofree guint8 *inked = g_new0 (guint8, (gsize) study->width * study->height);
  Valleys valleys = { depth, inked, study->unit, faintest };

  for (int i = 0; i < study->width * study->height; i++)
    depth->at[i] = study->colors[i].a > 0 ? depth->at[i] - near->at[i] : 0;

  cairo_save (cr);
  pp_study_enter (study, cr);
  for (guint round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      float least = rounds[round].depth * faintest;

      for (int y = 1; y < study->height - 1; y++)
        for (int x = 1, i = y * study->width + 1; x < study->width - 1; x++, i++)
          if (depth->at[i] > least && !inked[i] && is_floor (depth, i))
            add_stroke (&valleys, cr, x, y, weight);
      pp_paint_fill (cr, color, rounds[round].alpha);
    }
  cairo_restore (cr);
}
