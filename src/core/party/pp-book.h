/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* A player's collection, read as a book. A set id is %NULL for all sets together. */

typedef enum
{
  PP_BOOK_OWNED,
  PP_BOOK_MISSING,
  PP_BOOK_ALL,
} PpBookShow;

typedef struct
{
  const char *set_id;
  const char
      *words;  /* nullable; each is in a card's name or, once owned, its fields, in any case */
  guint tiers; /* a bit for each PpRarity; none stands for all */
  PpBookShow show;
  PpFinish finish;         /* unless it is plain, cards are listed, owned and missing in this one */
  gboolean lists_finishes; /* or else once for each finish that is owned, finest first */
  const char *sort_by; /* nullable: a field of the one set, by which owned cards come best first */
} PpBookQuery;

/* Returns: (transfer container) (element-type PpCard): highest rarity first, then set by set */
GPtrArray *pp_book_find_cards (PpParty *party, const PpPlayer *player, const PpBookQuery *query);

/* Returns: (transfer container) (element-type PpCardSet): every set but the deleted ones of which
 *   @player has nothing */
GPtrArray *pp_book_list_sets (PpParty *party, const PpPlayer *player);

typedef struct
{
  gint64 found; /* different cards, of those that can still be had */
  gint64 size;
} PpBookProgress;

typedef struct
{
  PpCardCounts counts; /* of all that is owned, retired cards too */
  PpBookProgress progress;
  PpBookProgress tiers[PP_N_RARITIES];
  PpBookProgress finishes; /* pairs of a card and a special finish */
  gint64 pearls;
} PpBookSummary;

PpBookSummary pp_book_summarize (PpParty *party, const PpPlayer *player, const char *set_id);

/* Returns: (transfer full) (element-type PpCard): a new card for each of @player's islands that
 *   has the words and tiers of @query, highest yield first */
GPtrArray *pp_book_find_islands (const PpPlayer *player, const PpBookQuery *query);

/* There is no end to islands, so this has counts and no progress. */
PpBookSummary pp_book_summarize_islands (const PpPlayer *player);

/* Whether packs and pearls can still bring @card. One that cannot is never missing. */
gboolean pp_book_is_obtainable (const PpCard *card);

/* Whether collector boosters can still bring @card's finishes, so that they can be wished for. */
gboolean pp_book_takes_wishes (const PpCard *card);

/* Returns: a bit for each PpFinish in which @player owns @card */
guint pp_book_get_finishes (const PpPlayer *player, const PpCard *card);

/* Returns: @card itself if it has a finish, or else in the finest that @player owns */
const PpCard *pp_book_get_shown (const PpPlayer *player, const PpCard *card);

/* Returns: (transfer full): the name of @card, with its finish if it has one */
char *pp_book_dup_title (const PpCard *card);

/* The pearls that @player has to spend on cards of @set. */
gint64 pp_book_count_pearls (const PpPlayer *player, PpCardSet *set);

/* Whether @player could buy @card with pearls now. They buy no finish. */
gboolean pp_book_can_buy (const PpPlayer *player, const PpCard *card);

G_END_DECLS
