/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-lattice.h"

#include <math.h>

/* In cells. Where a small face meets the middle of a large one's edge, rounding would open a crack,
 * so the large one overlaps it. */
#define OVERLAP 0.0005f
#define MAX_CORNERS (PP_LATTICE_MAX_CUTS + 6)

typedef struct
{
  guint left, top, right, bottom;
} Rectangle;

typedef gboolean Covered[PP_LATTICE_MAX_SIDE][PP_LATTICE_MAX_SIDE];

/* Whether the two triangles of @area give this crossing its colour. They meet on the diagonal from
 * the bottom left to the top right. */
static gboolean
keeps_color (const PpLattice *self, Rectangle area, guint x, guint z)
{
  float across = (float) (x - area.left) / (float) (area.right - area.left);
  float down = (float) (z - area.top) / (float) (area.bottom - area.top);
  gboolean is_upper = across + down <= 1;
  const guint8 *bottom_left = self->corners[area.bottom][area.left].color;
  const guint8 *top_right = self->corners[area.top][area.right].color;
  const guint8 *apex = is_upper ? self->corners[area.top][area.left].color
                                : self->corners[area.bottom][area.right].color;

  for (guint i = 0; i < 4; i++)
    {
      float blend = (float) apex[i] +
                    (float) (top_right[i] - apex[i]) * (is_upper ? across : 1 - down) +
                    (float) (bottom_left[i] - apex[i]) * (is_upper ? down : 1 - across);

      if (fabsf (blend - (float) self->corners[z][x].color[i]) > PP_LATTICE_TOLERANCE)
        return FALSE;
    }

  return TRUE;
}

static gboolean
can_be_one_face (const PpLattice *self, Covered covered, Rectangle area)
{
  if (MAX (area.right, area.bottom) > self->side)
    return FALSE;

  for (guint z = area.top; z <= area.bottom; z++)
    for (guint x = area.left; x <= area.right; x++)
      if ((x < area.right && z < area.bottom && covered[z][x]) || !keeps_color (self, area, x, z))
        return FALSE;

  return TRUE;
}

/* In both directions by turns, since a long thin face is dearer than a square one. */
static Rectangle
grow_from (const PpLattice *self, Covered covered, guint x, guint z)
{
  Rectangle area = { x, z, x + 1, z + 1 };
  gboolean widens = TRUE, deepens = TRUE;

  while (widens || deepens)
    {
      widens = widens &&
               can_be_one_face (self, covered, (Rectangle){ x, z, area.right + 1, area.bottom });
      area.right += widens;
      deepens = deepens &&
                can_be_one_face (self, covered, (Rectangle){ x, z, area.right, area.bottom + 1 });
      area.bottom += deepens;
    }

  return area;
}

static float
measure_overhang (const PpCut cut, const PpIslandVertex *corner)
{
  return (cut[1][0] - cut[0][0]) * (corner->position[2] - cut[0][1]) -
         (cut[1][1] - cut[0][1]) * (corner->position[0] - cut[0][0]);
}

/* Returns: how many corners the face has now, which is one more at most */
static guint
cut_face (const PpCut cut, PpIslandVertex *corners, guint n_corners)
{
  PpIslandVertex kept[MAX_CORNERS];
  guint n_kept = 0;

  for (guint i = 0; i < n_corners && n_kept + 1 < MAX_CORNERS; i++)
    {
      const PpIslandVertex *a = &corners[i], *b = &corners[(i + 1) % n_corners];
      float over_a = measure_overhang (cut, a), over_b = measure_overhang (cut, b);
      float share = over_a * over_b < 0 ? over_a / (over_a - over_b) : 0;

      if (over_a <= 0)
        kept[n_kept++] = *a;
      if (share == 0)
        continue;

      kept[n_kept] = *a;
      for (guint j = 0; j < 3; j++)
        kept[n_kept].position[j] += (b->position[j] - a->position[j]) * share;
      for (guint j = 0; j < 4; j++)
        kept[n_kept].color[j] =
            (guint8) ((float) a->color[j] + (float) (b->color[j] - a->color[j]) * share);
      n_kept++;
    }
  memcpy (corners, kept, n_kept * sizeof *kept);

  return n_kept;
}

static void
add_face (const PpLattice *self, Rectangle area, PpBlocks *blocks)
{
  guint n_corners = 4;
  PpIslandVertex corners[MAX_CORNERS] = { self->corners[area.bottom][area.left],
                                          self->corners[area.bottom][area.right],
                                          self->corners[area.top][area.right],
                                          self->corners[area.top][area.left] };

  if (area.right - area.left > 1 || area.bottom - area.top > 1)
    for (guint i = 0; i < n_corners; i++)
      {
        corners[i].position[0] += i == 1 || i == 2 ? OVERLAP : -OVERLAP;
        corners[i].position[2] += i < 2 ? OVERLAP : -OVERLAP;
      }

  for (guint i = 0; i < self->n_cuts; i++)
    n_corners = cut_face (self->cuts[i], corners, n_corners);
  pp_blocks_add_face (blocks, corners, n_corners);
}

void
pp_lattice_add_faces (const PpLattice *self, PpBlocks *blocks)
{
  Covered covered = { 0 };

  for (guint top = 0; top < self->side; top++)
    for (guint left = 0; left < self->side; left++)
      {
        Rectangle area;

        if (covered[top][left])
          continue;

        area = grow_from (self, covered, left, top);
        add_face (self, area, blocks);
        for (guint z = top; z < area.bottom; z++)
          for (guint x = left; x < area.right; x++)
            covered[z][x] = TRUE;
      }
}
