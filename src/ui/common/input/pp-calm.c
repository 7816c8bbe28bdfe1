/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-calm.h"

#include "ui/common/input/pp-key-places.h"

/* Counted in steps, so that a stall with taps queued behind it does not pass for calm. */
#define STEP_MS 100
#define CALM_STEPS 10

/* On the buttons, while they wait. */
#define AWAITED_KEY "pp-awaited-calm"

struct _PpCalm
{
  GtkWidget *buttons;
  guint timer;
  guint steps_left;
};

static void
calm_free (gpointer data)
{
  g_autofree PpCalm *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_set_data (G_OBJECT (self->buttons), AWAITED_KEY, NULL);
  g_object_unref (self->buttons);
}

void
pp_calm_cancel (PpCalm *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_set_data (G_OBJECT (self->buttons), AWAITED_KEY, NULL);
  gtk_widget_remove_css_class (self->buttons, PP_CALM_AWAITED);
}

static gboolean
count_step (gpointer data)
{
  PpCalm *self = data;

  if (--self->steps_left == 0)
    pp_calm_cancel (self);

  return G_SOURCE_CONTINUE;
}

static guint
get_pressed_key (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;
}

static gboolean
is_tap (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
         pp_key_activates (get_pressed_key (event));
}

static gboolean
on_screen_event (PpCalm *self, GdkEvent *event)
{
  guint key = get_pressed_key (event);

  /* No game is played with Tab, so whoever presses it has seen the screen. */
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    pp_calm_cancel (self);
  else if (key != 0 || is_tap (event))
    self->steps_left = CALM_STEPS;

  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_buttons_event (PpCalm *self, GdkEvent *event)
{
  return self->timer != 0 && is_tap (event);
}

static void
capture (PpCalm *self, GtkWidget *widget, GCallback on_event)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", on_event, self);
  gtk_widget_add_controller (widget, controller);
}

PpCalm *
pp_calm_new (GtkWidget *screen, GtkWidget *buttons)
{
  PpCalm *self = g_new0 (PpCalm, 1);

  self->buttons = g_object_ref (buttons);
  capture (self, screen, G_CALLBACK (on_screen_event));
  capture (self, buttons, G_CALLBACK (on_buttons_event));
  g_object_set_data_full (G_OBJECT (screen), "pp-calm", self, calm_free);

  return self;
}

void
pp_calm_await (PpCalm *self)
{
  self->steps_left = CALM_STEPS;
  g_object_set_data (G_OBJECT (self->buttons), AWAITED_KEY, self);
  gtk_widget_add_css_class (self->buttons, PP_CALM_AWAITED);
  if (self->timer == 0)
    self->timer = g_timeout_add (STEP_MS, count_step, self);
}

gboolean
pp_calm_refuses_tap (GtkWidget *widget)
{
  PpCalm *self = NULL;

  for (; widget != NULL && self == NULL; widget = gtk_widget_get_parent (widget))
    self = g_object_get_data (G_OBJECT (widget), AWAITED_KEY);
  if (self != NULL)
    self->steps_left = CALM_STEPS;

  return self != NULL;
}
