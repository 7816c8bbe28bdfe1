/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* What the evening needs next: guests, a tournament, or the rest of one. */
#define PP_TYPE_NEXT_STEP (pp_next_step_get_type ())
G_DECLARE_FINAL_TYPE (PpNextStep, pp_next_step, PP, NEXT_STEP, AdwBin)

/* @room is the active one. */
void pp_next_step_show (PpNextStep *self, PpParty *party, const PpRoom *room);

G_END_DECLS
