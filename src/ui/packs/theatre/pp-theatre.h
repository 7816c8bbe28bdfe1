/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/packs/theatre/pp-stage.h"

G_BEGIN_DECLS

/* Where packs are opened. It emits `closed` when the player is done. */
#define PP_TYPE_THEATRE (pp_theatre_get_type ())
G_DECLARE_FINAL_TYPE (PpTheatre, pp_theatre, PP, THEATRE, AdwBin)

/* Takes @opening. */
void pp_theatre_play (PpTheatre *self, PpOpening *opening);

/* Whether a ceremony waits for the theatre to close. The summary then leads to it. */
void pp_theatre_set_honour_due (PpTheatre *self, gboolean is_due);

PpStage *pp_theatre_get_stage (PpTheatre *self);

G_END_DECLS
