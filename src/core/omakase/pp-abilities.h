/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-bonus.h"

G_BEGIN_DECLS

/* Returns: (nullable): what @topping does in a course; the house nigiri do nothing */
const PpBonus *pp_ability_of (guint topping);

G_END_DECLS
