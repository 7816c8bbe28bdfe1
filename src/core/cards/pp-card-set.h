/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/cards/pp-finish.h"
#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/**
 * PpCardSet:
 *
 * A set of cards. It never changes, so threads and saves can share it: an edit makes a new one
 * with the same id.
 */
#define PP_TYPE_CARD_SET (pp_card_set_get_type ())
G_DECLARE_FINAL_TYPE (PpCardSet, pp_card_set, PP, CARD_SET, GObject)

/* A card lives as long as its set or, if it shows one, its island. */
typedef struct
{
  PpCardSet *set;
  guint index;
  const char *id;
  const char *name;
  PpRarity rarity;
  gboolean retired;
  const char *text;         /* nullable */
  PpPicture *picture;       /* nullable */
  const PpCardRow *row;     /* that made it; with "everyone in every tier", six cards share one */
  struct _PpIsland *island; /* nullable */
  PpFinish finish;
} PpCard;

/* @draft and each of its rows must have an id. */
PpCardSet *pp_card_set_new (const PpSetDraft *draft);

/* Returns: (transfer full): all of it, retired cards too */
PpSetDraft *pp_card_set_to_draft (PpCardSet *self);

/* Returns: (transfer full): a new set with the same cards, to edit */
PpSetDraft *pp_card_set_to_template (PpCardSet *self);

const char *pp_card_set_get_id (PpCardSet *self);
const char *pp_card_set_get_name (PpCardSet *self);
PpSetKind pp_card_set_get_kind (PpCardSet *self);

/* Whether a player made it, though it may be deleted. */
gboolean pp_card_set_is_own (PpCardSet *self);

const PpSetRules *pp_card_set_get_rules (PpCardSet *self);
const PpSetDesign *pp_card_set_get_design (PpCardSet *self);
gboolean pp_card_set_allows (PpCardSet *self, PpSetUse use);
const char *pp_card_set_get_tier_label (PpCardSet *self, PpRarity tier);
guint32 pp_card_set_get_tier_color (PpCardSet *self, PpRarity tier);

/* Indices run below the size, which counts retired cards. */
guint pp_card_set_get_size (PpCardSet *self);
const PpCard *pp_card_set_get_card (PpCardSet *self, guint index);

/* Returns: (nullable) */
const PpCard *pp_card_set_find (PpCardSet *self, const char *card_id);

/* Returns: (nullable): what @card, of any edition, is in this one, in its finish. It changes tier
 * only with a row that is a single card in both. */
const PpCard *pp_card_set_find_heir (PpCardSet *self, const PpCard *card);

/* These see only the cards that can be pulled. */
guint pp_card_set_count (PpCardSet *self);
guint pp_card_set_count_tier (PpCardSet *self, PpRarity tier);
const PpCard *pp_card_set_get_of_tier (PpCardSet *self, PpRarity tier, guint nth);

/* The tier that a roll of @tier gives: itself, else the nearest below, else the nearest above. */
PpRarity pp_card_set_fall_back (PpCardSet *self, PpRarity tier);

/* The same card in @finish, which is always the same pointer. A set lists only plain ones, and an
 * island has no other. */
const PpCard *pp_card_in_finish (const PpCard *card, PpFinish finish);

const PpCard *pp_card_ref (const PpCard *card);
void pp_card_unref (const PpCard *card);

G_END_DECLS
