/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

/* One way in which a list spells a rarity. */
typedef struct
{
  char *word; /* empty for the cards that have none */
  guint count;
  PpRarity tier;
  gboolean is_fallback; /* nothing was made of the word, so a person should look at the tier */
} PpSpelling;

PpSpelling *pp_spelling_new (const char *word);
void pp_spelling_free (PpSpelling *self);

/* Gives a tier to each of a list's @spellings. What one means may depend on the others. */
void pp_rarity_guess (GPtrArray *spellings);

typedef enum
{
  PP_RARITY_LOOK_NONE,
  PP_RARITY_LOOK_NUMBER,
  PP_RARITY_LOOK_COLOR,
  PP_RARITY_LOOK_CODE,
  PP_RARITY_LOOK_WORD, /* or stars and the like */
} PpRarityLook;

/* How much @text, by itself, looks like a rarity. */
PpRarityLook pp_rarity_get_look (const char *text);

G_END_DECLS
