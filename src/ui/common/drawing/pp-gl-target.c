/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-gl-target.h"

#include <epoxy/gl.h>
#include <math.h>

#include "render/gl/pp-gl.h"
#include "ui/common/drawing/pp-texture.h"

/* GTK holds one picture while the next is drawn, so a few of these take turns. */
typedef struct
{
  GLuint id;
  GLsync drawn;
  int width;
  int height;
  GSList *holders; /* of unowned pictures, the latest first; %NULL while the sheet is spare */
} Sheet;

struct _PpGlTarget
{
  GtkWidget *widget;
  GdkGLContext *context;
  GdkMemoryFormat format;
  GLuint framebuffer;
  GLuint depth;
  int largest_side;
  int width;
  int height;
  GPtrArray *sheets;
  Sheet *current; /* the one that is being drawn on, or was last */
};

static Sheet *
sheet_new (int width, int height)
{
  Sheet *sheet = g_new (Sheet, 1);

  *sheet = (Sheet){ .width = width, .height = height };
  glGenTextures (1, &sheet->id);
  glBindTexture (GL_TEXTURE_2D, sheet->id);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);

  return sheet;
}

static void
sheet_free (gpointer data)
{
  g_autofree Sheet *sheet = data;

  g_slist_free (sheet->holders);
  glDeleteSync (sheet->drawn);
  glDeleteTextures (1, &sheet->id);
}

static void
sheet_take_back (gpointer data, GObject *holder)
{
  Sheet *sheet = data;

  sheet->holders = g_slist_remove (sheet->holders, holder);
}

PpGlTarget *
pp_gl_target_new (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  g_autoptr (GdkGLContext) context = gdk_surface_create_gl_context (surface, NULL);
  PpGlTarget *self;

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return NULL;

  self = g_new0 (PpGlTarget, 1);
  self->widget = widget;
  self->context = g_steal_pointer (&context);
  self->sheets = g_ptr_array_new_with_free_func (sheet_free);

  pp_gl_target_make_current (self);
  self->largest_side = pp_gl_get_largest_side ();
  glGenFramebuffers (1, &self->framebuffer);
  glGenRenderbuffers (1, &self->depth);

  /* A GPU blends for nothing, and GTK's Vulkan renderer would convert any other format. */
  self->format = pp_gl_is_software () && !pp_widget_is_drawn_by_cairo (widget)
                     ? GDK_MEMORY_R8G8B8X8
                     : GDK_MEMORY_R8G8B8A8_PREMULTIPLIED;

  return self;
}

void
pp_gl_target_free (PpGlTarget *self)
{
  /* A picture that is still in use keeps a copy of its pixels. */
  for (guint i = 0; i < self->sheets->len; i++)
    {
      Sheet *sheet = self->sheets->pdata[i];

      for (GSList *link = sheet->holders; link != NULL; link = link->next)
        {
          g_object_weak_unref (link->data, sheet_take_back, sheet);
          gdk_gl_texture_release (link->data);
        }
    }

  pp_gl_target_make_current (self);
  g_ptr_array_unref (self->sheets);
  glDeleteRenderbuffers (1, &self->depth);
  glDeleteFramebuffers (1, &self->framebuffer);
  gdk_gl_context_clear_current ();
  g_object_unref (self->context);
  g_free (self);
}

void
pp_gl_target_make_current (PpGlTarget *self)
{
  gdk_gl_context_make_current (self->context);
}

static int
count_pixels (GtkWidget *widget, GtkOrientation orientation)
{
  return (int) ceil (gtk_widget_get_size (widget, orientation) *
                     pp_widget_get_device_scale (widget));
}

static void
fit_widget (PpGlTarget *self, double share)
{
  int width = (int) ceil (count_pixels (self->widget, GTK_ORIENTATION_HORIZONTAL) * share);
  int height = (int) ceil (count_pixels (self->widget, GTK_ORIENTATION_VERTICAL) * share);

  width = CLAMP (width, 1, self->largest_side);
  height = CLAMP (height, 1, self->largest_side);
  if (width == self->width && height == self->height)
    return;

  self->width = width;
  self->height = height;
  glBindRenderbuffer (GL_RENDERBUFFER, self->depth);
  glRenderbufferStorage (GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
}

/* Drops the other spare ones. */
static Sheet *
choose_sheet (PpGlTarget *self)
{
  Sheet *chosen = NULL;

  for (guint i = self->sheets->len; i-- > 0;)
    {
      Sheet *sheet = self->sheets->pdata[i];

      if (sheet->holders != NULL)
        continue;

      if (chosen == NULL && sheet->width == self->width && sheet->height == self->height)
        chosen = sheet;
      else
        g_ptr_array_remove_index (self->sheets, i);
    }

  if (chosen == NULL)
    {
      chosen = sheet_new (self->width, self->height);
      g_ptr_array_add (self->sheets, chosen);
    }

  return chosen;
}

static void
bind_current (PpGlTarget *self)
{
  glBindFramebuffer (GL_FRAMEBUFFER, self->framebuffer);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->current->id,
                          0);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, self->depth);
  glViewport (0, 0, self->width, self->height);
}

void
pp_gl_target_begin (PpGlTarget *self, double share)
{
  pp_gl_target_make_current (self);
  fit_widget (self, share);
  self->current = choose_sheet (self);
  bind_current (self);
}

void
pp_gl_target_begin_again (PpGlTarget *self)
{
  pp_gl_target_make_current (self);
  bind_current (self);
}

GdkTexture *
pp_gl_target_finish (PpGlTarget *self, cairo_region_t *changes)
{
  g_autoptr (GdkGLTextureBuilder) builder = gdk_gl_texture_builder_new ();
  Sheet *sheet = self->current;
  GdkTexture *picture;

  /* Another context may wait for a fence only once it has been flushed. */
  glDeleteSync (sheet->drawn);
  sheet->drawn = glFenceSync (GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  glFlush ();

  g_object_set (builder, "context", self->context, "id", sheet->id, "width", sheet->width, "height",
                sheet->height, "format", self->format, "sync", sheet->drawn, NULL);
  if (changes != NULL && sheet->holders != NULL)
    g_object_set (builder, "update-texture", sheet->holders->data, "update-region", changes, NULL);

  picture = gdk_gl_texture_builder_build (builder, NULL, NULL);
  sheet->holders = g_slist_prepend (sheet->holders, picture);
  g_object_weak_ref (G_OBJECT (picture), sheet_take_back, sheet);

  return picture;
}

void
pp_gl_picture_snapshot (GdkTexture *picture, GtkWidget *widget, GtkSnapshot *snapshot)
{
  if (gdk_texture_get_width (picture) >= count_pixels (widget, GTK_ORIENTATION_HORIZONTAL) &&
      gdk_texture_get_height (picture) >= count_pixels (widget, GTK_ORIENTATION_VERTICAL))
    pp_texture_snapshot_crisp (picture, widget, snapshot, 0, 0);
  else
    gtk_snapshot_append_texture (
        snapshot, picture,
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}
