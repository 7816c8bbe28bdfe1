/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* How soon the active player is sure of an epic and a legendary. It hides where nothing is
 * promised. */
#define PP_TYPE_PITY_METER (pp_pity_meter_get_type ())
G_DECLARE_FINAL_TYPE (PpPityMeter, pp_pity_meter, PP, PITY_METER, GtkBox)

void pp_pity_meter_show (PpPityMeter *self, PpCardSet *set);

G_END_DECLS
