/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/**
 * PpAlbum:
 *
 * What one player has of one set.
 */
typedef struct
{
  PpCardSet *set;
  gint64 *owned;                       /* by card index; change it through pp_album_add() */
  guint unique_in_tier[PP_N_RARITIES]; /* of the cards that can still be pulled */
  gint64 pearls;
  gint64 boosters;   /* opened */
  gint64 since_epic; /* boosters in a row with no epic or better */
  gint64 since_legendary;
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

/* Adds or, if @count is negative, takes copies. Returns: whether none was owned before */
gboolean pp_album_add (PpAlbum *self, const PpCard *card, gint64 count);

/* How many of the cards that can still be pulled are owned. */
guint pp_album_count_found (const PpAlbum *self);

/* Adds what it holds to @counts. */
void pp_album_tally (const PpAlbum *self, PpCardCounts *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpAlbum, pp_album_free)

G_END_DECLS
