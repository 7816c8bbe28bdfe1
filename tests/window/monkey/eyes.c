/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey.h"

/* Painting in software costs far more than all the rest, so most frames only move and lay out. */

static gboolean is_shut;

static void
set_shut (gboolean shut)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (driver_window ()));

  if (is_shut == shut)
    return;

  is_shut = shut;
  (shut ? g_signal_handlers_block_matched : g_signal_handlers_unblock_matched) (
      surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
      g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, NULL, NULL, driver_window ());
  if (!shut)
    gdk_surface_queue_render (surface);
}

static void
on_frame_ended (gboolean *has_ended)
{
  *has_ended = TRUE;
  set_shut (TRUE);
}

void
eyes_await_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (driver_window ());
  gboolean has_ended = FALSE;
  gulong handler;

  hands_deliver ();
  handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_frame_ended), &has_ended);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!has_ended)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);

  /* Idle work gets a turn too. */
  for (guint i = 0; i < 3 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

void
eyes_await_painted_frame (void)
{
  set_shut (FALSE);
  eyes_await_frame ();
}
