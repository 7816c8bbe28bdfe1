/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/islands/pp-island-walk.h"
#include "ui/common/motion/pp-motion.h"

#define DAY_SECONDS 120
#define NOON 0.5
#define REST_MS 150

static const guint ambient_intervals_ms[] = {
  [PP_ISLAND_PAINTER_SOFTWARE_GL] = 100, [PP_ISLAND_PAINTER_CAIRO] = 1000
};

G_DEFINE_FINAL_TYPE (PpIslandView, pp_island_view, GTK_TYPE_WIDGET)

enum
{
  PROP_WALKING = 1,
  PROP_CAN_WALK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
has_ambience (PpIslandView *self)
{
  return !pp_motion_is_reduced () &&
         (self->mode == PP_ISLAND_PLAY ||
          pp_island_canvas_get_painter (self->canvas) == PP_ISLAND_PAINTER_GPU);
}

PpIslandScene
pp_island_view_get_scene (PpIslandView *self, gboolean peopled)
{
  PpIslandScene scene = self->scene;

  if (peopled)
    pp_island_view_pose_villagers (self, &scene);

  return scene;
}

void
pp_island_view_redraw (PpIslandView *self)
{
  PpIslandScene scene = pp_island_view_get_scene (self, self->mode == PP_ISLAND_PLAY);
  PpIslandFinish at_rest = has_ambience (self) ? PP_ISLAND_SHARP : PP_ISLAND_SMOOTH;

  pp_island_canvas_show (self->canvas, &scene, self->in_motion ? PP_ISLAND_HASTY : at_rest);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pass_time (GtkWidget *widget, double elapsed)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);
  double daylight = pp_island_sky_at (self->scene.time_of_day, PP_WEATHER_CLEAR).daylight;
  gint64 now = g_get_monotonic_time ();
  gint64 interval =
      ambient_intervals_ms[pp_island_canvas_get_painter (self->canvas)] * G_TIME_SPAN_MILLISECOND;
  gboolean is_late = interval > 0 && now - self->last_ambient_tick > interval * 21 / 20;

  self->last_ambient_tick = now;
  self->scene.time += elapsed;
  if (self->mode == PP_ISLAND_PLAY)
    self->scene.time_of_day = fmod (self->scene.time_of_day + elapsed / DAY_SECONDS, 1);

  for (guint i = 0; i < self->n_villagers && self->mode == PP_ISLAND_PLAY; i++)
    pp_villager_walk (&self->villagers[i], self->world, self->scene.camera.flat ? 0 : elapsed);

  /* The last picture took all the time between two ticks, so the rest of the game gets a turn. */
  if (is_late && !self->has_rested)
    {
      self->has_rested = TRUE;
      return;
    }
  self->has_rested = FALSE;

  /* In a flat picture, only the light changes. */
  if (!self->scene.camera.flat ||
      pp_island_sky_at (self->scene.time_of_day, PP_WEATHER_CLEAR).daylight != daylight)
    pp_island_view_redraw (self);
}

static void
update_ambience (GtkWidget *widget)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);
  PpIslandPainter painter = pp_island_canvas_get_painter (self->canvas);

  for (guint i = 0; i < G_N_ELEMENTS (self->ambient_tickers); i++)
    pp_ticker_set_running (self->ambient_tickers[i], has_ambience (self) && i == painter);
  pp_island_view_redraw (self);
}

static void
come_to_rest (GtkWidget *widget, double elapsed)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);

  self->in_motion = self->has_moved;
  self->has_moved = FALSE;
  pp_ticker_set_running (self->rest_ticker, self->in_motion);
  if (!self->in_motion)
    pp_island_view_redraw (self);
}

void
pp_island_view_camera_moved (PpIslandView *self)
{
  self->in_motion = self->has_moved = self->is_ghost_stale = TRUE;
  pp_ticker_set_running (self->rest_ticker, TRUE);
  pp_island_view_redraw (self);
}

static void
approach_goal (PpIslandView *self, double elapsed)
{
  PpIslandCamera *camera = &self->scene.camera;
  double dx = self->goal.x - camera->eye.x, dz = self->goal.z - camera->eye.z;
  double distance = hypot (dx, dz);
  double stride =
      pp_motion_is_reduced () ? distance : MIN (PP_ISLAND_WALK_SPEED * elapsed, distance);

  self->has_goal =
      distance > 0.05 && pp_island_walk_move (camera, self->world, dx * stride / distance,
                                              dz * stride / distance) >= stride / 4;
}

static void
walk (GtkWidget *widget, double elapsed)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);
  gboolean settling;

  pp_island_view_follow_keys (self, elapsed);
  if (self->has_goal)
    approach_goal (self, elapsed);
  settling = pp_island_walk_settle (&self->scene.camera, self->world, elapsed);

  pp_ticker_set_running (self->walk_ticker, settling || self->has_goal || self->held_keys != 0);
  pp_island_view_camera_moved (self);
}

static gboolean
can_walk (PpIslandView *self)
{
  return self->mode == PP_ISLAND_PLAY && !self->scene.camera.flat;
}

static void
describe (PpIslandView *self)
{
  const char *help = _ ("Arrow keys turn the island. Plus and minus zoom.");

  if (self->mode == PP_ISLAND_BUILD)
    help = _ ("Arrow keys move the cursor, and Space uses the tool. Shift and arrow keys turn the "
              "island. Plus and minus zoom.");
  else if (self->scene.camera.walking)
    help = _ ("Arrow keys walk and turn. Escape stops walking.");

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Island View"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, help, -1);
}

static void
update_abilities (PpIslandView *self)
{
  self->scene.camera.flat = pp_island_canvas_get_painter (self->canvas) == PP_ISLAND_PAINTER_CAIRO;
  if (!can_walk (self))
    pp_island_view_set_walking (self, FALSE);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_WALK]);
  describe (self);
  update_ambience (GTK_WIDGET (self));
}

static void
pp_island_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);
  gboolean is_orbiting = self->drag == PP_ISLAND_DRAG_TURN && self->in_motion;

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->canvas), snapshot);
  if (self->mode == PP_ISLAND_PLAY)
    pp_island_view_snapshot_names (self, snapshot);
  else if (!self->in_motion)
    pp_island_view_snapshot_ghost (self, snapshot);
  if (self->mode == PP_ISLAND_BUILD && !is_orbiting)
    pp_island_view_snapshot_cursor (self, snapshot);
}

static void
pp_island_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);

  /* GTK wants every child measured before it is allocated. */
  gtk_widget_measure (GTK_WIDGET (self->canvas), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (self->canvas), width, height, baseline, NULL);

  if (width == self->scene.camera.width && height == self->scene.camera.height)
    return;

  pp_island_camera_resize (&self->scene.camera, width, height);
  self->is_ghost_stale = TRUE;
  pp_island_view_redraw (self);
}

static void
pp_island_view_unmap (GtkWidget *widget)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);

  self->held_keys = 0;
  self->drag = PP_ISLAND_DRAG_NONE;
  pp_island_view_break_stroke (self);

  GTK_WIDGET_CLASS (pp_island_view_parent_class)->unmap (widget);
}

static void
pp_island_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PpIslandView *self = PP_ISLAND_VIEW (object);

  g_value_set_boolean (value, id == PROP_WALKING ? self->scene.camera.walking : can_walk (self));
}

static void
pp_island_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  pp_island_view_set_walking (PP_ISLAND_VIEW (object), g_value_get_boolean (value));
}

static void
pp_island_view_dispose (GObject *object)
{
  g_clear_pointer ((GtkWidget **) &PP_ISLAND_VIEW (object)->canvas, gtk_widget_unparent);

  G_OBJECT_CLASS (pp_island_view_parent_class)->dispose (object);
}

static void
pp_island_view_finalize (GObject *object)
{
  PpIslandView *self = PP_ISLAND_VIEW (object);

  pp_world_free (self->world);
  g_clear_pointer (&self->stroke_world, pp_world_free);
  pp_island_view_drop_ghost (self);
  for (guint i = 0; i < PP_MAX_FIGURES; i++)
    pp_regular_update (&self->regulars[i], NULL);

  G_OBJECT_CLASS (pp_island_view_parent_class)->finalize (object);
}

static void
pp_island_view_class_init (PpIslandViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = pp_island_view_get_property;
  object_class->set_property = pp_island_view_set_property;
  object_class->dispose = pp_island_view_dispose;
  object_class->finalize = pp_island_view_finalize;

  widget_class->snapshot = pp_island_view_snapshot;
  widget_class->size_allocate = pp_island_view_size_allocate;
  widget_class->unmap = pp_island_view_unmap;

  properties[PROP_WALKING] =
      g_param_spec_boolean ("walking", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_CAN_WALK] = g_param_spec_boolean ("can-walk", NULL, NULL, TRUE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("aim-lost", PP_TYPE_ISLAND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("aimed", PP_TYPE_ISLAND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("pressed", PP_TYPE_ISLAND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                3, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT);
  g_signal_new ("released", PP_TYPE_ISLAND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("interrupted", PP_TYPE_ISLAND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "island-view");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_APPLICATION);
}

static void
pp_island_view_init (PpIslandView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->world = pp_world_new (1, NULL);
  self->scene.time_of_day = NOON;
  self->scene.season = PP_SUMMER;
  pp_island_camera_frame (&self->scene.camera, self->world);

  self->canvas = g_object_new (PP_TYPE_ISLAND_CANVAS, NULL);
  g_signal_connect_swapped (self->canvas, "painter-changed", G_CALLBACK (update_abilities), self);
  gtk_widget_set_parent (GTK_WIDGET (self->canvas), widget);

  for (guint i = 0; i < G_N_ELEMENTS (self->ambient_tickers); i++)
    self->ambient_tickers[i] = pp_ticker_new_timer (widget, ambient_intervals_ms[i], pass_time);
  self->walk_ticker = pp_ticker_new (widget, walk);
  self->rest_ticker = pp_ticker_new_timer (widget, REST_MS, come_to_rest);
  pp_ticker_set_running (self->walk_ticker, FALSE);
  pp_ticker_set_running (self->rest_ticker, FALSE);
  pp_motion_watch (widget, update_ambience);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  pp_island_view_add_pointer (self);
  pp_island_view_add_keys (self);
  pp_island_view_add_ghost (self);
  update_abilities (self);
}

void
pp_island_view_set_world (PpIslandView *self, const PpWorld *world)
{
  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  pp_island_view_set_walking (self, FALSE);
  pp_island_view_refresh (self, world);
  pp_island_camera_frame (&self->scene.camera, world);
  self->roomier = self->scene.camera;
  self->cursor = (PpIslandPick){ .x = (int) world->size / 2, .z = (int) world->size / 2 };
  self->shows_cursor = FALSE;
  pp_island_view_settle_villagers (self);
  pp_island_view_redraw (self);
}

void
pp_island_view_refresh (PpIslandView *self, const PpWorld *world)
{
  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  pp_world_free (self->world);
  self->world = pp_world_copy (world);
  pp_island_view_drop_ghost (self);
  pp_island_canvas_set_world (self->canvas, self->world);
}

void
pp_island_view_set_outlook (PpIslandView *self, PpSeason season, PpWeather weather)
{
  self->scene.season = season;
  self->scene.weather = weather;
  self->is_ghost_stale = TRUE;
  pp_island_view_redraw (self);
}

void
pp_island_view_set_mode (PpIslandView *self, PpIslandMode mode)
{
  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  pp_island_view_break_stroke (self);
  self->drag = PP_ISLAND_DRAG_NONE;
  self->mode = mode;
  pp_island_view_settle_villagers (self);
  if (mode == PP_ISLAND_BUILD)
    self->scene.time_of_day = NOON;
  update_abilities (self);
}

void
pp_island_view_set_walking (PpIslandView *self, gboolean walking)
{
  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  walking = walking && can_walk (self);
  if (walking == self->scene.camera.walking)
    return;

  if (walking)
    {
      pp_island_walk_start (&self->scene.camera, self->world);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  self->scene.camera.walking = walking;
  self->held_keys = 0;
  self->has_goal = FALSE;
  pp_ticker_set_running (self->walk_ticker, FALSE);

  describe (self);
  pp_island_view_redraw (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WALKING]);
}

gboolean
pp_island_view_get_walking (PpIslandView *self)
{
  g_return_val_if_fail (PP_IS_ISLAND_VIEW (self), FALSE);

  return self->scene.camera.walking;
}

void
pp_island_view_set_time_of_day (PpIslandView *self, double time)
{
  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  self->scene.time_of_day = time - floor (time);
  pp_island_view_redraw (self);
}

double
pp_island_view_get_time_of_day (PpIslandView *self)
{
  g_return_val_if_fail (PP_IS_ISLAND_VIEW (self), NOON);

  return self->scene.time_of_day;
}

void
pp_island_view_zoom (PpIslandView *self, double factor)
{
  graphene_point3d_t toward;

  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  toward = self->mode == PP_ISLAND_BUILD && self->shows_cursor
               ? pp_island_get_ground (self->world, self->cursor.x, self->cursor.z)
               : self->scene.camera.focus;
  pp_island_camera_zoom (&self->scene.camera, factor, &toward);
  pp_island_view_camera_moved (self);
}

void
pp_island_view_turn (PpIslandView *self, double radians)
{
  g_return_if_fail (PP_IS_ISLAND_VIEW (self));

  pp_island_camera_turn (&self->scene.camera, radians, 0);
  pp_island_view_camera_moved (self);
}

graphene_point_t
pp_island_view_locate (PpIslandView *self, int x, int z)
{
  return pp_island_camera_project (&self->scene.camera, pp_island_get_ground (self->world, x, z));
}
