/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpTicker:
 *
 * Calls a widget on each frame, or every so often, but only while the widget is in sight and the
 * ticker is running: nothing ticks on a covered page or in a minimised window.
 */
typedef struct _PpTicker PpTicker;

/* @elapsed is the game time since the last call, in seconds. A stall counts as a short step. */
typedef void (*PpTickFunc) (GtkWidget *widget, double elapsed);

/* Both return a running ticker that belongs to @widget. */
PpTicker *pp_ticker_new (GtkWidget *widget, PpTickFunc func);
PpTicker *pp_ticker_new_timer (GtkWidget *widget, guint interval_ms, PpTickFunc func);

void pp_ticker_set_running (PpTicker *self, gboolean running);

/* How many tickers in the whole program have a callback installed now. */
guint pp_ticker_count_live (void);

G_END_DECLS
