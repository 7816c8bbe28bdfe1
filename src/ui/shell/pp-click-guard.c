/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-click-guard.h"

#include "ui/common/input/pp-window-input.h"

/* One frame lays the change out, and only at the start of the next does GTK look under the pointer
 * again. Until then GTK 4.22 sends clicks to what was there. */
#define FRAMES_TO_RETARGET 2

/* A finger comes down again less exactly than a pointer stays put. */
#define DOUBLE_TAP_DISTANCE 32

typedef struct
{
  guint frames_left;
  gboolean has_dropped_press;
  GdkEventSequence *finger; /* of that press, or %NULL for the pointer */

  /* The latest press that was let through. */
  guint32 time;
  graphene_point_t at;
  GtkWidget *button; /* nullable: the one under it */
  gboolean has_view_changed;
} Guard;

static void
guard_free (gpointer data)
{
  g_autofree Guard *guard = data;

  g_clear_weak_pointer (&guard->button);
}

static Guard *
get_guard (GtkWidget *window)
{
  return g_object_get_data (G_OBJECT (window), "pp-click-guard");
}

static gboolean
count_frame (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  return --get_guard (window)->frames_left > 0;
}

static void
on_view_changed (GtkWidget *window)
{
  Guard *guard = get_guard (window);

  if (!gtk_widget_get_mapped (window))
    return;

  if (guard->frames_left == 0)
    gtk_widget_add_tick_callback (window, count_frame, NULL, NULL);
  guard->frames_left = FRAMES_TO_RETARGET;
  guard->has_view_changed = TRUE;
}

static graphene_point_t
locate (GtkWidget *window, GdkEvent *event)
{
  double x, y, left, top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);

  return GRAPHENE_POINT_INIT (x - left, y - top);
}

static gboolean
is_second_of_double (Guard *guard, GtkWidget *window, GdkEvent *event)
{
  graphene_point_t at = locate (window, event);
  int time, distance;

  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &time,
                "gtk-double-click-distance", &distance, NULL);
  if (gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN)
    distance = DOUBLE_TAP_DISTANCE;

  return gdk_event_get_time (event) - guard->time < (guint32) time &&
         graphene_point_distance (&at, &guard->at, NULL, NULL) <= (float) distance;
}

static void
note_press (Guard *guard, GtkWidget *window, GdkEvent *event)
{
  GtkWidget *target;

  guard->time = gdk_event_get_time (event);
  guard->at = locate (window, event);
  guard->has_view_changed = FALSE;
  target = gtk_widget_pick (window, guard->at.x, guard->at.y, GTK_PICK_DEFAULT);
  g_set_weak_pointer (&guard->button,
                      target != NULL ? gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) : NULL);
}

static gboolean
admit_press (Guard *guard, GtkWidget *window, GdkEvent *event)
{
  gboolean has_aim_gone =
      guard->has_view_changed || (guard->button != NULL && !gtk_widget_get_mapped (guard->button));

  if (guard->frames_left > 0 || (has_aim_gone && is_second_of_double (guard, window, event)))
    return FALSE;

  note_press (guard, window, event);

  return TRUE;
}

/* A release goes with its press, since a list in GTK 4.18 takes a lone one for a click on its
 * row. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Guard *guard)
{
  GdkEventType type = gdk_event_get_event_type (event);

  /* Two clicks with a key between them are no double. */
  if (type == GDK_KEY_PRESS)
    guard->time = 0;

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    {
      guard->has_dropped_press =
          !admit_press (guard, gtk_event_controller_get_widget (controller), event);
      guard->finger = gdk_event_get_event_sequence (event);
    }
  else if (type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END)
    return GDK_EVENT_PROPAGATE;

  return guard->has_dropped_press && guard->finger == gdk_event_get_event_sequence (event);
}

void
pp_click_guard_install (AdwApplicationWindow *window, AdwNavigationView *pages)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Guard *guard = g_new0 (Guard, 1);

  g_object_set_data_full (G_OBJECT (window), "pp-click-guard", guard, guard_free);
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (on_view_changed), NULL);
  g_signal_connect_object (pages, "notify::visible-page", G_CALLBACK (on_view_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), guard);
  pp_window_input_watch (GTK_WINDOW (window), controller);
}
