/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A card in the collection. */
#define PP_TYPE_CARD_TILE (pp_card_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpCardTile, pp_card_tile, PP, CARD_TILE, GtkBox)

void pp_card_tile_show (PpCardTile *self, const PpCard *card, gint64 owned);

G_END_DECLS
