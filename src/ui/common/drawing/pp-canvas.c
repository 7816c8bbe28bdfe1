/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-canvas.h"

#include <adwaita.h>
#include <math.h>

#include "ui/common/drawing/pp-color.h"
#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/drawing/pp-perspective.h"
#include "ui/common/drawing/pp-rounded.h"
#include "ui/common/drawing/pp-texture.h"

#define TEXT_EDGE 0x0a0c24
#define SMALLEST_TEXT 11
#define LARGEST_BODY_TEXT 22
#define STRIP_PIECES 8
#define HIGH_CONTRAST_WHITENING 0.45

/* A piece of art without its clear margins, which would cost as much to paint as the rest. */
typedef struct
{
  GdkTexture *texture;
  int x; /* of the texture within the whole, in pixels */
  int y;
  int width; /* of the whole */
  int height;
} Art;

struct _PpCanvas
{
  GHashTable *arts;
  GtkSnapshot *snapshot;
  int width;
  int height;
  double scale;

  GdkTexture *ground;
  cairo_format_t ground_format;
  PpSceneFunc ground_scene;
  PpJob *ground_job; /* nullable: about to draw it */
};

static void
art_free (gpointer art)
{
  g_object_unref (((Art *) art)->texture);
  g_free (art);
}

PpCanvas *
pp_canvas_new (void)
{
  PpCanvas *self = g_new0 (PpCanvas, 1);

  self->arts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, art_free);

  return self;
}

static void
forget_textures (PpCanvas *self)
{
  g_clear_pointer (&self->ground_job, pp_job_cancel);
  g_clear_object (&self->ground);
  g_hash_table_remove_all (self->arts);
}

void
pp_canvas_free (PpCanvas *self)
{
  forget_textures (self);
  g_hash_table_unref (self->arts);
  g_free (self);
}

void
pp_canvas_begin (PpCanvas *self, GtkWidget *widget, GtkSnapshot *snapshot)
{
  double scale = pp_widget_get_device_scale (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  self->snapshot = snapshot;
  if (width == self->width && height == self->height && scale == self->scale)
    return;

  forget_textures (self);
  self->width = width;
  self->height = height;
  self->scale = scale;
  self->ground_format =
      pp_widget_is_drawn_by_cairo (widget) ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
}

static int
to_pixels (PpCanvas *self, double length)
{
  return MAX (1, (int) lround (length * self->scale));
}

static cairo_t *
begin_texture (PpCanvas *self, cairo_format_t format, double width, double height)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (format, to_pixels (self, width), to_pixels (self, height));
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, to_pixels (self, width) / MAX (width, 1),
               to_pixels (self, height) / MAX (height, 1));

  return cr;
}

/* With a clear pixel around it where there is one, for smoothing to fade into. */
static cairo_rectangle_int_t
find_ink (cairo_surface_t *image)
{
  const guint32 *pixel = (gconstpointer) cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  cairo_rectangle_int_t ink = { 0, 0, width, height };
  int left = width;
  int top = height;
  int right = -1;
  int bottom = -1;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel++)
      if (*pixel != 0)
        {
          left = MIN (left, x);
          right = MAX (right, x);
          top = MIN (top, y);
          bottom = y;
        }

  if (right >= 0)
    gdk_rectangle_intersect (
        &ink, &(GdkRectangle){ left - 1, top - 1, right - left + 3, bottom - top + 3 }, &ink);

  return ink;
}

static const Art *
keep_art (PpCanvas *self, const char *key, cairo_t *cr)
{
  cairo_surface_t *image = cairo_get_target (cr);
  cairo_rectangle_int_t ink;
  Art *art = g_new (Art, 1);

  cairo_surface_flush (image);
  ink = find_ink (image);
  *art = (Art){ pp_texture_new_for_part (image, &ink), ink.x, ink.y,
                cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };
  g_hash_table_insert (self->arts, g_strdup (key), art);

  return art;
}

/* @area is for the whole of it, margins and all. */
static void
append_art (PpCanvas *self, const Art *art, graphene_rect_t area)
{
  double across = (double) area.size.width / art->width;
  double down = (double) area.size.height / art->height;

  area = pp_rect (area.origin.x + art->x * across, area.origin.y + art->y * down,
                  gdk_texture_get_width (art->texture) * across,
                  gdk_texture_get_height (art->texture) * down);
  gtk_snapshot_append_texture (self->snapshot, art->texture, &area);
}

void
pp_canvas_push (PpCanvas *self, double x, double y, PpPose pose)
{
  /* A scale of zero has no inverse, which renderers need. */
  double zoom = MAX (1 + pose.grow, 0.02);

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  pp_snapshot_roll (self->snapshot, pose.degrees);
  gtk_snapshot_scale (self->snapshot, (float) (zoom * MAX (1 - pose.squash, 0.02)), (float) zoom);
}

void
pp_canvas_pop (PpCanvas *self)
{
  gtk_snapshot_restore (self->snapshot);
}

void
pp_canvas_push_clip (PpCanvas *self, graphene_rect_t area)
{
  gtk_snapshot_push_clip (self->snapshot, &area);
}

void
pp_canvas_pop_clip (PpCanvas *self)
{
  gtk_snapshot_pop (self->snapshot);
}

/* PpDamage pairs the pieces of two frames in order, so one that is not shown keeps its turn. */
static void
leave_gap (PpCanvas *self)
{
  g_autoptr (GskRenderNode) nothing = gsk_container_node_new (NULL, 0);

  gtk_snapshot_append_node (self->snapshot, nothing);
}

static void
place (PpCanvas *self, const Art *art, double x, double y, PpPose pose)
{
  double width = art->width / self->scale;
  double height = art->height / self->scale;
  graphene_rect_t area = pp_rect (-width / 2, -height / 2, width, height);

  if (pose.fade >= 1)
    {
      leave_gap (self);
      return;
    }

  pp_canvas_push (self, x, y, pose);
  if (pose.fade > 0)
    gtk_snapshot_push_opacity (self->snapshot, 1 - pose.fade);
  append_art (self, art, area);
  if (pose.fade > 0)
    gtk_snapshot_pop (self->snapshot);
  pp_canvas_pop (self);
}

static void
draw_ground (gpointer data)
{
  PpCanvas *self = data;
  g_autoptr (cairo_t) cr = begin_texture (self, self->ground_format, self->width, self->height);

  self->ground_scene (cr, self->width, self->height, 0);
  self->ground = pp_texture_new_for_surface (cairo_get_target (cr));
}

gboolean
pp_canvas_prepare_ground (PpCanvas *self, PpSceneFunc scene)
{
  if (self->ground_job == NULL && self->ground == NULL && self->width > 0 && self->height > 0)
    {
      self->ground_scene = scene;
      self->ground_job = pp_job_new (draw_ground, self, PP_JOB_FOR_LATER);
    }

  return self->ground_job == NULL || pp_job_is_done (self->ground_job);
}

void
pp_canvas_ground (PpCanvas *self, PpSceneFunc scene, int radius)
{
  g_autoptr (GskRenderNode) ground = NULL;
  graphene_rect_t area = pp_rect (0, 0, self->width, self->height);

  if (self->width < 1 || self->height < 1)
    return;

  g_clear_pointer (&self->ground_job, pp_job_finish);
  self->ground_scene = scene;
  if (self->ground == NULL)
    draw_ground (self);

  /* Pixel for pixel there is nothing to smooth, and not trying is quicker. */
  ground = self->scale == 1
               ? gsk_texture_scale_node_new (self->ground, &area, GSK_SCALING_FILTER_NEAREST)
               : gsk_texture_node_new (self->ground, &area);
  if (radius > 0)
    pp_snapshot_append_opaque_middle (self->snapshot, ground, area, (float) radius);
  else
    gtk_snapshot_append_node (self->snapshot, ground);
}

void
pp_canvas_scene (PpCanvas *self, PpSceneFunc scene, guint variant, graphene_rect_t area)
{
  graphene_size_t size = area.size;
  g_autofree char *key =
      g_strdup_printf ("%p %x %d %d", (void *) scene, variant, to_pixels (self, size.width),
                       to_pixels (self, size.height));
  const Art *art = g_hash_table_lookup (self->arts, key);

  if (size.width < 1 || size.height < 1)
    return;

  if (art == NULL)
    {
      g_autoptr (cairo_t) cr = begin_texture (self, CAIRO_FORMAT_ARGB32, size.width, size.height);

      scene (cr, size.width, size.height, variant);
      art = keep_art (self, key, cr);
    }

  append_art (self, art, area);
}

void
pp_canvas_fill (PpCanvas *self, guint32 color, double alpha, graphene_rect_t area)
{
  GdkRGBA rgba = pp_color_to_rgba (color, alpha);

  gtk_snapshot_append_color (self->snapshot, &rgba, &area);
}

void
pp_canvas_strip (PpCanvas *self, guint32 color, graphene_rect_t area, double longest)
{
  double step = ceil (longest / STRIP_PIECES);

  /* They overlap, which leaves no seams. */
  for (int i = 0; i < STRIP_PIECES; i++)
    if (i * step < area.size.width)
      pp_canvas_fill (self, color, 1,
                      pp_rect (area.origin.x + i * step, area.origin.y,
                               MIN (step + 2, area.size.width - i * step), area.size.height));
    else
      leave_gap (self);
}

void
pp_canvas_sprite (PpCanvas *self,
                  PpSpriteFunc sprite,
                  guint variant,
                  double x,
                  double y,
                  double size,
                  PpPose pose)
{
  g_autofree char *key =
      g_strdup_printf ("%p %x %d", (void *) sprite, variant, to_pixels (self, size));
  const Art *art = g_hash_table_lookup (self->arts, key);

  if (art == NULL)
    {
      g_autoptr (cairo_t) cr = begin_texture (self, CAIRO_FORMAT_ARGB32, size, size);

      pp_sprite_place (cr, sprite, variant, size / 2, size / 2, MAX (size, 1), 0);
      art = keep_art (self, key, cr);
    }

  place (self, art, x, y, pose);
}

/* Body text follows the desktop's text size. What is larger already grows only to keep level. */
static double
adapt_size (double size)
{
  return MAX (size,
              adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, MIN (size, LARGEST_BODY_TEXT), NULL));
}

static const Art *
draw_text (PpCanvas *self, const char *key, const char *text, guint32 color, double size)
{
  g_autoptr (cairo_t) ruler = begin_texture (self, CAIRO_FORMAT_ARGB32, 1, 1);
  g_autoptr (PangoLayout) layout = pp_paint_create_layout (ruler, text, size);
  g_autoptr (cairo_t) cr = NULL;
  double edge = ceil (size * 0.12);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cr = begin_texture (self, CAIRO_FORMAT_ARGB32, width + 2 * edge, height + 2 * edge);
  cairo_move_to (cr, edge, edge);
  pango_cairo_layout_path (cr, layout);
  pp_paint_set_color (cr, TEXT_EDGE, 0.9);
  cairo_set_line_width (cr, 2 * edge);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  pp_paint_fill (cr, color, 1);

  return keep_art (self, key, cr);
}

static const Art *
get_text (PpCanvas *self, const char *text, guint32 color, double size)
{
  guint32 ink =
      pp_color_mix (color, 0xffffff, pp_contrast_is_high () ? HIGH_CONTRAST_WHITENING : 0);
  double em = adapt_size (size);
  g_autofree char *key = g_strdup_printf ("text %x %d %s", ink, to_pixels (self, em), text);
  const Art *art = g_hash_table_lookup (self->arts, key);

  return art != NULL ? art : draw_text (self, key, text, ink, em);
}

void
pp_canvas_text (
    PpCanvas *self, const char *text, guint32 color, double x, double y, double size, PpPose pose)
{
  place (self, get_text (self, text, color, size), x, y, pose);
}

graphene_size_t
pp_canvas_measure_text (PpCanvas *self, const char *text, guint32 color, double size)
{
  const Art *art = get_text (self, text, color, size);

  return GRAPHENE_SIZE_INIT ((float) (art->width / self->scale),
                             (float) (art->height / self->scale));
}

static gboolean
breaks_a_word (PangoLayout *layout)
{
  int width;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  pango_layout_get_size (layout, &width, NULL);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  return width > pango_layout_get_width (layout);
}

static PangoLayout *
fit_paragraph (cairo_t *cr, const char *text, graphene_size_t room, double size)
{
  for (;;)
    {
      g_autoptr (PangoLayout) layout = pp_paint_create_layout (cr, text, size);
      gboolean fits;
      int height;

      pango_layout_set_single_paragraph_mode (layout, FALSE);
      pango_layout_set_width (layout, pango_units_from_double (room.width));
      fits = !breaks_a_word (layout);
      pango_layout_get_pixel_size (layout, NULL, &height);
      if (fits && height <= (int) room.height)
        return g_steal_pointer (&layout);

      /* From here on, words are broken before the text is made smaller still. */
      if (size * 0.9 < SMALLEST_TEXT)
        return pp_paint_fit_layout (cr, text, size, room.width, room.height);

      size *= 0.9;
    }
}

void
pp_canvas_paragraph (
    PpCanvas *self, const char *text, guint32 color, graphene_rect_t area, double size)
{
  double em = adapt_size (size);
  g_autofree char *key =
      g_strdup_printf ("paragraph %x %d %d %d %s", color, to_pixels (self, em),
                       to_pixels (self, area.size.width), to_pixels (self, area.size.height), text);
  const Art *art = g_hash_table_lookup (self->arts, key);

  if (area.size.width < 1 || area.size.height < 1)
    return;

  if (art == NULL)
    {
      g_autoptr (cairo_t) cr =
          begin_texture (self, CAIRO_FORMAT_ARGB32, area.size.width, area.size.height);
      g_autoptr (PangoLayout) layout = fit_paragraph (cr, text, area.size, em);
      int height;

      pango_layout_get_pixel_size (layout, NULL, &height);
      cairo_move_to (cr, 0, round ((area.size.height - (double) height) / 2));
      pp_paint_set_color (cr, color, 1);
      pango_cairo_show_layout (cr, layout);
      art = keep_art (self, key, cr);
    }

  append_art (self, art, area);
}

void
pp_canvas_texture (PpCanvas *self,
                   GdkTexture *texture,
                   GskScalingFilter filter,
                   graphene_rect_t area,
                   double radius)
{
  GskRoundedRect outline;

  if (area.size.width < 1 || area.size.height < 1)
    return;

  gtk_snapshot_push_rounded_clip (
      self->snapshot, gsk_rounded_rect_init_from_rect (&outline, &area, (float) radius));
  gtk_snapshot_append_scaled_texture (self->snapshot, texture, filter, &area);
  gtk_snapshot_pop (self->snapshot);
}

GtkSnapshot *
pp_canvas_get_snapshot (PpCanvas *self)
{
  return self->snapshot;
}
