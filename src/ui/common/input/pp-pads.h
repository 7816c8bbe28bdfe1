/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  PP_PAD_A,
  PP_PAD_B,
  PP_PAD_X,
  PP_PAD_Y,
  PP_PAD_LEFT_SHOULDER,
  PP_PAD_RIGHT_SHOULDER,
  PP_PAD_LEFT_TRIGGER,
  PP_PAD_RIGHT_TRIGGER,
  PP_PAD_BUZZER, /* any button of a joystick whose layout is unknown */

  /* From here on they are the host's, and never a player's one button. */
  PP_PAD_START,
  PP_PAD_SELECT,
  PP_PAD_LEFT, /* on the d-pad or the left stick */
  PP_PAD_RIGHT,
  PP_PAD_UP,
  PP_PAD_DOWN,
  PP_PAD_NEARER, /* on the right stick */
  PP_PAD_FARTHER,
  PP_PAD_N_CONTROLS
} PpPadControl;

typedef struct
{
  guint pad;     /* from 1. A pad that is plugged in again has its old number. */
  guint handset; /* from 1 on a set of buzzers, and else 0 */
  PpPadControl control;
} PpPadPress;

/**
 * PpPads:
 *
 * The gamepads and joysticks. It emits `pressed` and `released` with a #PpPadPress, and a handler
 * of the first returns whether it took it. Nothing is pressed while the window has no focus. It
 * emits `plugged` and `unplugged` with the pad's number.
 */
#define PP_TYPE_PADS (pp_pads_get_type ())
G_DECLARE_FINAL_TYPE (PpPads, pp_pads, PP, PADS, GObject)

/* Returns: (transfer none): the one there is, which costs nothing until it is started */
PpPads *pp_pads_get (void);

/* Ties the pads to @window's focus and life, and starts them once the system has a joystick. */
void pp_pads_install (GtkWindow *window);

void pp_pads_start (void);
gboolean pp_pads_are_started (void);

/* Starts them once a joystick's device is in @folder. */
void pp_pads_await_device (const char *folder);

/* Hears at once what would else wait for the next look. */
void pp_pads_poll (void);

gboolean pp_pads_is_plugged (guint pad);

G_END_DECLS
