/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/finishes/pp-panes.h"

G_BEGIN_DECLS

/* Adds a smooth line wherever two panes meet, in the pixels of their map. */
void pp_cames_trace (cairo_t *cr, const PpPanes *panes);

G_END_DECLS
