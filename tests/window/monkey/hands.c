/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <X11/Xlib.h>
#include <dlfcn.h>

#include "monkey.h"

/* The driver starts an xdotool for each event, which is too slow here. XTest comes with xdotool but
 * its headers do not, so these are looked up. */
static int (*fake_motion) (Display *display, int screen, int x, int y, gulong delay);
static int (*fake_button) (Display *display, guint button, Bool is_press, gulong delay);
static int (*fake_key) (Display *display, guint keycode, Bool is_press, gulong delay);

static Display *server;
static Window toplevel;

void
hands_start (void)
{
  void *xtest = dlopen ("libXtst.so.6", RTLD_NOW);
  int revert_to;

  if (xtest == NULL)
    g_error ("%s", dlerror ());
  fake_motion = dlsym (xtest, "XTestFakeMotionEvent");
  fake_button = dlsym (xtest, "XTestFakeButtonEvent");
  fake_key = dlsym (xtest, "XTestFakeKeyEvent");

  server = XOpenDisplay (NULL);
  g_assert_nonnull (server);
  XGetInputFocus (server, &toplevel, &revert_to);
}

static const char *
stroke_to_string (Stroke stroke)
{
  return stroke == STROKE_WHOLE ? "presses" : stroke == STROKE_DOWN ? "holds" : "lets go of";
}

void
hands_move (Spot spot)
{
  journal_note ("moves to %d, %d", spot.x, spot.y);
  fake_motion (server, DefaultScreen (server), spot.x, spot.y, CurrentTime);
}

void
hands_use_button (guint button, Stroke stroke)
{
  journal_note ("%s button %u", stroke_to_string (stroke), button);
  if (stroke & STROKE_DOWN)
    fake_button (server, button, True, CurrentTime);
  if (stroke & STROKE_UP)
    fake_button (server, button, False, CurrentTime);
}

static KeyCode
find_key (const char *name)
{
  static const char *const aliases[][2] = { { "ctrl", "Control_L" },
                                            { "shift", "Shift_L" },
                                            { "alt", "Alt_L" } };
  KeyCode code;

  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (g_str_equal (name, aliases[i][0]))
      name = aliases[i][1];
  code = XKeysymToKeycode (server, XStringToKeysym (name));
  g_assert_cmpuint (code, !=, 0);

  return code;
}

void
hands_use_key (const char *chord, Stroke stroke)
{
  g_auto (GStrv) keys = g_strsplit (chord, "+", -1);

  journal_note ("%s %s", stroke_to_string (stroke), chord);
  if (stroke & STROKE_DOWN)
    for (guint i = 0; keys[i] != NULL; i++)
      fake_key (server, find_key (keys[i]), True, CurrentTime);
  if (stroke & STROKE_UP)
    for (guint i = g_strv_length (keys); i-- > 0;)
      fake_key (server, find_key (keys[i]), False, CurrentTime);
}

void
hands_resize (int width, int height)
{
  journal_note ("resizes to %d×%d", width, height);
  XResizeWindow (server, toplevel, width, height);
}

void
hands_put_window_back (void)
{
  XMoveWindow (server, toplevel, 0, 0);
}

void
hands_set_focused (gboolean focused)
{
  journal_note (focused ? "returns to the window" : "leaves the window");
  XSetInputFocus (server, focused ? toplevel : None, RevertToParent, CurrentTime);
}

static gboolean
on_input_handled (gpointer is_handled)
{
  *(gboolean *) is_handled = TRUE;

  return G_SOURCE_REMOVE;
}

void
hands_deliver (void)
{
  gboolean is_handled = FALSE;

  XSync (server, False);
  gdk_display_sync (gdk_display_get_default ());

  /* This priority comes after all input, and before drawing. */
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_input_handled, &is_handled, NULL);
  while (!is_handled)
    g_main_context_iteration (NULL, TRUE);
}
