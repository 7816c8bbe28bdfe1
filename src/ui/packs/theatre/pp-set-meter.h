/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/economy/pp-opening.h"

G_BEGIN_DECLS

/* How far the player has got with a set: its cards or, after a collector booster, its finishes and
 * their wish. */
#define PP_TYPE_SET_METER (pp_set_meter_get_type ())
G_DECLARE_FINAL_TYPE (PpSetMeter, pp_set_meter, PP, SET_METER, GtkBox)

void pp_set_meter_show (PpSetMeter *self, const PpOpening *opening);

/* Returns: (nullable): such as "9 of 10 found", unless it is hidden */
const char *pp_set_meter_get_text (PpSetMeter *self);

G_END_DECLS
