/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* How many cards of a set the active player has in each finish, and how soon their wish is sure. */
#define PP_TYPE_CHASE_METER (pp_chase_meter_get_type ())
G_DECLARE_FINAL_TYPE (PpChaseMeter, pp_chase_meter, PP, CHASE_METER, GtkBox)

void pp_chase_meter_show (PpChaseMeter *self, PpCardSet *set);

G_END_DECLS
