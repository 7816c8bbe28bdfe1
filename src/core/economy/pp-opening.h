/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"
#include "core/islands/pp-island.h"

G_BEGIN_DECLS

#define PP_MAX_PACKS_AT_ONCE 1000000

/* What a purchase brought. It is counted by references, and keeps its cards. */
typedef struct
{
  PpCardSet *set;
  PpPack pack;
  guint n_packs;
  guint cards_per_pack;
  PpPull *pulls;       /* pack after pack, each in the order of its reveal */
  gboolean was_sealed; /* and held, not bought */
} PpOpening;

/* With room for its pulls. */
PpOpening *pp_opening_new (PpCardSet *set, PpPack pack, guint n_packs);
PpOpening *pp_opening_new_island (PpIsland *island);
PpOpening *pp_opening_ref (PpOpening *self);
void pp_opening_unref (PpOpening *self);

/* Opens its packs into @album. */
void pp_opening_fill (PpOpening *self, PpAlbum *album, PpRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpOpening, pp_opening_unref)

G_END_DECLS
