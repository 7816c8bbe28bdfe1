/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/steps/pp-steps.h"

G_BEGIN_DECLS

/* The optional PIN. Typing it allows one thing, so the screen is never left unlocked. */

typedef void (*PpLockFunc) (gpointer data, gboolean is_allowed);

/* Calls @answered once: at once if nothing is locked, and else when the question closes. */
void pp_lock_ask (PpLockFunc answered, gpointer data);

/* The same, but only a kind of step that the PIN guards is asked about. */
void pp_lock_ask_for_step (const PpStepKind *kind, PpLockFunc answered, gpointer data);

/* Presents @dialog if that is allowed, and asks nothing more until it closes. */
void pp_lock_present (AdwDialog *dialog);

G_END_DECLS
