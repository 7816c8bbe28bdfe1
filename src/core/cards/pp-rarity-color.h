/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

/* Reads “#a335ee”, “rgb(163, 53, 238)” or “morado” as the tier that has about that colour. */
gboolean pp_rarity_read_color (const char *text, PpRarity *tier);

G_END_DECLS
