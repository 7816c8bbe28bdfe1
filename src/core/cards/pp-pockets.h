/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_POCKET_COLUMNS 3
#define PP_POCKETS_A_PAGE 9
#define PP_BINDER_PAGES 40
#define PP_BINDER_POCKETS (PP_BINDER_PAGES * PP_POCKETS_A_PAGE)

/* What a pocket of a binder shows. It names a card and does not hold it, since that would keep an
 * old edition alive, with whatever was erased from it. All zero is an empty one. */
typedef struct
{
  char *set_id; /* both are GRefString */
  char *card_id;
  PpFinish finish;
  const PpCard *island; /* in place of all those */
} PpPocket;

/* Returns: (transfer full) (element-type PpPocket): none. Those past its end count as empty. */
GArray *pp_pockets_new (void);
GArray *pp_pockets_copy (GArray *self);

/* @card may be %NULL. */
void pp_pockets_put (GArray *self, guint place, const PpCard *card);
void pp_pockets_swap (GArray *self, guint place, guint other);

/* Returns: (nullable): what the card of @pocket is in @set, if that is any edition of its set */
const PpCard *pp_pocket_find_in (const PpPocket *pocket, PpCardSet *set);

G_END_DECLS
