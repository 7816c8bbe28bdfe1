/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-canvas.h"

#include <math.h>

#include "render/gl/pp-gl.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-gl-target.h"
#include "ui/common/drawing/pp-rounded.h"
#include "ui/common/drawing/pp-texture.h"

#define RADIUS 20 /* as a panel's */
#define HASTY_SHARE 0.5
#define LARGEST_FLAT 1000.0 /* pixels across; without OpenGL all of an island has one detail */

struct _PpIslandCanvas
{
  GtkWidget parent_instance;

  PpIslandPatches *island; /* %NULL until there is a world */
  PpIslandScene scene;
  PpIslandFinish finish;
  gboolean is_scene_drawn;
  PpIslandPainter painter;

  PpGlTarget *target;
  PpIslandGl *renderer;

  PpIslandMesh *mesh; /* nullable: the whole island, for drawing without OpenGL */
  PpDetail mesh_detail;
  GdkTexture *picture;
  double picture_scale;
};

G_DEFINE_FINAL_TYPE (PpIslandCanvas, pp_island_canvas, GTK_TYPE_WIDGET)

static guint painter_changed_signal;

static void
pp_island_canvas_realize (GtkWidget *widget)
{
  PpIslandCanvas *self = PP_ISLAND_CANVAS (widget);
  g_autoptr (GError) error = NULL;

  GTK_WIDGET_CLASS (pp_island_canvas_parent_class)->realize (widget);

  self->target = pp_gl_target_new (widget);
  if (self->target != NULL)
    self->renderer = pp_island_gl_new (&error);
  if (error != NULL)
    g_warning ("Islands will be drawn flat: %s", error->message);

  if (self->renderer == NULL)
    self->painter = PP_ISLAND_PAINTER_CAIRO;
  else
    self->painter = pp_gl_is_software () ? PP_ISLAND_PAINTER_SOFTWARE_GL : PP_ISLAND_PAINTER_GPU;
  g_signal_emit (self, painter_changed_signal, 0);
}

static void
pp_island_canvas_unrealize (GtkWidget *widget)
{
  PpIslandCanvas *self = PP_ISLAND_CANVAS (widget);

  if (self->target != NULL)
    pp_gl_target_make_current (self->target);
  g_clear_object (&self->picture);
  g_clear_pointer (&self->renderer, pp_island_gl_free);
  g_clear_pointer (&self->target, pp_gl_target_free);

  GTK_WIDGET_CLASS (pp_island_canvas_parent_class)->unrealize (widget);
}

static GdkTexture *
draw_with_gl (PpIslandCanvas *self)
{
  PpIslandFinish finish = self->painter == PP_ISLAND_PAINTER_GPU ? PP_ISLAND_SMOOTH : self->finish;

  pp_gl_target_begin (self->target, finish == PP_ISLAND_HASTY ? HASTY_SHARE : 1);
  pp_island_gl_draw (self->renderer, self->island, &self->scene, self->is_scene_drawn, finish);
  self->is_scene_drawn = TRUE;

  return pp_gl_target_finish (self->target, NULL);
}

static GdkTexture *
draw_with_cairo (PpIslandCanvas *self)
{
  const PpIslandCamera *camera = &self->scene.camera;
  double scale = pp_widget_get_device_scale (GTK_WIDGET (self)) *
                 (self->finish == PP_ISLAND_HASTY ? HASTY_SHARE : 1);
  int width = (int) ceil (camera->width * scale), height = (int) ceil (camera->height * scale);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  const PpWorld *world = self->island->world;
  PpDetail detail =
      pp_detail_for_scale (MIN (pp_island_camera_get_scale (camera), LARGEST_FLAT / world->size));

  if (detail != self->mesh_detail)
    g_clear_pointer (&self->mesh, pp_island_mesh_free);
  if (self->mesh == NULL)
    self->mesh = pp_island_mesh_new_for_square (world, 0, 0, (int) world->size,
                                                (PpIslandStyle){ detail, self->scene.season });
  self->mesh_detail = detail;

  cairo_scale (cr, scale, scale);
  pp_island_scene_draw (&self->scene, cr, self->mesh, pp_island_camera_get_iso_view (camera),
                        camera->width, camera->height);

  return pp_texture_new_for_surface (image);
}

static GskRenderNode *
create_node (PpIslandCanvas *self, const graphene_rect_t *bounds)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  double scale = pp_widget_get_device_scale (GTK_WIDGET (self));

  if (self->picture == NULL || scale != self->picture_scale)
    {
      g_clear_object (&self->picture);
      self->picture = self->renderer != NULL ? draw_with_gl (self) : draw_with_cairo (self);
      self->picture_scale = scale;
    }

  if (self->renderer != NULL)
    pp_gl_picture_snapshot (self->picture, GTK_WIDGET (self), snapshot);
  else
    gtk_snapshot_append_texture (snapshot, self->picture, bounds);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
pp_island_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpIslandCanvas *self = PP_ISLAND_CANVAS (widget);
  const PpIslandCamera *camera = &self->scene.camera;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, camera->width, camera->height);
  g_autoptr (GskRenderNode) node = NULL;

  if (self->island == NULL || MIN (camera->width, camera->height) < 1)
    return;

  node = create_node (self, &bounds);
  pp_snapshot_append_rounded (snapshot, node, bounds, RADIUS);
}

static void
invalidate (PpIslandCanvas *self)
{
  g_clear_object (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pp_island_canvas_dispose (GObject *object)
{
  PpIslandCanvas *self = PP_ISLAND_CANVAS (object);

  g_clear_pointer (&self->island, pp_island_patches_free);
  g_clear_pointer (&self->mesh, pp_island_mesh_free);

  G_OBJECT_CLASS (pp_island_canvas_parent_class)->dispose (object);
}

static void
pp_island_canvas_class_init (PpIslandCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_island_canvas_dispose;
  widget_class->realize = pp_island_canvas_realize;
  widget_class->snapshot = pp_island_canvas_snapshot;
  widget_class->unrealize = pp_island_canvas_unrealize;

  painter_changed_signal = g_signal_new ("painter-changed", PP_TYPE_ISLAND_CANVAS,
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_island_canvas_init (PpIslandCanvas *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

PpIslandPainter
pp_island_canvas_get_painter (PpIslandCanvas *self)
{
  return self->painter;
}

void
pp_island_canvas_set_world (PpIslandCanvas *self, const PpWorld *world)
{
  if (self->island == NULL)
    self->island = pp_island_patches_new ();

  pp_island_patches_update (self->island, world, self->scene.season);
  g_clear_pointer (&self->mesh, pp_island_mesh_free);
  invalidate (self);
}

void
pp_island_canvas_show (PpIslandCanvas *self, const PpIslandScene *scene, PpIslandFinish finish)
{
  self->scene = *scene;
  self->finish = finish;
  self->is_scene_drawn = FALSE;
  if (self->island != NULL && scene->season != self->island->season)
    pp_island_canvas_set_world (self, self->island->world);
  invalidate (self);
}
