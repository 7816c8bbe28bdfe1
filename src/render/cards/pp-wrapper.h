/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* Height over width. */
#define PP_WRAPPER_ASPECT 1.6

void pp_wrapper_draw (cairo_t *cr, PpPack pack, PpCardSet *set, double width);

G_END_DECLS
