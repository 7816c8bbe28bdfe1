/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-purchase.h"

G_BEGIN_DECLS

/* Buying, as the window does it: take the step, write it, and only then show what it brought. */

void pp_checkout_packs (PpPack pack, PpCardSet *set, guint count);
void pp_checkout_offer (PpCardOffer offer);
void pp_checkout_craft (const PpCard *card);
void pp_checkout_island (void);

G_END_DECLS
