/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/common/words/pp-announce.h"
#include "ui/packs/theatre/pp-stage-private.h"

#define TAP_REACH 10
#define SWIPE_REACH 48
#define HOLD_SECONDS 0.35 /* a longer press is no tap */
#define TORN_ENOUGH 0.45  /* let go of past this, the pack tears on by itself */

static void
aim_at (PpStage *self, double x, double y)
{
  PpShot shot = pp_stage_frame_shot (self, NULL);
  double across = (x - shot.x) / shot.card_width;
  double down = (y - shot.y) / shot.card_height;
  double degrees = PP_CARD_MAX_TILT / MAX (hypot (across, down), 0.8);

  self->aim = GRAPHENE_POINT_INIT ((float) (across * degrees), (float) (down * degrees));
  pp_reveal_look (&self->reveal);
}

static void
pick_at (PpStage *self, double x)
{
  PpShot shot = pp_stage_frame_shot (self, NULL);
  int before = self->fan.pick;

  pp_pack_fan_pick_at (&self->fan, &shot, x);
  if (self->fan.pick != before)
    pp_sound_play (PP_CUE_RUSTLE);
}

static void
on_motion (PpStage *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);

  /* GTK also reports a pointer that lies still, whenever the widgets under it change. */
  if (graphene_point_near (&pointer, &self->pointer, 1))
    return;

  self->pointer = pointer;
  aim_at (self, x, y);
  if (self->reveal.step == PP_REVEAL_SEALED && !self->tearing)
    pick_at (self, x);
}

static void
on_leave (PpStage *self)
{
  self->aim = *graphene_point_zero ();
}

static void
on_drag_begin (PpStage *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->since_tap = 0;
  self->since_press = 0;
  self->is_press_spent = FALSE;
  self->tearing = self->reveal.step == PP_REVEAL_SEALED;
  if (self->tearing)
    pick_at (self, x);
  else
    pp_reveal_hold (&self->reveal, TRUE);
}

static void
on_drag_update (PpStage *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (self->tearing)
    {
      self->tear = (PpTear){ MIN (fabs (dx) / pp_stage_frame_shot (self, NULL).pack_width, 1),
                             dx < 0 ? -1 : 1 };
      if (self->tear.amount >= 1)
        pp_stage_skip (self);
    }
  else if (self->reveal.vista > 0 && gtk_gesture_drag_get_start_point (drag, &x, &y))
    aim_at (self, x + dx, y + dy);
  else if (self->reveal.is_held && pp_reveal_is_face_up (&self->reveal) &&
           !self->reveal.reduced_motion)
    self->swipe = dx;
}

static void
end_press (PpStage *self)
{
  self->tearing = FALSE;
  pp_reveal_hold (&self->reveal, FALSE);
}

/* In a vista, a drag looks round and is no swipe. */
static void
on_drag_end (PpStage *self, double dx, double dy)
{
  gboolean has_stayed = hypot (dx, dy) < (self->tearing ? TAP_REACH : SWIPE_REACH);
  gboolean is_tap = has_stayed && self->since_press < HOLD_SECONDS && !self->is_press_spent;
  gboolean is_swipe = hypot (dx, dy) >= SWIPE_REACH && self->reveal.vista == 0;
  gboolean skips = self->tearing ? has_stayed || self->tear.amount >= TORN_ENOUGH
                                 : self->reveal.is_held && (is_tap || is_swipe);

  if (self->reveal.is_held && is_swipe)
    pp_reveal_take_pace (&self->reveal);
  end_press (self);
  if (skips)
    pp_stage_skip (self);
}

static gboolean
on_key (GtkWidget *widget, GVariant *unused, gpointer data)
{
  pp_stage_skip (PP_STAGE (widget));
  return GDK_EVENT_STOP;
}

/* Left and right pick a pack. Later, all four tilt the card or look round, and take the pace. */
static gboolean
on_arrow (GtkWidget *widget, GVariant *direction, gpointer data)
{
  PpStage *self = PP_STAGE (widget);
  PpShot shot = pp_stage_frame_shot (self, NULL);
  int across, down;

  g_variant_get (direction, "(ii)", &across, &down);
  if (self->reveal.step == PP_REVEAL_DONE || (self->reveal.step == PP_REVEAL_SEALED && across == 0))
    return GDK_EVENT_PROPAGATE;

  if (self->reveal.step == PP_REVEAL_SEALED)
    {
      int reach = pp_pack_fan_get_reach (&shot);
      g_autofree char *place = NULL;

      pp_pack_fan_pick (&self->fan, &shot, self->fan.pick + across);
      /* Translators: which one is picked from a fan of packs. */
      place = g_strdup_printf (_ ("Pack %d of %d"), self->fan.pick + reach + 1, 2 * reach + 1);
      pp_announce (self, place);
      pp_sound_play (PP_CUE_RUSTLE);
      return GDK_EVENT_STOP;
    }

  self->aim.x = (float) CLAMP (self->aim.x + across * PP_CARD_MAX_TILT / 2, -PP_CARD_MAX_TILT,
                               PP_CARD_MAX_TILT);
  self->aim.y = (float) CLAMP (self->aim.y + down * PP_CARD_MAX_TILT / 2, -PP_CARD_MAX_TILT,
                               PP_CARD_MAX_TILT);
  pp_reveal_take_pace (&self->reveal);

  return GDK_EVENT_STOP;
}

void
pp_stage_install_keys (GtkWidgetClass *widget_class)
{
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_Return, GDK_KEY_KP_Enter,
                                GDK_KEY_ISO_Enter };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i], 0, on_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_arrow, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_arrow, "(ii)", 0, 1);
}

void
pp_stage_listen (PpStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (end_press), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
