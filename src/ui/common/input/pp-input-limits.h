/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/*
 * Pango takes time with the square of a line's length to move a caret, so one stray paste could
 * freeze the window. Every field has a limit, in characters, and names it in a toast when it is
 * hit.
 */

#define PP_DEFAULT_ENTRY_LIMIT 200
#define PP_TEXT_VIEW_LINE_LIMIT 2000

/* Covers each entry of the game's windows, even those inside the toolkit's own widgets. An entry
 * keeps what fits in its `max-length`, or in the default if it has none. */
void pp_input_limits_install (void);

/* Makes @view refuse what is typed, pasted or dropped, if it would hold more than @max_length or a
 * line would be too long. */
void pp_text_view_set_limit (GtkTextView *view, guint max_length);

/* Pastes @text into a view that has a limit. If it is refused, the selection stays. */
void pp_text_view_paste (GtkTextView *view, const char *text);

G_END_DECLS
