/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The style class of buttons that are waiting. */
#define PP_CALM_AWAITED "awaiting-calm"

/**
 * PpCalm:
 *
 * Keeps a screen's buttons from taps that were meant for the screen before. They are dimmed, and
 * take no click, touch, Space or Enter, until nothing has been pressed for a second. No fixed
 * delay would do, since a player who has not seen the time run out taps on for as long as it takes.
 */
typedef struct _PpCalm PpCalm;

/* @buttons is a part of @screen. Returns: (transfer none): it belongs to @screen */
PpCalm *pp_calm_new (GtkWidget *screen, GtkWidget *buttons);
void pp_calm_await (PpCalm *self);
void pp_calm_cancel (PpCalm *self);

/* For a tap on @widget (nullable) that is no event, as a gamepad's is. */
gboolean pp_calm_refuses_tap (GtkWidget *widget);

G_END_DECLS
