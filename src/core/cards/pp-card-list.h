/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A list model of cards that makes an item only when a view asks for it. */
#define PP_TYPE_CARD_LIST (pp_card_list_get_type ())
G_DECLARE_FINAL_TYPE (PpCardList, pp_card_list, PP, CARD_LIST, GObject)

PpCardList *pp_card_list_new (void);

/* Replaces the list with @cards, an array of PpCard. Nothing is announced if they are the same. */
void pp_card_list_set_cards (PpCardList *self, GPtrArray *cards);

#define PP_TYPE_CARD_ITEM (pp_card_item_get_type ())
G_DECLARE_FINAL_TYPE (PpCardItem, pp_card_item, PP, CARD_ITEM, GObject)

const PpCard *pp_card_item_get_card (PpCardItem *self);

G_END_DECLS
