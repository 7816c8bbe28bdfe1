/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Says @text in a toast at @widget, with an Undo that goes back to the restore point of the last
 * commit. The offer ends when the game moves on, so that it never undoes anything else. */
void pp_undo_offer (gpointer widget, const char *text);

/* The same for a draft, of which Undo brings back nothing else. */
void pp_undo_offer_draft (gpointer widget, const char *text, const char *draft_id);

G_END_DECLS
