/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "ui/widgets/pp-still.h"

G_BEGIN_DECLS

/* A card of any set, as large as fits in its allocation. */
#define PP_TYPE_CARD_VIEW (pp_card_view_get_type ())
G_DECLARE_FINAL_TYPE (PpCardView, pp_card_view, PP, CARD_VIEW, PpStill)

/* @card may be %NULL. */
void pp_card_view_set_card (PpCardView *self, const PpCard *card);

G_END_DECLS
