/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-weekly-shop.h"

G_BEGIN_DECLS

/* A card to buy outright. */
#define PP_TYPE_OFFER_TILE (pp_offer_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpOfferTile, pp_offer_tile, PP, OFFER_TILE, GtkBox)

void pp_offer_tile_show (PpOfferTile *self, PpCardOffer offer);

G_END_DECLS
