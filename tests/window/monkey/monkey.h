/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

#define PICK(random, array) ((array)[pp_random_below ((random), G_N_ELEMENTS (array))])

static inline gboolean
one_in (PpRandom *random, guint n)
{
  return pp_random_below (random, n) == 0;
}

/* aim.c */

typedef struct
{
  int x;
  int y;
} Spot;

/* A place on a control that can be used now, the less tried the likelier. It may scroll there. */
Spot aim_at_control (PpRandom *random);
Spot aim_anywhere (PpRandom *random);

/* Returns: (nullable): the topmost dialog */
AdwDialog *aim_get_dialog (void);

/* eyes.c: both deliver what the hands have done first */

void eyes_await_frame (void);
void eyes_await_painted_frame (void);

/* files.c: scratch files, which go with the test's save */

void files_create (void);

/* Returns: (transfer none): the path of a file to import */
const char *files_pick (PpRandom *random);

/* Answers or dismisses the file chooser, if it is open. */
void files_answer_chooser (PpRandom *random);

/* hands.c: real input, through the display server */

typedef enum
{
  STROKE_DOWN = 1 << 0,
  STROKE_UP = 1 << 1,
  STROKE_WHOLE = STROKE_DOWN | STROKE_UP,
} Stroke;

/* Call while the window has the focus. */
void hands_start (void);

void hands_move (Spot spot);
void hands_use_button (guint button, Stroke stroke);

/* @chord is such as "ctrl+shift+z". */
void hands_use_key (const char *chord, Stroke stroke);

void hands_resize (int width, int height);
void hands_put_window_back (void);
void hands_set_focused (gboolean focused);

/* Sends all of the above, and returns once the game has been handed it. */
void hands_deliver (void);

/* journal.c */

/* From here on a crash, a warning or a hang prints @seed and the last notes. With @keep_going, a
 * warning fails the run only at its end. */
void journal_start (guint64 seed, gboolean keep_going);
void journal_set_event (guint number);
void journal_note (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* moves.c */

/* Returns: how many clicks, drags, turns of the wheel and keystrokes the move was made of */
guint moves_make_one (PpRandom *random);

/* scene.c */

/* Plays until there is something to do on every page. */
void scene_prepare (void);

/* Goes to another page, with another size of window, pace and time of day. */
void scene_change (PpRandom *random);

/* warden.c */

/* Keeps the window open and links unfollowed, and counts what comes on screen. */
void warden_start (void);
void warden_report (void);

G_END_DECLS
