/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/**
 * PpErasure:
 *
 * What “Erase everywhere” is after in earlier games. Those may know a card under another name, id
 * or set, so it goes by names and pictures too. A card that the present game has is spared.
 */
typedef struct
{
  PpCardSet *set;       /* as it was */
  gboolean takes_set;   /* and not just some of its cards */
  GHashTable *ids;      /* of rows */
  GHashTable *names;    /* by their folded forms */
  GHashTable *pictures; /* their hashes */
} PpErasure;

/* Of the rows of @set that are in @row_ids, or of the whole set if that is %NULL. */
PpErasure *pp_erasure_new (PpCardSet *set, GHashTable *row_ids);
void pp_erasure_free (PpErasure *self);

/* Takes note of the names and pictures that the cards had in @earlier. */
void pp_erasure_learn (PpErasure *self, PpParty *earlier);

/* Returns: whether @earlier had anything to lose */
gboolean pp_erasure_apply (const PpErasure *self, PpParty *earlier, PpParty *present);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpErasure, pp_erasure_free)

G_END_DECLS
