/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/islands/pp-island-walk.h"
#include "ui/common/input/pp-key-places.h"
#include "ui/common/words/pp-announce.h"
#include "ui/islands/build/pp-palette.h"

#define TURN_STEP (G_PI / 24)
#define ZOOM_STEP 1.2
#define PAN_STEP 40
#define TURN_SPEED 1.9   /* radians a second */
#define TAP_SECONDS 0.05 /* what a press is worth, however short */

typedef struct
{
  guint code; /* an arrow's keyval, or a letter's PpKeyPlace */
  int right;
  int up;
  gboolean is_arrow; /* on foot, arrows turn where letters step aside */
} Key;

static const Key keys[] = {
  { GDK_KEY_Up, 0, 1, TRUE },       { GDK_KEY_Down, 0, -1, TRUE },
  { GDK_KEY_Left, -1, 0, TRUE },    { GDK_KEY_Right, 1, 0, TRUE },
  { PP_KEY_PLACE_W, 0, 1, FALSE },  { PP_KEY_PLACE_S, 0, -1, FALSE },
  { PP_KEY_PLACE_A, -1, 0, FALSE }, { PP_KEY_PLACE_D, 1, 0, FALSE },
};

static const Key *
find_key (guint keyval, guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].code == (keys[i].is_arrow ? keyval : keycode))
      return &keys[i];

  return NULL;
}

static guint
get_bit (const Key *key)
{
  return 1U << (key - keys);
}

void
pp_island_view_follow_keys (PpIslandView *self, double elapsed)
{
  PpIslandCamera *camera = &self->scene.camera;
  double ahead = 0, aside = 0, stride;

  for (const Key *key = keys; key < keys + G_N_ELEMENTS (keys); key++)
    {
      if ((self->held_keys & get_bit (key)) == 0)
        continue;

      ahead += key->up;
      if (key->is_arrow)
        pp_island_camera_turn (camera, -key->right * TURN_SPEED * elapsed, 0);
      else
        aside += key->right;
    }

  stride = PP_ISLAND_WALK_SPEED * elapsed / MAX (hypot (ahead, aside), 1);
  pp_island_walk_move (camera, self->world,
                       stride * (aside * cos (camera->heading) - ahead * sin (camera->heading)),
                       stride * (-aside * sin (camera->heading) - ahead * cos (camera->heading)));
}

static void
hold (PpIslandView *self, const Key *key)
{
  if ((self->held_keys & get_bit (key)) != 0)
    return;

  self->held_keys |= get_bit (key);
  self->has_goal = FALSE;
  pp_island_view_follow_keys (self, TAP_SECONDS);
  pp_ticker_set_running (self->walk_ticker, TRUE);
}

static void
keep_cursor_in_sight (PpIslandView *self)
{
  PpIslandCamera *camera = &self->scene.camera;
  graphene_point_t at = pp_island_view_locate (self, self->cursor.x, self->cursor.z);
  double dx = CLAMP (at.x, camera->width * 0.2, camera->width * 0.8) - at.x;
  double dy = CLAMP (at.y, camera->height * 0.2, camera->height * 0.8) - at.y;

  if (camera->zoom <= 1 || (dx == 0 && dy == 0))
    return;

  pp_island_camera_pan (camera, dx, dy);
  pp_island_view_camera_moved (self);
}

static void
announce_cursor (PpIslandView *self)
{
  PpCell cell = pp_world_get (self->world, self->cursor.x, self->cursor.z);
  g_autofree char *contents = pp_palette_describe_cell (&cell);
  /* Translators: the place of the cursor on an island's grid. */
  g_autofree char *place = g_strdup_printf (_ ("Column %1$d, row %2$d"), cell.x + 1, cell.z + 1);
  g_autofree char *text = g_strjoin ("\n", contents, place, NULL);

  pp_announce (self, text);
}

/* The cursor's nearest edge is the one that it last moved toward. */
static void
move_cursor (PpIslandView *self, const Key *key)
{
  PpIslandPick pick = self->cursor;
  int dx, dz;

  pp_island_camera_get_step (&self->scene.camera, key->right, key->up, &dx, &dz);
  pick.side = pp_island_side_toward (dx, dz);
  if (pp_world_contains (self->world, pick.x + dx, pick.z + dz))
    {
      pick.x += dx;
      pick.z += dz;
    }

  if (self->stroke_world != NULL)
    pp_island_view_extend_stroke (self, &pick);
  else
    pp_island_view_show_cursor (self, &pick);
  keep_cursor_in_sight (self);
  announce_cursor (self);
}

static void
steer (PpIslandView *self, const Key *key, gboolean shifted)
{
  PpIslandCamera *camera = &self->scene.camera;

  if (camera->walking && !(shifted && key->is_arrow))
    hold (self, key);
  else if (self->mode == PP_ISLAND_BUILD && !shifted)
    move_cursor (self, key);
  else
    {
      if (self->mode == PP_ISLAND_PLAY && shifted && !camera->walking)
        pp_island_camera_pan (camera, -key->right * PAN_STEP, key->up * PAN_STEP);
      else if (camera->walking)
        pp_island_camera_turn (camera, -key->right * TURN_STEP, -key->up * TURN_STEP);
      else
        pp_island_camera_turn (camera, key->right * TURN_STEP, key->up * TURN_STEP);
      pp_island_view_camera_moved (self);
    }
}

static gboolean
on_key_pressed (PpIslandView *self, guint keyval, guint keycode, GdkModifierType state)
{
  const Key *key = find_key (keyval, keycode);
  gboolean walking = self->scene.camera.walking;

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (key != NULL && (key->is_arrow || walking))
    steer (self, key, (state & GDK_SHIFT_MASK) != 0);
  else if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add)
    pp_island_view_zoom (self, ZOOM_STEP);
  else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract)
    pp_island_view_zoom (self, 1 / ZOOM_STEP);
  else if (keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down)
    pp_island_view_turn (self, (keyval == GDK_KEY_Page_Up) != walking ? -TURN_STEP : TURN_STEP);
  else if (keyval == GDK_KEY_Escape && walking)
    pp_island_view_set_walking (self, FALSE);
  else if (!pp_key_is_action (keyval) || self->mode != PP_ISLAND_BUILD)
    return GDK_EVENT_PROPAGATE;
  else if (self->stroke_world == NULL)
    pp_island_view_begin_stroke (self, &self->cursor);

  return GDK_EVENT_STOP;
}

static void
on_key_released (PpIslandView *self, guint keyval, guint keycode)
{
  const Key *key = find_key (keyval, keycode);

  if (key != NULL)
    self->held_keys &= ~get_bit (key);
  else if (pp_key_is_action (keyval) && self->drag == PP_ISLAND_DRAG_NONE)
    pp_island_view_end_stroke (self);
}

static void
on_focus_enter (PpIslandView *self)
{
  if (gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    pp_island_view_show_cursor (self, &self->cursor);
}

/* No release will be heard for the keys that are down. */
static void
on_focus_leave (PpIslandView *self)
{
  self->held_keys = 0;
  if (self->drag == PP_ISLAND_DRAG_NONE)
    pp_island_view_break_stroke (self);
}

void
pp_island_view_add_keys (PpIslandView *self)
{
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (keyboard, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keyboard, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_enter), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);

  gtk_widget_add_controller (GTK_WIDGET (self), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
