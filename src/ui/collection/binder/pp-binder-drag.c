/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/collection/binder/pp-binder-drag.h"

#include <math.h>

#include "core/party/pp-binder.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"

#define DRAG_KEY "pp-binder-drag"
#define TAP_REACH 10
#define SWIPE_REACH 48
#define DWELL_MS 700

typedef struct
{
  PpBinderSpread *spread;
  PpTicker *dwell;
  graphene_point_t start;
  gboolean has_moved;
  guint pocket; /* whose card is dragged; %PP_NO_POCKET in a swipe */
  int edge;     /* at which that is held */
} Drag;

static void
on_dwell (GtkWidget *spread, double elapsed)
{
  const Drag *self = g_object_get_data (G_OBJECT (spread), DRAG_KEY);

  pp_binder_spread_turn (self->spread, self->edge);
}

static void
on_begin (Drag *self, double x, double y)
{
  guint pocket = pp_binder_spread_find_pocket (self->spread, x, y);

  self->start = GRAPHENE_POINT_INIT ((float) x, (float) y);
  self->pocket = pp_binder_get_card (pp_current_player (), pocket) != NULL ? pocket : PP_NO_POCKET;
}

static void
on_update (Drag *self, double dx, double dy, GtkGesture *gesture)
{
  if (!self->has_moved && hypot (dx, dy) < TAP_REACH)
    return;

  self->has_moved = TRUE;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->pocket == PP_NO_POCKET)
    return;

  self->edge = pp_binder_spread_find_edge (self->spread, self->start.x + dx);
  pp_ticker_set_running (self->dwell, self->edge != 0);
  pp_binder_spread_carry (self->spread, self->pocket, self->start.x + dx, self->start.y + dy);
}

static void
let_go (Drag *self)
{
  self->has_moved = FALSE;
  pp_ticker_set_running (self->dwell, FALSE);
  pp_binder_spread_carry (self->spread, PP_NO_POCKET, 0, 0);
}

static void
on_end (Drag *self, double dx, double dy)
{
  guint target;

  if (!self->has_moved)
    return;

  let_go (self);
  target = pp_binder_spread_find_pocket (self->spread, self->start.x + dx, self->start.y + dy);
  if (self->pocket == PP_NO_POCKET && fabs (dx) > MAX (SWIPE_REACH, fabs (dy)))
    pp_binder_spread_turn (self->spread, dx < 0 ? 1 : -1);
  else if (self->pocket != PP_NO_POCKET && target != PP_NO_POCKET && target != self->pocket)
    gtk_widget_activate_action (GTK_WIDGET (self->spread), "binder.swap", "(uu)", self->pocket,
                                target);
}

void
pp_binder_drag_attach (PpBinderSpread *spread)
{
  Drag *self = g_new0 (Drag, 1);
  GtkEventController *gesture = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  self->spread = spread;
  self->dwell = pp_ticker_new_timer (GTK_WIDGET (spread), DWELL_MS, on_dwell);
  pp_ticker_set_running (self->dwell, FALSE);
  g_object_set_data_full (G_OBJECT (spread), DRAG_KEY, self, g_free);

  gtk_event_controller_set_propagation_phase (gesture, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (gesture, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (on_end), self);
  g_signal_connect_swapped (gesture, "cancel", G_CALLBACK (let_go), self);
  gtk_widget_add_controller (GTK_WIDGET (spread), gesture);
}
