/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-damage.h"

#include <math.h>

#include "render/pp-cover.h"
#include "ui/common/drawing/pp-texture.h"

#define CELL_HEIGHT 16
#define MOST_RECTANGLES 24

/* GTK goes over the whole window for each rectangle, which takes as long as this many pixels. */
#define RECTANGLE_PIXELS 7000

/* GTK 4.18 paints what is behind an opaque ground too, in a rectangle that reaches into a rounded
 * corner, or that has this many pixels but less than this share of the window. */
#define AWKWARD_PIXELS 100000
#define AWKWARD_SHARE 0.1
#define AWKWARD_COST 3

typedef struct
{
  int cell_width;
  int n_rows;
  double cell_pixels; /* on the device */
  double window_pixels;
} Grid;

struct _PpDamage
{
  GPtrArray *pieces;  /* of the last frame */
  GdkTexture *marker; /* clear, with a pixel for each cell */
};

PpDamage *
pp_damage_new (void)
{
  PpDamage *self = g_new0 (PpDamage, 1);

  self->pieces = g_ptr_array_new ();

  return self;
}

void
pp_damage_free (PpDamage *self)
{
  g_ptr_array_unref (self->pieces);
  g_clear_object (&self->marker);
  g_free (self);
}

/* A kind of node that is not listed counts as changed. */
static gboolean
is_same (GskRenderNode *a, GskRenderNode *b)
{
  graphene_rect_t bounds[2];

  gsk_render_node_get_bounds (a, &bounds[0]);
  gsk_render_node_get_bounds (b, &bounds[1]);
  if (gsk_render_node_get_node_type (a) != gsk_render_node_get_node_type (b) ||
      !graphene_rect_equal (&bounds[0], &bounds[1]))
    return FALSE;

  switch (gsk_render_node_get_node_type (a))
    {
    case GSK_COLOR_NODE:
      return gdk_rgba_equal (gsk_color_node_get_color (a), gsk_color_node_get_color (b));
    case GSK_TEXTURE_NODE:
      return gsk_texture_node_get_texture (a) == gsk_texture_node_get_texture (b);
    case GSK_TEXTURE_SCALE_NODE:
      return gsk_texture_scale_node_get_texture (a) == gsk_texture_scale_node_get_texture (b);
    case GSK_CLIP_NODE:
      return is_same (gsk_clip_node_get_child (a), gsk_clip_node_get_child (b));
    case GSK_ROUNDED_CLIP_NODE:
      return is_same (gsk_rounded_clip_node_get_child (a), gsk_rounded_clip_node_get_child (b));
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_get_opacity (a) == gsk_opacity_node_get_opacity (b) &&
             is_same (gsk_opacity_node_get_child (a), gsk_opacity_node_get_child (b));
    case GSK_TRANSFORM_NODE:
      return gsk_transform_equal (gsk_transform_node_get_transform (a),
                                  gsk_transform_node_get_transform (b)) &&
             is_same (gsk_transform_node_get_child (a), gsk_transform_node_get_child (b));
    case GSK_CONTAINER_NODE:
      if (gsk_container_node_get_n_children (a) != gsk_container_node_get_n_children (b))
        return FALSE;
      for (guint i = 0; i < gsk_container_node_get_n_children (a); i++)
        if (!is_same (gsk_container_node_get_child (a, i), gsk_container_node_get_child (b, i)))
          return FALSE;
      return TRUE;
    default:
      return FALSE;
    }
}

/* Each piece gets a container of its own. GTK takes any two containers for counterparts, so it
 * pairs the pieces of two frames in order, however many have changed. Pieces are cut to @area,
 * since a change outside it would count as more rectangles. */
static GPtrArray *
split (GskRenderNode *frame, const graphene_rect_t *area)
{
  GPtrArray *pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  gboolean has_many = gsk_render_node_get_node_type (frame) == GSK_CONTAINER_NODE;

  for (guint i = 0; i < (has_many ? gsk_container_node_get_n_children (frame) : 1); i++)
    {
      GskRenderNode *whole = has_many ? gsk_container_node_get_child (frame, i) : frame;
      g_autoptr (GskRenderNode) piece = NULL;
      graphene_rect_t bounds;

      gsk_render_node_get_bounds (whole, &bounds);
      piece = graphene_rect_contains_rect (area, &bounds) ? gsk_render_node_ref (whole)
                                                          : gsk_clip_node_new (whole, area);
      g_ptr_array_add (pieces, gsk_container_node_new (&piece, 1));
    }

  return pieces;
}

static Grid
lay_grid (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  double density = pow (pp_widget_get_device_scale (widget), 2);
  int cell_width = gtk_widget_get_width (widget) / PP_COVER_COLUMNS + 1;

  return (Grid){ cell_width, gtk_widget_get_height (widget) / CELL_HEIGHT + 1,
                 density * cell_width * CELL_HEIGHT,
                 density * gtk_widget_get_width (window) * gtk_widget_get_height (window) };
}

static double
estimate_cost (const cairo_rectangle_int_t *area, gconstpointer data)
{
  const Grid *grid = data;
  double pixels = grid->cell_pixels * area->width * area->height;
  gboolean is_at_end = area->y == 0 || area->y + area->height >= grid->n_rows - 1;
  gboolean is_small = pixels < AWKWARD_SHARE * grid->window_pixels;
  gboolean is_awkward = is_small && (is_at_end || pixels >= AWKWARD_PIXELS);

  return RECTANGLE_PIXELS + (is_awkward ? AWKWARD_COST * pixels : pixels);
}

static void
add_changed (guint64 *rows, const Grid *grid, GPtrArray *pieces, GPtrArray *others)
{
  for (guint i = 0; i < pieces->len; i++)
    if (i >= others->len || !is_same (pieces->pdata[i], others->pdata[i]))
      {
        graphene_rect_t cells;
        int bottom;

        gsk_render_node_get_bounds (pieces->pdata[i], &cells);
        if (cells.size.width == 0)
          continue;

        graphene_rect_inset (&cells, -1, -1);
        graphene_rect_scale (&cells, 1 / (float) grid->cell_width, 1.0F / CELL_HEIGHT, &cells);
        graphene_rect_round_extents (&cells, &cells);
        bottom = MIN ((int) (cells.origin.y + cells.size.height), grid->n_rows);
        for (int y = MAX ((int) cells.origin.y, 0); y < bottom; y++)
          rows[y] |=
              pp_cover_span ((int) cells.origin.x, (int) (cells.origin.x + cells.size.width));
      }
}

static void
mark (PpDamage *self, const guint64 *rows, const Grid *grid)
{
  g_autoptr (GdkMemoryTextureBuilder) builder = gdk_memory_texture_builder_new ();
  g_autoptr (GdkTexture) previous = g_steal_pointer (&self->marker);
  gsize stride = PP_COVER_COLUMNS * sizeof (guint32);
  gsize size = stride * grid->n_rows;
  g_autoptr (GBytes) pixels = g_bytes_new_take (g_malloc0 (size), size);

  gdk_memory_texture_builder_set_bytes (builder, pixels);
  gdk_memory_texture_builder_set_stride (builder, stride);
  gdk_memory_texture_builder_set_width (builder, PP_COVER_COLUMNS);
  gdk_memory_texture_builder_set_height (builder, grid->n_rows);
  if (previous != NULL && gdk_texture_get_height (previous) == grid->n_rows)
    {
      cairo_region_t *cover =
          pp_cover_find (rows, grid->n_rows, MOST_RECTANGLES, estimate_cost, grid);

      gdk_memory_texture_builder_set_update_texture (builder, previous);
      gdk_memory_texture_builder_set_update_region (builder, cover);
      cairo_region_destroy (cover);
    }

  self->marker = gdk_memory_texture_builder_build (builder);
}

void
pp_damage_append (PpDamage *self, GtkWidget *widget, GtkSnapshot *snapshot, GtkSnapshot *frame)
{
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (frame);
  g_autoptr (GPtrArray) previous = NULL;
  Grid grid = lay_grid (widget);
  graphene_rect_t area =
      GRAPHENE_RECT_INIT (0, 0, PP_COVER_COLUMNS * grid.cell_width, grid.n_rows * CELL_HEIGHT);
  g_autofree guint64 *rows = g_new0 (guint64, grid.n_rows);

  if (node == NULL)
    return;

  previous = g_steal_pointer (&self->pieces);
  self->pieces = split (node, &area);

  add_changed (rows, &grid, previous, self->pieces);
  add_changed (rows, &grid, self->pieces, previous);
  mark (self, rows, &grid);

  gtk_snapshot_append_texture (snapshot, self->marker, &area);
  for (guint i = 0; i < self->pieces->len; i++)
    gtk_snapshot_append_node (snapshot, self->pieces->pdata[i]);
}
