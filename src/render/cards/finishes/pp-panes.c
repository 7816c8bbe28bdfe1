/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-panes.h"

#include <math.h>

/* In card units. */
#define SEED_STEP 4.5F
#define PANE_STEP 12.F
#define LEAST_AREA 13

#define EDGE_COST 30 /* the units that it is as far to go as from black to white */
#define CLEAR 0

static float
measure_difference (PpTint one, PpTint other)
{
  return fabsf (one.r - other.r) + fabsf (one.g - other.g) + fabsf (one.b - other.b);
}

static void
measure_panes (PpPanes *self, const PpStudy *study)
{
  g_free (self->panes);
  self->panes = g_new0 (PpPane, self->n_panes);
  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      if (self->map[i] != CLEAR)
        {
          PpPane *pane = &self->panes[self->map[i]];

          pane->color.r += study->colors[i].r;
          pane->color.g += study->colors[i].g;
          pane->color.b += study->colors[i].b;
          pane->x += x;
          pane->y += y;
          pane->area++;
        }

  for (PpPane *pane = self->panes; pane < self->panes + self->n_panes; pane++)
    {
      float share = 1 / fmaxf (pane->area, 1);

      pane->color = pp_tint_scale (pane->color, share);
      pane->x *= share;
      pane->y *= share;
    }
}

/* A face is skin, or is in the middle of a photo that has no colour to tell it by. */
static void
find_faces (PpPanes *self)
{
  for (PpPane *pane = self->panes + 1; pane < self->panes + self->n_panes; pane++)
    {
      gboolean is_grey = fabsf (pane->color.r - pane->color.b) < 0.02F;
      float away = hypotf (pane->x / self->width - 0.5F, pane->y / self->height - 0.53F);

      pane->is_face = pp_tint_is_skin (pane->color) ? away < 0.36F : is_grey && away < 0.17F;
    }
}

/* Each seed starts at the calmest pixel of its square, and so not on a line. */
static void
sow (PpPanes *self, const PpStudy *study, const PpField *toll, PpField *distance)
{
  int step = MAX (2, (int) (SEED_STEP * study->unit));

  for (int top = 0; top < self->height; top += step)
    for (int left = 0; left < self->width; left += step)
      {
        int best = -1;

        for (int y = top + 1; y < MIN (top + step, self->height); y++)
          for (int x = left + 1, i = y * self->width + x; x < MIN (left + step, self->width);
               x++, i++)
            if (study->colors[i].a >= 0.5F && (best < 0 || toll->at[i] < toll->at[best]))
              best = i;
        if (best >= 0)
          {
            self->map[best] = self->n_panes++;
            distance->at[best] = 0;
          }
      }
}

/* Each pixel joins the seed that is nearest when edges are dear to cross. */
static void
grow (PpPanes *self, const PpStudy *study)
{
  int width = self->width;
  int size = width * self->height;
  g_autoptr (PpField) toll = pp_field_new (width, self->height);
  g_autoptr (PpField) distance = pp_field_new (width, self->height);

  for (int i = 0; i < size; i++)
    {
      const PpTint *color = study->colors + i;

      distance->at[i] = G_MAXFLOAT;
      toll->at[i] = 1;
      if (color->a >= 0.5F && i >= width && i < size - width)
        toll->at[i] += EDGE_COST * study->unit / 6 *
                       (measure_difference (color[-1], color[1]) +
                        measure_difference (color[-width], color[width]) +
                        2 * pp_saturate (0.2F - study->tone->at[i]));
    }
  sow (self, study, toll, distance);

  for (int pass = 0, way = 1; pass < 4; pass++, way = -way)
    for (int n = width, i = way > 0 ? width : size - width - 1; n < size; n++, i += way)
      if (study->colors[i].a >= 0.5F)
        {
          int beside = i - way;
          int above = i - way * width;
          int from = distance->at[beside] < distance->at[above] ? beside : above;

          if (distance->at[from] + toll->at[i] < distance->at[i])
            {
              distance->at[i] = distance->at[from] + toll->at[i];
              self->map[i] = self->map[from];
            }
        }
}

static int
find_root (int *parents, int pane)
{
  while (parents[pane] != pane)
    pane = parents[pane] = parents[parents[pane]];

  return pane;
}

/* Returns: whether two panes that touch should be one. @limit grows with each round. */
typedef gboolean (*JoinFunc) (const PpPane *one, const PpPane *other, float limit);

static gboolean
are_alike (const PpPane *one, const PpPane *other, float limit)
{
  return measure_difference (one->color, other->color) <
         (one->is_face && other->is_face ? 3.4F : 1) * limit;
}

static gboolean
is_splinter (const PpPane *one, const PpPane *other, float limit)
{
  return fminf (one->area, other->area) < limit;
}

/* Returns: (transfer full): pairs of panes that touch, some more than once */
static GArray *
list_neighbours (const PpPanes *self)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *latest = g_new0 (int, self->n_panes);

  for (int i = 0; i < self->width * (self->height - 1); i++)
    for (int down = 0; down < 2 && self->map[i] != CLEAR; down++)
      {
        int pair[] = { self->map[i], self->map[i + (down ? self->width : 1)] };

        if (pair[1] != CLEAR && pair[0] != pair[1] && latest[pair[0]] != pair[1])
          {
            latest[pair[0]] = pair[1];
            g_array_append_vals (pairs, pair, 2);
          }
      }

  return pairs;
}

static void
join (PpPanes *self, JoinFunc should_join, float limit, int n_rounds)
{
  g_autoptr (GArray) pairs = list_neighbours (self);
  g_autofree int *parents = g_new0 (int, self->n_panes);

  for (int i = 0; i < self->n_panes; i++)
    parents[i] = i;

  for (int round = 1; round <= n_rounds; round++)
    for (guint i = 0; i < pairs->len; i += 2)
      {
        PpPane *one = self->panes + find_root (parents, g_array_index (pairs, int, i));
        PpPane *other = self->panes + find_root (parents, g_array_index (pairs, int, i + 1));

        if (one != other && should_join (one, other, limit * round / n_rounds))
          {
            PpPane *large = one->area >= other->area ? one : other;
            PpPane *small = large == one ? other : one;

            large->area += small->area;
            large->color = pp_tint_mix (large->color, small->color, small->area / large->area);
            parents[small - self->panes] = (int) (large - self->panes);
          }
      }

  for (int i = 0; i < self->width * self->height; i++)
    self->map[i] = find_root (parents, self->map[i]);
}

/* Eyes and mouths are painted on a face, so a pane that lies mostly against one joins it. */
static void
absorb_features (PpPanes *self, float largest)
{
  g_autofree int *faces = g_new0 (int, self->n_panes);
  g_autofree int *votes = g_new0 (int, self->n_panes);
  const int steps[] = { -1, 1, -self->width, self->width };

  for (int i = self->width; i < self->width * (self->height - 1); i++)
    for (guint way = 0; way < G_N_ELEMENTS (steps) && self->map[i] != CLEAR; way++)
      {
        int pane = self->map[i];
        int other = self->map[i + steps[way]];
        gboolean is_face = self->panes[other].is_face && self->panes[other].area > largest;

        if (other != pane)
          votes[pane] += is_face ? 2 : -1;
        if (is_face)
          faces[pane] = other;
      }

  for (int i = 0; i < self->width * self->height; i++)
    if (votes[self->map[i]] > 0 && self->panes[self->map[i]].area <= largest)
      self->map[i] = faces[self->map[i]];
}

/* Returns: which piece a point is in, of a pattern of arcs that each @pane has at its own angle */
static int
find_piece (float x, float y, int pane)
{
  static const float turns[][2] = { { 0.87F, 0.5F }, { 0.71F, 0.71F }, { 0.42F, 0.91F } };
  const float *turn = turns[pane % G_N_ELEMENTS (turns)];
  float u = x * turn[0] + y * turn[1];
  float v = y * turn[0] - x * turn[1];
  int band = (int) (u + 0.07F * v * v + 16.5F);

  return band % 8 * 8 + (int) (0.8F * v + 0.43F * band + 0.12F * u * (band % 2 * 2 - 1) + 64) % 8;
}

static void
divide (PpPanes *self, float step)
{
  g_autoptr (GHashTable) pieces = g_hash_table_new (NULL, NULL);
  int latest_key = 0;
  int latest = CLEAR;
  int count = 1;

  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      if (self->map[i] != CLEAR)
        {
          const PpPane *pane = self->panes + self->map[i];
          int key = 64 * self->map[i];

          if (!pane->is_face && pane->area > 0.9F * step * step)
            key += find_piece ((x - pane->x) / step, (y - pane->y) / step, self->map[i]);
          if (key != latest_key)
            latest = GPOINTER_TO_INT (g_hash_table_lookup (pieces, GINT_TO_POINTER (key)));
          if (latest == CLEAR)
            {
              latest = count++;
              g_hash_table_insert (pieces, GINT_TO_POINTER (key), GINT_TO_POINTER (latest));
            }
          latest_key = key;
          self->map[i] = latest;
        }
  self->n_panes = count;
}

static void
survey (PpPanes *self, const PpStudy *study, gboolean has_faces)
{
  measure_panes (self, study);
  if (has_faces)
    find_faces (self);
}

PpPanes *
pp_panes_cut (const PpStudy *study, gboolean has_faces)
{
  PpPanes *self = g_new0 (PpPanes, 1);
  float unit_area = study->unit * study->unit;

  *self = (PpPanes){ study->width, study->height,
                     g_new0 (int, (gsize) study->width * study->height), NULL, 1 };
  grow (self, study);
  survey (self, study, has_faces);
  join (self, are_alike, 0.36F, 5);
  if (has_faces)
    absorb_features (self, 70 * unit_area);
  survey (self, study, has_faces);
  divide (self, PANE_STEP * study->unit);
  survey (self, study, has_faces);
  join (self, is_splinter, LEAST_AREA * unit_area, 1);
  survey (self, study, has_faces);

  return self;
}

void
pp_panes_free (PpPanes *self)
{
  g_free (self->map);
  g_free (self->panes);
  g_free (self);
}
