/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

#include <math.h>

#include "ui/common/input/pp-pinch.h"

#define TURN_PER_PIXEL 0.007
#define LOOK_PER_PIXEL 0.0035
#define TAP_SLOP 8
#define ZOOM_PER_NOTCH 1.15
#define PIXELS_PER_NOTCH 30

static gboolean
pick_at (PpIslandView *self, graphene_point_t at, PpIslandPick *pick)
{
  gboolean in_stroke = self->stroke_world != NULL;
  graphene_ray_t ray;

  pp_island_camera_get_ray (&self->scene.camera, at.x, at.y, &ray);

  return pp_island_pick (in_stroke ? self->stroke_world : self->world, &ray, !in_stroke, pick);
}

static void
turn_by (PpIslandView *self, double dx, double dy)
{
  if (self->scene.camera.walking)
    pp_island_camera_turn (&self->scene.camera, dx * LOOK_PER_PIXEL, -dy * LOOK_PER_PIXEL);
  else
    pp_island_camera_turn (&self->scene.camera, -dx * TURN_PER_PIXEL, dy * TURN_PER_PIXEL);
  pp_island_view_camera_moved (self);
}

static void
zoom_at_pointer (PpIslandView *self, double factor)
{
  PpIslandCamera *camera = &self->scene.camera;
  PpIslandPick pick;

  if (camera->walking)
    return;

  pp_island_camera_zoom (camera, factor,
                         pick_at (self, self->pointer, &pick) ? &pick.point : &camera->focus);
  pp_island_view_camera_moved (self);
}

static void
begin_painting (PpIslandView *self)
{
  PpIslandPick pick;

  if (!pick_at (self, self->pointer, &pick))
    return;

  /* A stroke that starts on a roof goes on from the foot of that house. */
  self->aim_offset = GRAPHENE_POINT_INIT (0, 0);
  if (pick.on_object)
    {
      graphene_point_t foot = pp_island_view_locate (self, pick.x, pick.z);

      self->aim_offset = GRAPHENE_POINT_INIT (foot.x - self->pointer.x, foot.y - self->pointer.y);
    }
  pp_island_view_begin_stroke (self, &pick);
}

static void
paint_to (PpIslandView *self, graphene_point_t at)
{
  PpIslandPick pick;

  if (self->stroke_world == NULL)
    begin_painting (self);

  if (pick_at (self, GRAPHENE_POINT_INIT (at.x + self->aim_offset.x, at.y + self->aim_offset.y),
               &pick))
    pp_island_view_extend_stroke (self, &pick);
  else
    pp_island_view_show_cursor (self, NULL);
}

/* A quick hand reports few places, and the last may be off the island. */
static void
paint_along (PpIslandView *self, graphene_point_t to)
{
  double cells = graphene_point_distance (&self->pointer, &to, NULL, NULL) /
                 pp_island_camera_get_scale (&self->scene.camera);
  int steps = (int) ceil (cells * 4);

  for (int i = 1; i <= steps && self->drag == PP_ISLAND_DRAG_PAINT; i++)
    {
      graphene_point_t at;

      graphene_point_interpolate (&self->pointer, &to, (double) i / steps, &at);
      paint_to (self, at);
    }
}

static void
on_drag_begin (PpIslandView *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  PpIslandPick pick;

  if (button > GDK_BUTTON_SECONDARY)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
      return;
    }

  pp_pinch_share_drag (self->pinch, gesture);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->has_dragged = FALSE;

  if ((button == GDK_BUTTON_MIDDLE || (state & GDK_SHIFT_MASK) != 0) && !self->scene.camera.walking)
    self->drag = PP_ISLAND_DRAG_PAN;
  else if (button == GDK_BUTTON_PRIMARY && self->mode == PP_ISLAND_BUILD &&
           pick_at (self, self->pointer, &pick))
    self->drag = PP_ISLAND_DRAG_PAINT;
  else
    self->drag = PP_ISLAND_DRAG_TURN;

  /* A finger paints only once it moves or lifts, since a second one may be about to join it. */
  if (self->drag == PP_ISLAND_DRAG_PAINT &&
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) == NULL)
    begin_painting (self);
}

static void
on_drag_update (PpIslandView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  graphene_point_t at;
  double x, y;

  self->has_dragged |= hypot (dx, dy) > TAP_SLOP;
  if (!self->has_dragged || self->drag == PP_ISLAND_DRAG_NONE)
    return;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  at = GRAPHENE_POINT_INIT (x + dx, y + dy);

  if (self->drag == PP_ISLAND_DRAG_PAINT)
    paint_along (self, at);
  else if (self->drag == PP_ISLAND_DRAG_TURN)
    turn_by (self, at.x - self->pointer.x, at.y - self->pointer.y);
  else
    {
      pp_island_camera_pan (&self->scene.camera, at.x - self->pointer.x, at.y - self->pointer.y);
      pp_island_view_camera_moved (self);
    }
  self->pointer = at;
}

static void
tap (PpIslandView *self)
{
  PpIslandPick pick;

  if (self->drag == PP_ISLAND_DRAG_PAINT && self->stroke_world == NULL)
    begin_painting (self);
  else if (self->scene.camera.walking && pick_at (self, self->pointer, &pick))
    {
      self->goal = pick.point;
      self->has_goal = TRUE;
      pp_ticker_set_running (self->walk_ticker, TRUE);
    }
}

static void
on_drag_end (PpIslandView *self, double dx, double dy, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_TOUCH_CANCEL;
  gboolean was_let_go = type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END;

  if (was_let_go && !self->has_dragged && self->drag != PP_ISLAND_DRAG_NONE)
    tap (self);

  self->drag = PP_ISLAND_DRAG_NONE;
  (was_let_go ? pp_island_view_end_stroke : pp_island_view_break_stroke) (self);
}

static graphene_point_t
get_middle (GtkGesture *gesture)
{
  double x = 0, y = 0;

  gtk_gesture_get_bounding_box_center (gesture, &x, &y);

  return GRAPHENE_POINT_INIT (x, y);
}

static void
on_pinch_begin (PpIslandView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->drag = PP_ISLAND_DRAG_NONE;
  pp_island_view_break_stroke (self);

  self->pointer = get_middle (gesture);
  self->pinch_scale = 1;
}

static void
on_pinch_update (PpIslandView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  double scale = MAX (gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (gesture)), 0.01);
  graphene_point_t at = get_middle (gesture);

  turn_by (self, at.x - self->pointer.x, at.y - self->pointer.y);
  self->pointer = at;
  zoom_at_pointer (self, scale / self->pinch_scale);
  self->pinch_scale = scale;
}

static gboolean
on_scroll (PpIslandView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    dy /= PIXELS_PER_NOTCH;
  if (self->drag == PP_ISLAND_DRAG_NONE)
    zoom_at_pointer (self, pow (ZOOM_PER_NOTCH, -dy));

  return GDK_EVENT_STOP;
}

static void
on_motion (PpIslandView *self, double x, double y)
{
  graphene_point_t at = GRAPHENE_POINT_INIT (x, y);
  gboolean is_at_rest = graphene_point_near (&at, &self->hover, 0.5F);
  PpIslandPick pick;

  /* A pointer at rest is reported again after each layout, and must not take the keyboard's cursor.
   */
  self->hover = at;
  if (self->drag != PP_ISLAND_DRAG_NONE || self->stroke_world != NULL || is_at_rest)
    return;

  self->pointer = at;
  if (self->mode == PP_ISLAND_BUILD)
    pp_island_view_show_cursor (self, pick_at (self, at, &pick) ? &pick : NULL);
}

static void
on_leave (PpIslandView *self)
{
  self->hover = GRAPHENE_POINT_INIT (-1, -1);
  if (self->stroke_world == NULL)
    pp_island_view_show_cursor (self, NULL);
}

void
pp_island_view_add_pointer (PpIslandView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->pinch = pinch;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect (pinch, "begin", G_CALLBACK (pp_pinch_take_over), drag);
  g_signal_connect_swapped (pinch, "update", G_CALLBACK (on_pinch_update), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);

  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
