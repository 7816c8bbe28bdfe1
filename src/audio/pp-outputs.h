/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @changed is called on one of OpenAL's threads, where it may not use OpenAL. */
typedef struct
{
  void (*changed) (gpointer data);
  gpointer data;
} PpOutputsWatch;

/* Reports a change of the system's default output to @watch, or to nobody if that is %NULL. There
 * is one such watch in a process, and plain ALSA tells it nothing. */
void pp_outputs_watch_default (PpOutputsWatch *watch);

/* Reports the loss of the current context's device, for as long as that context lives. */
void pp_outputs_watch_current (PpOutputsWatch *watch);

G_END_DECLS
