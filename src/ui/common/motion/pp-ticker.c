/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/motion/pp-ticker.h"

#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-sight.h"

#define LONGEST_FRAME 0.1

struct _PpTicker
{
  GtkWidget *widget;
  PpTickFunc func;
  guint interval_ms; /* 0 for the frame clock */
  gboolean running;
  guint id;
  gint64 last_time;
};

static guint n_live;

static void
advance (PpTicker *self, gint64 now)
{
  double elapsed = self->last_time == 0 ? 0 : (double) (now - self->last_time) / G_USEC_PER_SEC;

  self->last_time = now;
  self->func (self->widget, CLAMP (elapsed, 0, LONGEST_FRAME + self->interval_ms / 1000.0) *
                                pp_motion_get_speed ());
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  advance (data, gdk_frame_clock_get_frame_time (clock));

  return G_SOURCE_CONTINUE;
}

static gboolean
on_timeout (gpointer data)
{
  advance (data, g_get_monotonic_time ());

  return G_SOURCE_CONTINUE;
}

static void
update (PpTicker *self)
{
  gboolean wanted = self->running && pp_widget_is_in_sight (self->widget);

  if (wanted && self->id == 0)
    {
      self->last_time = 0;
      self->id = self->interval_ms > 0
                     ? g_timeout_add (self->interval_ms, on_timeout, self)
                     : gtk_widget_add_tick_callback (self->widget, on_frame, self, NULL);
      n_live++;
    }
  else if (!wanted && self->id != 0)
    {
      if (self->interval_ms > 0)
        g_source_remove (self->id);
      else
        gtk_widget_remove_tick_callback (self->widget, self->id);
      self->id = 0;
      n_live--;
    }
}

static void
on_sight_changed (GtkWidget *widget, gpointer self)
{
  update (self);
}

PpTicker *
pp_ticker_new_timer (GtkWidget *widget, guint interval_ms, PpTickFunc func)
{
  PpTicker *self = g_new0 (PpTicker, 1);
  g_autofree char *key = g_strdup_printf ("pp-ticker-%u-%p", interval_ms, (void *) func);

  *self = (PpTicker){ .widget = widget, .func = func, .interval_ms = interval_ms, .running = TRUE };

  pp_sight_watch (widget, on_sight_changed, self);
  g_object_set_data_full (G_OBJECT (widget), key, self, g_free);
  update (self);

  return self;
}

PpTicker *
pp_ticker_new (GtkWidget *widget, PpTickFunc func)
{
  return pp_ticker_new_timer (widget, 0, func);
}

void
pp_ticker_set_running (PpTicker *self, gboolean running)
{
  self->running = running;
  update (self);
}

guint
pp_ticker_count_live (void)
{
  return n_live;
}
