/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_DEFAULT_SET_ID "crypto-creatures"

/* Returns: (transfer none) (element-type PpCardSet): the same sets for the life of the program */
GPtrArray *pp_built_in_sets (void);

G_END_DECLS
