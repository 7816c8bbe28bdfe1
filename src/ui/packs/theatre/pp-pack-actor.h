/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"
#include "ui/packs/theatre/pp-pack-fan.h"

G_BEGIN_DECLS

/* How far a pack is torn, from 0 to 1, and whether from the left (1) or from the right (-1). */
typedef struct
{
  double amount;
  double direction;
} PpTear;

/* Draws a pack as it floats in its fan, is torn open and falls away. */
typedef struct _PpPackActor PpPackActor;

/* @set must outlive it. */
PpPackActor *pp_pack_actor_new (PpPack pack, PpCardSet *set);
void pp_pack_actor_free (PpPackActor *self);

/* Whether it is for this pack, so that its pictures can serve again. */
gboolean pp_pack_actor_matches (PpPackActor *self, PpPack pack, PpCardSet *set);

/* Has a worker draw the wrapper.
 *
 * Returns: whether it is there, so that drawing the pack will be quick */
gboolean pp_pack_actor_prepare (PpPackActor *self, const PpShot *shot);

/* @fan is nullable. @tear is what the player has done by hand. The reveal does the rest. */
void pp_pack_actor_draw (PpPackActor *self, const PpShot *shot, const PpPackFan *fan, PpTear tear);

G_END_DECLS
