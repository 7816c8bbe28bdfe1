/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps the finger that began @drag from the widget's ancestors, and leaves it to @pinch too, which
 * must have been added after @drag. A plain claim would deny it to @pinch. So would a lasting
 * group, in which @drag refuses the second finger for both. */
static inline void
pp_pinch_share_drag (GtkGesture *pinch, GtkGesture *drag)
{
  gtk_gesture_group (drag, pinch);
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_ungroup (drag);
}

/* For the `begin` signal of @pinch. The finger that lifts last would otherwise take up @drag again.
 */
static inline void
pp_pinch_take_over (GtkGesture *pinch, GdkEventSequence *sequence, GtkGesture *drag)
{
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_DENIED);
}

G_END_DECLS
