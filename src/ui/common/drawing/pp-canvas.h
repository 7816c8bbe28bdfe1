/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpCanvas:
 *
 * Draws each piece of art once, into a texture at the device's scale, and composes frames from
 * those. Sizes are therefore to be steady from frame to frame; a #PpPose does the moving.
 */
typedef struct _PpCanvas PpCanvas;

/* How a picture differs from its plain self. Zero is no change. */
typedef struct
{
  double degrees;
  double grow;
  double squash; /* 1 is edge on */
  double fade;
} PpPose;

#define PP_POSE_PLAIN ((PpPose){ 0 })

PpCanvas *pp_canvas_new (void);
void pp_canvas_free (PpCanvas *self);

/* Starts a frame of @widget, and forgets the textures if its size or scale has changed. */
void pp_canvas_begin (PpCanvas *self, GtkWidget *widget, GtkSnapshot *snapshot);

/* That of the frame, for what draws itself, as a card does. */
GtkSnapshot *pp_canvas_get_snapshot (PpCanvas *self);

/* Moves the origin to (@x, @y) and poses all that is drawn until pp_canvas_pop(), but for @fade. */
void pp_canvas_push (PpCanvas *self, double x, double y, PpPose pose);
void pp_canvas_pop (PpCanvas *self);

void pp_canvas_push_clip (PpCanvas *self, graphene_rect_t area);
void pp_canvas_pop_clip (PpCanvas *self);

/* A scene that covers the whole widget, so that the renderer can skip all that lies behind.
 * @radius is that of the widget's corners. */
void pp_canvas_ground (PpCanvas *self, PpSceneFunc scene, int radius);

/* Has a worker draw that scene.
 *
 * Returns: whether it is there, so that pp_canvas_ground() will be quick */
gboolean pp_canvas_prepare_ground (PpCanvas *self, PpSceneFunc scene);

void pp_canvas_scene (PpCanvas *self, PpSceneFunc scene, guint variant, graphene_rect_t area);
void pp_canvas_fill (PpCanvas *self, guint32 color, double alpha, graphene_rect_t area);

/* A fill whose width changes, up to @longest. Only its end is painted again. */
void pp_canvas_strip (PpCanvas *self, guint32 color, graphene_rect_t area, double longest);

/* Both are centred on (@x, @y). Text has a dark edge, to be read over anything. */
void pp_canvas_sprite (PpCanvas *self,
                       PpSpriteFunc sprite,
                       guint variant,
                       double x,
                       double y,
                       double size,
                       PpPose pose);
void pp_canvas_text (
    PpCanvas *self, const char *text, guint32 color, double x, double y, double size, PpPose pose);

/* The room that pp_canvas_text() takes. */
graphene_size_t
pp_canvas_measure_text (PpCanvas *self, const char *text, guint32 color, double size);

/* Text that wraps in the middle of @area, at @size or as much smaller as it must be to fit. */
void pp_canvas_paragraph (
    PpCanvas *self, const char *text, guint32 color, graphene_rect_t area, double size);

/* A picture of the caller's own, stretched over @area and rounded at the corners. */
void pp_canvas_texture (PpCanvas *self,
                        GdkTexture *texture,
                        GskScalingFilter filter,
                        graphene_rect_t area,
                        double radius);

static inline graphene_rect_t
pp_rect (double x, double y, double width, double height)
{
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) width, (float) height);
}

G_END_DECLS
