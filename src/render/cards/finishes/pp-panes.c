/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-panes.h"

#include <math.h>
#include <string.h>

/* In card units. */
#define SEED_STEP 4.5F
#define LARGEST_FEATURE 70 /* in area */

#define EDGE_COST 30 /* the units that it is as far to go as from black to white */
#define CALM 0.06F   /* the change in tone over a unit */
#define N_PIECES 65  /* of one pane: the whole, and 8 by 8 */
#define CLEAR 0

typedef struct
{
  float bustle; /* these two are sums, above 0 if the mean is past CALM or the head's reach */
  float remoteness;
  int pane;
} Piece;

typedef struct
{
  float likeness; /* the difference in colour up to which panes are joined */
  float least_area;
  float step;       /* between the cuts across a large pane, in card units */
  float head_reach; /* in widths: nothing is cut from a face within it */
  int straightenings;
} Cut;

static const Cut cuts[] = {
  [PP_PANES_OF_PHOTO] = { 0.3F, 13, 12, 0.22F },
  [PP_PANES_OF_DRAWING] = { 0.34F, 13, 10.5F, 0.4F },
  [PP_PANES_OF_SPRITE] = { 0.36F, 30, 15, 0, 3 },
};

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
      float share = 1 / pp_most (pane->area, 1);

      pane->color = pp_tint_scale (pane->color, share);
      pane->x *= share;
      pane->y *= share;
    }
}

/* Returns: how far a pixel is from where a head usually is, in widths */
static float
measure_from_head (const PpPanes *self, float x, float y)
{
  float dx = x / self->width - 0.5F;
  float dy = y / self->height - 0.52F;

  return sqrtf (dx * dx + dy * dy);
}

/* A face is skin, or is in the middle and too grey or too bright to tell. */
static void
find_faces (PpPanes *self, PpPaneSubject subject)
{
  for (PpPane *pane = self->panes + 1; pane < self->panes + self->n_panes; pane++)
    {
      float tone = pp_tint_get_tone (pane->color);
      gboolean is_grey = fabsf (pane->color.r - pane->color.b) < 0.02F && tone > 0.2F;
      float away = measure_from_head (self, pane->x, pane->y);

      if (subject == PP_PANES_OF_DRAWING)
        /* A head that breaks out of the frame is higher. */
        pane->is_face = away < 0.19F ||
                        measure_from_head (self, pane->x, pane->y + 0.16F * self->height) < 0.15F;
      else if (subject == PP_PANES_OF_PHOTO)
        pane->is_face = pp_tint_is_skin (pane->color) ? away < 0.36F
                                                      : away < (is_grey       ? 0.15F
                                                                : tone > 0.7F ? 0.15F
                                                                              : 0);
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
                       (pp_tint_measure_difference (color[-1], color[1]) +
                        pp_tint_measure_difference (color[-width], color[width]) +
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
  return pp_tint_measure_difference (one->color, other->color) <
         (one->is_face && other->is_face ? 2.3F : 1) * limit;
}

static gboolean
are_one_face (const PpPane *one, const PpPane *other, float limit)
{
  return one->is_face && other->is_face;
}

static gboolean
is_splinter (const PpPane *one, const PpPane *other, float limit)
{
  return pp_least (one->area, other->area) < limit;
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

/* Returns: the face pane that is nearest along the row, or else the pixel's own */
static int
find_face_beside (const PpPanes *self, const int *row, int x)
{
  for (int far = 0; far < self->width / 4; far++)
    for (int i = MAX (x - far, 0); i <= MIN (x + far, self->width - 1); i += MAX (2 * far, 1))
      if (self->panes[row[i]].is_face)
        return row[i];

  return row[x];
}

/* The shadow of an eye can run into the hair and bring lead with it, so a face takes back whatever
 * it mostly surrounds. */
static void
close_faces (PpPanes *self, float reach)
{
  g_autoptr (PpField) faces = pp_field_new (self->width, self->height);
  g_autoptr (PpField) around = NULL;

  for (int i = 0; i < self->width * self->height; i++)
    faces->at[i] = self->panes[self->map[i]].is_face;
  around = pp_field_blur (faces, reach);

  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      if (self->map[i] != CLEAR && around->at[i] > 0.52F)
        self->map[i] = find_face_beside (self, &self->map[i - x], x);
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
divide (PpPanes *self, const PpStudy *study, const Cut *cut)
{
  float step = cut->step * study->unit;
  const float *tone = study->tone->at;
  int size = self->width * self->height;
  g_autofree Piece *pieces = g_new0 (Piece, (gsize) N_PIECES * self->n_panes);
  int count = 1;

  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      if (self->map[i] != CLEAR)
        {
          const PpPane *pane = self->panes + self->map[i];
          int key = N_PIECES * self->map[i];

          if (pane->area > (pane->is_face ? 3 : 0.9F) * step * step)
            key += 1 + find_piece ((x - pane->x) / step, (y - pane->y) / step, self->map[i]);
          if (i + self->width < size && self->map[i + 1] == self->map[i] &&
              self->map[i + self->width] == self->map[i])
            pieces[key].bustle +=
                (fabsf (tone[i + 1] - tone[i]) + fabsf (tone[i + self->width] - tone[i])) *
                    study->unit -
                CALM;
          pieces[key].remoteness += measure_from_head (self, x, y) - cut->head_reach;
          self->map[i] = key;
        }

  /* A wall may have the colour of skin. Only what is calm and far out is cut from a face. */
  for (int i = 0; i < size; i++)
    if (self->map[i] != CLEAR)
      {
        int pane = self->map[i] / N_PIECES;
        Piece *piece = &pieces[self->map[i]];

        if (self->panes[pane].is_face && (piece->bustle > 0 || piece->remoteness < 0))
          piece = &pieces[(gsize) pane * N_PIECES];
        if (piece->pane == CLEAR)
          piece->pane = count++;
        self->map[i] = piece->pane;
      }
  self->n_panes = count;
}

/* Each pixel goes to the pane that has most of those round it. A sprite's lead is whole pixels,
 * and would otherwise wander like a crack. */
static void
straighten (PpPanes *self)
{
  const int reach = 2;
  g_autofree int *before = g_memdup2 (self->map, sizeof (int) * self->width * self->height);
  g_autofree int *votes = g_new0 (int, self->n_panes);

  for (int y = reach; y < self->height - reach; y++)
    for (int x = reach; x < self->width - reach; x++)
      {
        int *winner = &self->map[y * self->width + x];

        if (*winner == CLEAR)
          continue;

        memset (votes, 0, sizeof (int) * self->n_panes);
        for (int row = y - reach; row <= y + reach; row++)
          for (int i = row * self->width + x - reach; i <= row * self->width + x + reach; i++)
            if (before[i] != CLEAR && ++votes[before[i]] > votes[*winner])
              *winner = before[i];
      }
}

static void
survey (PpPanes *self, const PpStudy *study, PpPaneSubject subject)
{
  measure_panes (self, study);
  find_faces (self, subject);
}

PpPanes *
pp_panes_cut (const PpStudy *study, PpPaneSubject subject)
{
  PpPanes *self = g_new0 (PpPanes, 1);
  float unit_area = study->unit * study->unit;

  *self = (PpPanes){ study->width, study->height,
                     g_new0 (int, (gsize) study->width * study->height), NULL, 1 };
  grow (self, study);
  survey (self, study, subject);
  join (self, are_alike, cuts[subject].likeness, 5);
  /* Hard light can make two sides of a nose as unlike as any two things. */
  if (subject == PP_PANES_OF_PHOTO)
    {
      survey (self, study, subject);
      join (self, are_one_face, 0, 1);
    }
  absorb_features (self, LARGEST_FEATURE * unit_area);
  if (subject == PP_PANES_OF_PHOTO)
    close_faces (self, 3.5F * study->unit);
  survey (self, study, subject);
  divide (self, study, &cuts[subject]);
  survey (self, study, subject);
  join (self, is_splinter, cuts[subject].least_area * unit_area, 1);
  for (int i = 0; i < cuts[subject].straightenings; i++)
    straighten (self);
  survey (self, study, subject);

  return self;
}

void
pp_panes_free (PpPanes *self)
{
  g_free (self->map);
  g_free (self->panes);
  g_free (self);
}
