/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A list model of cards that makes an item only when a view asks for it. */
#define PP_TYPE_CARD_LIST (pp_card_list_get_type ())
G_DECLARE_FINAL_TYPE (PpCardList, pp_card_list, PP, CARD_LIST, GObject)

PpCardList *pp_card_list_new (void);

/* Replaces the list with @cards, an array of PpCard. Only the stretch from the first difference to
 * the last is announced, so a view keeps its place. */
void pp_card_list_set_cards (PpCardList *self, GPtrArray *cards);

const PpCard *pp_card_list_get_card (PpCardList *self, guint position);
gboolean pp_card_list_find (PpCardList *self, const PpCard *card, guint *position);

/* Returns: (transfer full): a list that stays as @self is now */
PpCardList *pp_card_list_copy (PpCardList *self);

#define PP_TYPE_CARD_ITEM (pp_card_item_get_type ())
G_DECLARE_FINAL_TYPE (PpCardItem, pp_card_item, PP, CARD_ITEM, GObject)

const PpCard *pp_card_item_get_card (PpCardItem *self);

G_END_DECLS
