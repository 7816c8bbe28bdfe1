/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sets the locale and finds the translations. @language is a code such as "de", or %NULL or empty
 * to follow the system. It changes only the words: numbers and dates keep the system's formats.
 *
 * Call it before anything is translated, since GLib and Pango remember what they first find. */
void pp_locale_init (const char *language);

G_END_DECLS
