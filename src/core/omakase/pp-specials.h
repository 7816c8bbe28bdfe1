/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-bonus.h"

G_BEGIN_DECLS

#define PP_N_SPECIALS 28

/* A house special, which holds for the rest of a night. */
const PpBonus *pp_special_get (guint index);

G_END_DECLS
