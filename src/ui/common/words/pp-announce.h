/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whatever is announced is also a debug message in this domain. */
#define PP_ANNOUNCE_LOG_DOMAIN "pack-party-announce"

/* Says @message through a screen reader, from the window that @widget (nullable) is in, if any. */
void pp_announce (gpointer widget, const char *message);

/* The same, ahead of whatever is still being said: for what will be stale in a second. */
void pp_announce_at_once (gpointer widget, const char *message);

G_END_DECLS
