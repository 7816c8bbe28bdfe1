/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-honour-queue.h"

G_BEGIN_DECLS

/* The ceremony for a set that is complete or mastered. It emits `closed` when the player is done,
 * unless they open the prize. */
#define PP_TYPE_HONOUR_VIEW (pp_honour_view_get_type ())
G_DECLARE_FINAL_TYPE (PpHonourView, pp_honour_view, PP, HONOUR_VIEW, AdwBin)

void pp_honour_view_play (PpHonourView *self, const PpHonourDue *due);

/* Lets time pass, as each frame does. */
void pp_honour_view_advance (PpHonourView *self, double seconds);

G_END_DECLS
