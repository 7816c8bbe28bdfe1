/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/shell/pp-window.h"

G_BEGIN_DECLS

/*
 * Runs the real application in the test's own process, and works it from outside with real
 * pointer and key events. Tests act only through those, and may read anything.
 *
 * Widgets are found by what a person would go by: a label, a tooltip or an accessible name, in
 * the topmost dialog if there is one. Whatever waits fails the test if it waits in vain.
 */

/* Call first. Each test starts in a new game at 1280×720, muted, with reduced motion. */
void driver_init (int *argc, char ***argv);
void driver_add (const char *path, GTestFunc test);
int driver_run (void);
int driver_run_without_application (void);

/* Adds the test, or if there is a @reason (nullable, static), reports it as skipped for that. */
void driver_add_unless (const char *reason, const char *path, GTestFunc test);

/* Closes the window by its shortcut, and opens a new one on what was saved. */
void driver_restart (void);
void driver_stop (void);
void driver_start (void);

GtkWidget *driver_window (void);
const char *driver_save_folder (void);
void driver_resize (int width, int height);
void driver_set_motion (gboolean full);
void driver_set_muted (gboolean muted);
void driver_set_focused (gboolean focused);

/* Lets the game run for a while, or until its next frame is on screen. */
void driver_pause (guint milliseconds);
void driver_wait_frame (void);

void driver_keep_waiting (gint64 since, const char *what, const char *where);
#define driver_wait_until(condition)                                                               \
  for (gint64 since_ = g_get_monotonic_time (); !(condition);)                                     \
  driver_keep_waiting (since_, #condition, G_STRLOC)

/* Returns: (nullable): the first widget on screen whose text matches; `*` stands for anything */
GtkWidget *driver_find (const char *pattern);
GtkWidget *driver_find_type (GType type);
GtkWidget *driver_find_in (GtkWidget *widget, const char *pattern);

/* The same, within @widget (nullable), by an @id in a template or the name of a type. */
GtkWidget *driver_find_part (GtkWidget *widget, const char *id);

GtkWidget *driver_expect (const char *pattern);
GtkWidget *driver_expect_type (GType type);
void driver_expect_gone (const char *pattern);

/* The tag of the page on top. */
void driver_expect_page (const char *name);

/* These scroll to the widget first. Of several that match, a control goes before plain text. */
void driver_click (const char *pattern);
void driver_hover (const char *pattern);
void driver_click_widget (GtkWidget *widget);
void driver_scroll_to (GtkWidget *widget);

graphene_point_t driver_to_screen (GtkWidget *widget, double x, double y);
void driver_move_to (GtkWidget *widget, double x, double y);
void driver_click_at (GtkWidget *widget, double x, double y);

/* Returns: the control or text that a click would go to, once it is in view and takes one */
GtkWidget *driver_reach (const char *pattern);

/* Waits while any buttons on screen are deaf to leftover taps. Clicks and keys do this first. */
void driver_wait_for_calm (void);

/* While touching, every click is a tap of a finger. Each test starts with the pointer. */
void driver_set_touching (gboolean touching);
gboolean driver_is_touching (void);

/* @finger is 0 or 1. The game has handled each of these by the time that it returns. */
void driver_finger_down (guint finger, GtkWidget *widget, double x, double y);
void driver_finger_slide (guint finger, double dx, double dy);
void driver_finger_up (guint finger);
void driver_tap_at (GtkWidget *widget, double x, double y);

/* Taps twice in one place, with @n_frames after each. */
void driver_double_tap (const char *pattern, guint n_frames);

/* @keys are xdotool's names, with spaces between: "ctrl+a Tab Return". */
void driver_keys (const char *keys);

/* Types @text, or pastes it if the keyboard has no keys for it. */
void driver_type (const char *text);

/* Any other command of xdotool, such as "keydown Left" or "mousedown 1". */
void driver_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

void driver_screenshot (const char *path);

G_END_DECLS
