/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-canvas.h"

#include <adwaita.h>
#include <math.h>

#include "ui/pp-contrast.h"
#include "ui/pp-texture.h"

#define TEXT_EDGE 0x0a0c24
#define SMALLEST_TEXT 11
#define LARGEST_BODY_TEXT 22
#define HIGH_CONTRAST_WHITENING 0.45

struct _PpCanvas
{
  GHashTable *textures;
  GtkSnapshot *snapshot;
  int width;
  int height;
  double scale;
};

PpCanvas *
pp_canvas_new (void)
{
  PpCanvas *self = g_new0 (PpCanvas, 1);

  self->textures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  return self;
}

void
pp_canvas_free (PpCanvas *self)
{
  g_hash_table_unref (self->textures);
  g_free (self);
}

void
pp_canvas_begin (PpCanvas *self, GtkWidget *widget, GtkSnapshot *snapshot)
{
  double scale = pp_widget_get_device_scale (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (width != self->width || height != self->height || scale != self->scale)
    g_hash_table_remove_all (self->textures);

  *self = (PpCanvas){ self->textures, snapshot, width, height, scale };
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

static GdkTexture *
keep_texture (PpCanvas *self, const char *key, cairo_t *cr)
{
  GdkTexture *texture = pp_texture_new_for_surface (cairo_get_target (cr));

  g_hash_table_insert (self->textures, g_strdup (key), texture);

  return texture;
}

void
pp_canvas_push (PpCanvas *self, double x, double y, PpPose pose)
{
  /* A scale of zero has no inverse, which renderers need. */
  double zoom = MAX (1 + pose.grow, 0.02);

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  gtk_snapshot_rotate (self->snapshot, (float) pose.degrees);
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

static void
place (PpCanvas *self, GdkTexture *texture, double x, double y, PpPose pose)
{
  double width = gdk_texture_get_width (texture) / self->scale;
  double height = gdk_texture_get_height (texture) / self->scale;
  graphene_rect_t area = pp_rect (-width / 2, -height / 2, width, height);

  if (pose.fade >= 1)
    return;

  pp_canvas_push (self, x, y, pose);
  if (pose.fade > 0)
    gtk_snapshot_push_opacity (self->snapshot, 1 - pose.fade);
  gtk_snapshot_append_texture (self->snapshot, texture, &area);
  if (pose.fade > 0)
    gtk_snapshot_pop (self->snapshot);
  pp_canvas_pop (self);
}

void
pp_canvas_ground (PpCanvas *self, PpSceneFunc scene)
{
  GdkTexture *texture = g_hash_table_lookup (self->textures, "ground");
  graphene_rect_t area = pp_rect (0, 0, self->width, self->height);

  if (self->width < 1 || self->height < 1)
    return;

  if (texture == NULL)
    {
      g_autoptr (cairo_t) cr = begin_texture (self, CAIRO_FORMAT_RGB24, self->width, self->height);

      scene (cr, self->width, self->height, 0);
      texture = keep_texture (self, "ground", cr);
    }

  gtk_snapshot_append_texture (self->snapshot, texture, &area);
}

void
pp_canvas_scene (PpCanvas *self, PpSceneFunc scene, guint variant, graphene_rect_t area)
{
  graphene_size_t size = area.size;
  g_autofree char *key =
      g_strdup_printf ("%p %x %d %d", (void *) scene, variant, to_pixels (self, size.width),
                       to_pixels (self, size.height));
  GdkTexture *texture = g_hash_table_lookup (self->textures, key);

  if (size.width < 1 || size.height < 1)
    return;

  if (texture == NULL)
    {
      g_autoptr (cairo_t) cr = begin_texture (self, CAIRO_FORMAT_ARGB32, size.width, size.height);

      scene (cr, size.width, size.height, variant);
      texture = keep_texture (self, key, cr);
    }

  gtk_snapshot_append_texture (self->snapshot, texture, &area);
}

void
pp_canvas_fill (PpCanvas *self, guint32 color, double alpha, graphene_rect_t area)
{
  GdkRGBA rgba = { (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                   (float) (color & 0xff) / 255, (float) alpha };

  gtk_snapshot_append_color (self->snapshot, &rgba, &area);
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
  GdkTexture *texture = g_hash_table_lookup (self->textures, key);

  if (texture == NULL)
    {
      g_autoptr (cairo_t) cr = begin_texture (self, CAIRO_FORMAT_ARGB32, size, size);

      pp_sprite_place (cr, sprite, variant, size / 2, size / 2, MAX (size, 1), 0);
      texture = keep_texture (self, key, cr);
    }

  place (self, texture, x, y, pose);
}

/* Body text follows the desktop's text size. What is larger already grows only to keep level. */
static double
adapt_size (double size)
{
  return MAX (size,
              adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, MIN (size, LARGEST_BODY_TEXT), NULL));
}

static GdkTexture *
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
  pp_paint_set_color (cr, color, 1);
  cairo_fill (cr);

  return keep_texture (self, key, cr);
}

void
pp_canvas_text (
    PpCanvas *self, const char *text, guint32 color, double x, double y, double size, PpPose pose)
{
  guint32 ink =
      pp_color_mix (color, 0xffffff, pp_contrast_is_high () ? HIGH_CONTRAST_WHITENING : 0);
  double em = adapt_size (size);
  g_autofree char *key = g_strdup_printf ("text %x %d %s", ink, to_pixels (self, em), text);
  GdkTexture *texture = g_hash_table_lookup (self->textures, key);

  place (self, texture != NULL ? texture : draw_text (self, key, text, ink, em), x, y, pose);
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

      size *= 0.9;
      if (size < SMALLEST_TEXT)
        {
          /* In the middle, since long names often differ only at the end. */
          pango_layout_set_height (layout, pango_units_from_double (room.height));
          pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);

          return g_steal_pointer (&layout);
        }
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
  GdkTexture *texture = g_hash_table_lookup (self->textures, key);

  if (area.size.width < 1 || area.size.height < 1)
    return;

  if (texture == NULL)
    {
      g_autoptr (cairo_t) cr =
          begin_texture (self, CAIRO_FORMAT_ARGB32, area.size.width, area.size.height);
      g_autoptr (PangoLayout) layout = fit_paragraph (cr, text, area.size, em);
      int height;

      pango_layout_get_pixel_size (layout, NULL, &height);
      cairo_move_to (cr, 0, round ((area.size.height - (double) height) / 2));
      pp_paint_set_color (cr, color, 1);
      pango_cairo_show_layout (cr, layout);
      texture = keep_texture (self, key, cr);
    }

  gtk_snapshot_append_texture (self->snapshot, texture, &area);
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
