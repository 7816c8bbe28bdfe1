/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-ghost.h"

#include <math.h>

#include "core/islands/pp-tool.h"
#include "render/islands/pp-island-ground.h"
#include "render/pp-paint.h"

#define MAX_PIECES 200 /* more are only marked on the ground */
#define OPACITY 0.78
#define LOSS 0xff3b4e
#define MARGIN 3

typedef struct
{
  graphene_matrix_t matrix;
  graphene_size_t size;
} Lens;

static graphene_point_t
project (const Lens *lens, float x, float y, float z)
{
  graphene_vec4_t place;
  float w;

  graphene_matrix_transform_vec4 (&lens->matrix, graphene_vec4_init (&place, x, y, z, 1), &place);
  w = MAX (graphene_vec4_get_w (&place), 0.001F);

  return GRAPHENE_POINT_INIT ((1 + graphene_vec4_get_x (&place) / w) * lens->size.width / 2,
                              (1 - graphene_vec4_get_y (&place) / w) * lens->size.height / 2);
}

static graphene_point_t
project_corner (const Lens *lens, const PpCell *cell, guint nth)
{
  return project (lens, (float) (cell->x + (nth == 1 || nth == 2)), pp_ground_get_level (cell),
                  (float) (cell->z + (nth >= 2)));
}

static graphene_rect_t
measure (const Lens *lens, GArray *cells, const PpIslandMesh *mesh)
{
  graphene_rect_t bounds = { project_corner (lens, &g_array_index (cells, PpCell, 0), 0) };

  for (guint i = 0; i < 4 * cells->len; i++)
    {
      graphene_point_t at = project_corner (lens, &g_array_index (cells, PpCell, i / 4), i % 4);

      graphene_rect_expand (&bounds, &at, &bounds);
    }
  for (guint i = 0; i < mesh->vertices->len; i++)
    {
      const float *place = g_array_index (mesh->vertices, PpIslandVertex, i).position;
      graphene_point_t at = project (lens, place[0], place[1], place[2]);

      graphene_rect_expand (&bounds, &at, &bounds);
    }

  graphene_rect_inset (&bounds, -MARGIN, -MARGIN);
  graphene_rect_intersection (&bounds, &(graphene_rect_t){ .size = lens->size }, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);

  return bounds;
}

static void
mark_ground (
    cairo_t *cr, const Lens *lens, const PpCell *before, const PpCell *after, PpSeason season)
{
  gboolean is_loss = pp_cell_is_replaced (before, after) ||
                     (before->kind != PP_KIND_NONE && after->kind == PP_KIND_NONE) ||
                     (pp_cell_get_fences (before) & ~pp_cell_get_fences (after)) != 0;
  gboolean is_new_ground =
      before->terrain != after->terrain || before->terrain_floors != after->terrain_floors;

  for (guint i = 0; i < 4; i++)
    {
      graphene_point_t at = project_corner (lens, after, i);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);

  pp_paint_stroke_preserve (cr, 1.5, is_loss ? LOSS : 0xffffff, 0.9);
  if (is_loss)
    pp_paint_fill (cr, LOSS, 0.6);
  else
    pp_paint_fill (cr, is_new_ground ? pp_ground_get_color (after->terrain, season) : 0xffffff,
                   is_new_ground ? OPACITY : 0.25);
}

/* Returns: (transfer full): those of @cells on which something would be added or altered */
static GArray *
list_pieces (const PpWorld *world, GArray *cells)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (PpCell));

  for (guint i = 0; i < cells->len && pieces->len <= MAX_PIECES; i++)
    {
      const PpCell *after = &g_array_index (cells, PpCell, i);
      PpCell before = pp_world_get (world, after->x, after->z);

      before.terrain = after->terrain;
      before.terrain_floors = after->terrain_floors;
      if (!pp_cell_looks_like (&before, after) &&
          (pp_cell_get_fences (&before) & ~pp_cell_get_fences (after)) == 0)
        g_array_append_vals (pieces, after, 1);
    }

  return g_array_set_size (pieces, pieces->len <= MAX_PIECES ? pieces->len : 0);
}

PpGhost
pp_ghost_draw (const PpWorld *world,
               GArray *cells,
               const PpIslandScene *scene,
               gboolean is_solid,
               double device_scale)
{
  Lens lens = { .size = GRAPHENE_SIZE_INIT (scene->camera.width, scene->camera.height) };
  PpIslandStyle style = { pp_detail_for_scale (pp_island_camera_get_scale (&scene->camera)),
                          scene->season };
  g_autoptr (GArray) pieces = list_pieces (world, cells);
  g_autoptr (PpWorld) edited = pieces->len > 0 ? pp_world_copy (world) : NULL;
  g_autoptr (PpIslandMesh) mesh = NULL;
  g_autoptr (cairo_t) cr = NULL;
  PpGhost self = { NULL };
  graphene_rect_t *place = &self.place;

  for (guint i = 0; i < cells->len && edited != NULL; i++)
    pp_world_set (edited, &g_array_index (cells, PpCell, i));
  mesh = pp_island_mesh_new_for_pieces (edited, pieces, style);
  if (is_solid ? mesh->vertices->len == 0 : cells->len == 0)
    return self;

  pp_island_camera_get_matrix (&scene->camera, &lens.matrix);
  self.place = measure (&lens, cells, mesh);
  if (graphene_rect_get_area (place) == 0)
    return self;

  self.picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                             (int) ceil (place->size.width * device_scale),
                                             (int) ceil (place->size.height * device_scale));
  cr = cairo_create (self.picture);
  cairo_scale (cr, device_scale, device_scale);

  cairo_save (cr);
  cairo_translate (cr, -place->origin.x, -place->origin.y);
  for (guint i = 0; i < cells->len && !is_solid; i++)
    {
      const PpCell *after = &g_array_index (cells, PpCell, i);
      PpCell before = pp_world_get (world, after->x, after->z);

      mark_ground (cr, &lens, &before, after, scene->season);
    }
  cairo_restore (cr);

  if (mesh->vertices->len == 0)
    return self;

  cairo_push_group (cr);
  pp_island_iso_draw_through (
      cr, mesh, &lens.matrix,
      &GRAPHENE_RECT_INIT (2 * place->origin.x / lens.size.width - 1,
                           1 - 2 * (place->origin.y + place->size.height) / lens.size.height,
                           2 * place->size.width / lens.size.width,
                           2 * place->size.height / lens.size.height),
      place->size.width, place->size.height);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, is_solid ? 1 : OPACITY);

  return self;
}
