/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-view-private.h"

#include "ui/common/input/pp-pads.h"

static void
on_seat_pressed (PpRoundView *self, guint seat)
{
  pp_board_send (self->board, PP_INPUT_PRESS, (int) seat, 0);
}

/* One player may not start the round for all. */
static gboolean
can_skip (PpRoundView *self)
{
  return self->phase == PP_ROUND_PHASE_COUNTDOWN && self->lineup.count == 0;
}

static void
skip_by_tap (PpRoundView *self)
{
  if (can_skip (self))
    pp_round_view_end_countdown (self);
}

/* A gamepad's key has no event to pass on. */
static void
forward_to_board (PpRoundView *self, GtkEventController *keys)
{
  if (gtk_event_controller_get_current_event (keys) != NULL)
    gtk_event_controller_key_forward (GTK_EVENT_CONTROLLER_KEY (keys), GTK_WIDGET (self->board));
}

static gboolean
skip_by_key (PpRoundView *self,
             guint keyval,
             guint keycode,
             GdkModifierType modifiers,
             GtkEventController *keys)
{
  gboolean arrow = keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
  gboolean typed = g_unichar_isprint (gdk_keyval_to_unicode (keyval)) &&
                   gdk_keyval_to_lower (keyval) != GDK_KEY_p;

  if (!can_skip (self) || !gtk_widget_is_focus (GTK_WIDGET (self->board)) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      !(arrow || typed || pp_key_is_action (keyval)))
    return GDK_EVENT_PROPAGATE;

  /* The board, not yet live, learns that the key is held without playing it. */
  forward_to_board (self, keys);
  pp_round_view_end_countdown (self);

  return GDK_EVENT_STOP;
}

/* GTK gives a release only to the controller that took the press. */
static void
forward_release (PpRoundView *self,
                 guint keyval,
                 guint keycode,
                 GdkModifierType modifiers,
                 GtkEventControllerKey *keys)
{
  if (gtk_widget_is_focus (GTK_WIDGET (self->board)))
    forward_to_board (self, GTK_EVENT_CONTROLLER (keys));
}

static void
pause_round (PpRoundView *self)
{
  if (!pp_round_view_is_under_way (self))
    return;

  self->paused_phase = self->phase;
  pp_round_view_set_phase (self, PP_ROUND_PHASE_PAUSED);
}

static void
toggle_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  if (self->phase == PP_ROUND_PHASE_PAUSED)
    pp_round_view_set_phase (self, self->paused_phase);
  else
    pause_round (self);
}

static void
quit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  if (self->quit_pauses)
    pause_round (self);
  else
    pp_round_view_set_phase (self, PP_ROUND_PHASE_DONE);
  g_signal_emit_by_name (self, "quit");
}

/* Escape is taken in every phase: further up it would leave the page before the round has paid. */
static gboolean
on_pause_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  toggle_pause (widget, NULL, NULL);

  return TRUE;
}

/* A gamepad's Start comes as this key, and as Enter where there is nothing to pause. */
static gboolean
on_break_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  return self->phase != PP_ROUND_PHASE_PRACTICE && pp_round_view_is_under_way (self) &&
         on_pause_key (widget, NULL, NULL);
}

static void
on_unplugged (PpRoundView *self, guint pad)
{
  if (self->lineup.count == 0 || pp_lineup_find_pad (&self->lineup, pad) >= 0)
    pause_round (self);
}

static void
on_window_active (PpRoundView *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    pause_round (self);
}

static void
watch_window (GtkWidget *widget)
{
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (on_window_active), widget, G_CONNECT_SWAPPED);
}

static void
unwatch_window (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_window_active, widget);
}

void
pp_round_view_install_controls (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "round.pause", NULL, toggle_pause);
  gtk_widget_class_install_action (widget_class, "round.quit", NULL, quit);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_p, 0, on_pause_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_pause_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Pause, 0, on_break_key, NULL);

  gtk_widget_class_bind_template_callback (widget_class, pp_round_view_end_practice);
  gtk_widget_class_bind_template_callback (widget_class, on_seat_pressed);
  gtk_widget_class_bind_template_callback (widget_class, skip_by_tap);
  gtk_widget_class_bind_template_callback (widget_class, skip_by_key);
  gtk_widget_class_bind_template_callback (widget_class, forward_release);
}

void
pp_round_view_listen (PpRoundView *self)
{
  g_signal_connect (self, "map", G_CALLBACK (watch_window), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (unwatch_window), NULL);
  g_signal_connect_object (pp_pads_get (), "unplugged", G_CALLBACK (on_unplugged), self,
                           G_CONNECT_SWAPPED);
}
