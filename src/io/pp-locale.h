/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sets the locale and finds the translations. @language is a code such as "de", or %NULL or empty
 * to follow the system. It changes only the words: numbers and dates keep the system's formats.
 *
 * Call it before anything is translated, since GLib and Pango remember what they first find. */
void pp_locale_init (const char *language);

/* Until it is resumed, all text is English and all numbers are plain, as scripts need them. This
 * holds for the whole process, so it is for one that has no other thread at work. */
typedef struct _PpLocalePause PpLocalePause;

PpLocalePause *pp_locale_pause (void);
void pp_locale_resume (PpLocalePause *pause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpLocalePause, pp_locale_resume)

G_END_DECLS
