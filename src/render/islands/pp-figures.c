/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-figures.h"

#include <math.h>

#include "render/islands/pp-model-tables.h"

#define KEEP_RIGHT 0.16F
#define STEPS_A_CELL 3
#define SHOULDERS 0.27F
#define HEAD_WIDTH 48
#define CHIN_ROW 44
#define GRAIN 2       /* of the face's pixels, to one of the head's */
#define PIXEL 0.0105F /* in cells */

void
pp_figure_follow (PpFigure *self, const PpVillager *villager, const PpWorld *world)
{
  PpCell from = pp_world_get (world, villager->from.x, villager->from.z);
  PpCell to = pp_world_get (world, villager->to.x, villager->to.z);
  float dx = (float) (to.x - from.x), dz = (float) (to.z - from.z), t = (float) villager->progress;
  float low = (float) pp_island_ground_height (&from),
        rise = (float) pp_island_ground_height (&to) - low;

  /* Two who meet swerve past each other. Steps are in the lower cell's half. */
  float aside = KEEP_RIGHT * sinf (t * (float) G_PI);
  float climbed = CLAMP (rise > 0 ? 2 * t : 2 * t - 1, 0, 1);

  self->stride = dx != 0 || dz != 0 ? sinf (t * STEPS_A_CELL * 2 * (float) G_PI) : 0;
  self->heading = atan2f (dx, dz);
  self->at[0] = (float) from.x + 0.5F + dx * t - dz * aside;
  self->at[1] = low + rise * climbed + 0.025F * fabsf (self->stride);
  self->at[2] = (float) from.z + 0.5F + dz * t + dx * aside;
}

/* Returns: the mean colour of one of the head's pixels, opaque, or 0 */
static guint32
sample_head (cairo_surface_t *head, int x, int y)
{
  const guint32 *pixels = (const guint32 *) (gpointer) cairo_image_surface_get_data (head);
  guint sums[4] = { 0 };

  for (int i = 0; i < GRAIN * GRAIN && x < HEAD_WIDTH; i++)
    for (guint channel = 0; channel < 4; channel++)
      sums[channel] += pixels[(y + i / GRAIN) * HEAD_WIDTH + x + i % GRAIN] >> 8 * channel & 0xff;

  if (sums[3] < 0xff * GRAIN * GRAIN / 2)
    return 0;

  return 0xff000000 | sums[2] * 0xff / sums[3] << 16 | sums[1] * 0xff / sums[3] << 8 |
         sums[0] * 0xff / sums[3];
}

/* One run of like pixels. It is lit as if it faced the sun, so that no face is dull. */
static void
add_run (const PpFigure *self,
         GArray *vertices,
         const float axes[2][3],
         cairo_rectangle_int_t run,
         guint32 color)
{
  static const int corners[6][2] = { { 0, 1 }, { 1, 1 }, { 1, 0 }, { 0, 1 }, { 1, 0 }, { 0, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      PpIslandVertex vertex = { .position = { 0, SHOULDERS, 0 },
                                .normal = { -0.4F, 0.75F, 0.52F } };
      float right = ((float) (run.x + corners[i][0] * run.width) - HEAD_WIDTH / 2.0F) * PIXEL;
      float up = (float) (CHIN_ROW - run.y - corners[i][1] * run.height) * PIXEL;

      for (guint axis = 0; axis < 3; axis++)
        vertex.position[axis] += self->at[axis] + right * axes[0][axis] + up * axes[1][axis];
      pp_blocks_paint (&vertex, color, 1);
      vertex.color[3] = 0x60;
      g_array_append_val (vertices, vertex);
    }
}

void
pp_figure_build (const PpFigure *self, PpIslandMesh *mesh, double yaw, double pitch)
{
  g_autoptr (GArray) casters = g_array_new (FALSE, FALSE, sizeof (PpCaster));
  PpBlocks blocks = { mesh->vertices, casters };
  float swing = 5 * self->stride, lean = (float) pitch * 0.7F;
  const float axes[2][3] = { { cosf ((float) yaw), 0, -sinf ((float) yaw) },
                             { -sinf ((float) yaw) * sinf (lean), cosf (lean),
                               -cosf ((float) yaw) * sinf (lean) } };

  pp_blocks_place (
      &blocks,
      (const PpBlock[]){ { BOX, 5, 0, swing, 7, 10, 8, BLACK },
                         { BOX, -5, 0, -swing, 7, 10, 8, BLACK },
                         { BOX, 0, 8, 0, 23, 20, 17, self->coat, .taper = 25 },
                         { BOX, 13, 13, -swing, 6, 11, 6, self->paws },
                         { BOX, -13, 13, swing, 6, 11, 6, self->paws },
                         END },
      &(PpPlacing){ { self->at[0], self->at[1], self->at[2] }, self->at[1], self->heading, 1, 1 });

  g_assert (cairo_image_surface_get_width (self->head) == HEAD_WIDTH);
  for (int y = 0; y < CHIN_ROW; y += GRAIN)
    for (int x = 0, start = 0; x < HEAD_WIDTH; x += GRAIN)
      {
        guint32 color = sample_head (self->head, x, y);

        if (color == sample_head (self->head, x + GRAIN, y))
          continue;
        if (color != 0)
          add_run (self, mesh->vertices, axes,
                   (cairo_rectangle_int_t){ start, y, x + GRAIN - start, GRAIN }, color);
        start = x + GRAIN;
      }
}
