/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"

/* xdotool has no touch, and GDK no public way to make an event. So this one file fills in a touch
 * event by the layout that GTK 4.18 to 4.22 keep private, and reads it back to be sure of that. */
typedef struct
{
  struct
  {
    GTypeInstance instance;
    grefcount references;
    GdkEventType type;
    GdkSurface *surface;
    GdkDevice *device;
    guint32 time;
    guint16 flags;
  } base;
  GdkModifierType state;
  double at[2];
  double *axes;
  GdkEventSequence *sequence;
  gboolean emulates_pointer;
} TouchLayout;

typedef struct
{
  GdkSurface *surface; /* while it is down */
  graphene_point_t at;
  guint sequence;
} Finger;

static Finger fingers[2];
static guint n_sequences;
static guint32 frozen_time;
static gboolean is_touching;

static guint32
get_time (void)
{
  return frozen_time != 0 ? frozen_time : (guint32) (g_get_monotonic_time () / 1000);
}

/* GTK tells a touchscreen from a mouse by the device, and the display has only the mouse. */
static void
set_device_source (GdkDevice *device, GdkInputSource source)
{
  GParamSpec *property = g_object_class_find_property (G_OBJECT_GET_CLASS (device), "source");
  GObjectClass *owner = g_type_class_peek (property->owner_type);
  g_auto (GValue) value = G_VALUE_INIT;

  /* The property is construct-only, so this goes to its setter. */
  g_value_set_enum (g_value_init (&value, GDK_TYPE_INPUT_SOURCE), source);
  owner->set_property (G_OBJECT (device), property->param_id, &value, property);
}

static void
send_event (const Finger *finger, GdkEventType type)
{
  GdkDevice *device =
      gdk_seat_get_pointer (gdk_display_get_default_seat (gdk_display_get_default ()));
  GdkInputSource usual = gdk_device_get_source (device);
  TouchLayout *layout = (TouchLayout *) g_type_create_instance (GDK_TYPE_TOUCH_EVENT);
  g_autoptr (GdkEvent) event = (GdkEvent *) layout;
  gboolean handled;
  double x, y;

  layout->base.type = type;
  layout->base.surface = g_object_ref (finger->surface);
  layout->base.device = g_object_ref (device);
  layout->base.time = get_time ();
  layout->state = type == GDK_TOUCH_BEGIN ? 0 : GDK_BUTTON1_MASK;
  layout->at[0] = finger->at.x;
  layout->at[1] = finger->at.y;
  layout->sequence = GUINT_TO_POINTER (finger->sequence);
  layout->emulates_pointer = finger == &fingers[0];

  g_assert_true (gdk_event_get_position (event, &x, &y) && x == finger->at.x && y == finger->at.y);
  g_assert_true (gdk_event_get_event_sequence (event) == layout->sequence);

  set_device_source (device, GDK_SOURCE_TOUCHSCREEN);
  g_signal_emit_by_name (finger->surface, "event", event, &handled);
  set_device_source (device, usual);
}

static graphene_point_t
to_surface (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t at;
  double left, top;

  g_assert_true (
      gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &at));
  gtk_native_get_surface_transform (native, &left, &top);

  return GRAPHENE_POINT_INIT (at.x + left, at.y + top);
}

static void
put_down (Finger *finger, GdkSurface *surface, graphene_point_t at)
{
  *finger = (Finger){ g_object_ref (surface), at, ++n_sequences };
  send_event (finger, GDK_TOUCH_BEGIN);
}

void
driver_finger_down (guint finger, GtkWidget *widget, double x, double y)
{
  put_down (&fingers[finger], gtk_native_get_surface (gtk_widget_get_native (widget)),
            to_surface (widget, x, y));
}

void
driver_finger_slide (guint finger, double dx, double dy)
{
  const guint n_steps = 8;

  for (guint i = 0; i < n_steps; i++)
    {
      fingers[finger].at.x += (float) (dx / n_steps);
      fingers[finger].at.y += (float) (dy / n_steps);
      send_event (&fingers[finger], GDK_TOUCH_UPDATE);
    }
}

void
driver_finger_up (guint finger)
{
  send_event (&fingers[finger], GDK_TOUCH_END);
  g_clear_object (&fingers[finger].surface);
}

void
driver_tap_at (GtkWidget *widget, double x, double y)
{
  driver_finger_down (0, widget, x, y);
  driver_finger_up (0);
}

void
driver_double_tap (const char *pattern, guint n_frames)
{
  GtkWidget *widget = driver_reach (pattern);
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  graphene_point_t at = to_surface (widget, gtk_widget_get_width (widget) / 2.0,
                                    gtk_widget_get_height (widget) / 2.0);

  /* However long the frames take, the two count as a double. */
  frozen_time = get_time ();
  for (guint tap = 0; tap < 2; tap++)
    {
      put_down (&fingers[0], surface, at);
      driver_finger_up (0);
      for (guint i = 0; i < n_frames; i++)
        driver_wait_frame ();
    }
  frozen_time = 0;
}

void
driver_set_touching (gboolean touching)
{
  is_touching = touching;
}

gboolean
driver_is_touching (void)
{
  return is_touching;
}
