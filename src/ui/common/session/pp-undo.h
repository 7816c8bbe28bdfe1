/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/session/pp-session.h"

G_BEGIN_DECLS

/* Says @text in a toast at @widget, with an Undo if @outcome has a step or a restore point for it.
 * An offer of the whole game ends at the next step, so that it never undoes anything else. */
void pp_undo_offer (gpointer widget, const char *text, PpOutcome *outcome);

G_END_DECLS
