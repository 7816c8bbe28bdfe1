/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

typedef enum
{
  PP_HONOUR_NONE,
  PP_HONOUR_COMPLETE,
  PP_HONOUR_MASTERED, /* every card in every finish */
} PpHonour;

/**
 * PpAlbum:
 *
 * What one player has of one set.
 */
typedef struct
{
  PpCardSet *set;
  gint64 *owned; /* by card index, in any finish; change it through pp_album_add() */
  gint64 *in_finish[PP_N_FINISHES]; /* how many of those; %NULL for plain, and until there is one */
  guint unique_in_tier[PP_N_RARITIES];                  /* of the cards that can still be pulled */
  guint unique_in_finish[PP_N_FINISHES][PP_N_RARITIES]; /* likewise; 0 for plain */

  gint64 pearls;
  gint64 boosters;   /* opened */
  gint64 since_epic; /* boosters in a row with no epic or better */
  gint64 since_legendary;
  gint64 sealed;      /* collector boosters of this set */
  gint64 handed;      /* sealed boosters of this set, given or won */
  gint64 honour;      /* the highest PpHonour that has had its ceremony */
  const PpCard *wish; /* nullable: in a finish that is not owned */
  gint64 since_wish;  /* collector boosters in a row that left a wish open */
} PpAlbum;

typedef struct
{
  gint64 total;
  gint64 unique;
  gint64 by_tier[PP_N_RARITIES];
} PpCardCounts;

PpAlbum *pp_album_new (PpCardSet *set);
void pp_album_free (PpAlbum *self);

/* The same album for @set, which is its own or another edition of it. */
PpAlbum *pp_album_copy_for (const PpAlbum *self, PpCardSet *set);

/* Adds or, if @count is negative, takes copies in the finish of @card.
 * Returns: whether none was owned before, in any finish */
gboolean pp_album_add (PpAlbum *self, const PpCard *card, gint64 count);

/* How many of the cards that can still be pulled are owned. */
guint pp_album_count_found (const PpAlbum *self);

/* The same for pairs of such a card and a special finish. */
guint pp_album_count_finishes (const PpAlbum *self);

PpHonour pp_album_get_honour (const PpAlbum *self);

/* Those in the finish of @card alone. */
gint64 pp_album_count_copies (const PpAlbum *self, const PpCard *card);

/* Returns: @card in the rarest finish that is owned, or else plain */
const PpCard *pp_album_get_finest (const PpAlbum *self, const PpCard *card);

/* Adds all the copies that @other has of @from, in each finish, as copies of @to. */
void pp_album_add_all (PpAlbum *self, const PpAlbum *other, const PpCard *from, const PpCard *to);

/* Adds what it holds to @counts. */
void pp_album_tally (const PpAlbum *self, PpCardCounts *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpAlbum, pp_album_free)

G_END_DECLS
