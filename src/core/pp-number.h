/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Wallets and counters stop at 0 and at %G_MAXINT64 instead of wrapping. */
gint64 pp_number_add (gint64 counter, gint64 change);
gint64 pp_number_multiply (gint64 counter, gint64 factor);

/* Returns: (transfer full): @number grouped as the locale does, or by commas where it has no way */
char *pp_number_format (gint64 number);

/* A count that ngettext() takes on any machine, with the plural form of @number. */
gulong pp_number_plural (gint64 number);

G_END_DECLS
