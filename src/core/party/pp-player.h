/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-album.h"
#include "core/cards/pp-pockets.h"
#include "core/goals/pp-progress.h"
#include "core/kitchen/pp-kitchen.h"
#include "core/omakase/pp-career.h"

G_BEGIN_DECLS

/* Never 0, and never used again once its player is deleted. */
typedef guint PpPlayerId;

/* A player, or else a team of their room, or with neither, the house. */
typedef struct
{
  PpPlayerId player;
  guint team;
} PpContestant;

typedef struct
{
  const char *game_id; /* interned; %NULL where there is no result yet */
  gint64 coins;
} PpResult;

typedef struct
{
  PpPlayerId id;
  char *name;
  gint64 coins;
  gint64 tickets;
  gint64 packs_opened;
  gint64 dishes_seen; /* a PpMenu of those that have had their fanfare */
  char *set_id;       /* their own choice, which a room overrides */
  char *room_code;    /* nullable */
  char *face_set;     /* nullable: the ids of the set and the row whose photo is their avatar */
  char *face_row;
  GPtrArray *albums;      /* of PpAlbum */
  GPtrArray *lost_albums; /* likewise, of sets whose files are lost */
  GPtrArray *islands;     /* of PpIsland, oldest first */
  GArray *binder;         /* of PpPocket; read it through pp-binder.h */
  PpKitchen kitchen;
  PpProgress progress;
  PpResult latest;
  PpCareer career;
  GArray *bests; /* of PpResult, one for each game and pace */
} PpPlayer;

PpPlayer *pp_player_new (PpPlayerId id, const char *name);
PpPlayer *pp_player_copy (const PpPlayer *self);
void pp_player_free (PpPlayer *self);

/* Returns: (nullable): their album of any edition of @set */
PpAlbum *pp_player_find_album (const PpPlayer *self, PpCardSet *set);
PpAlbum *pp_player_ensure_album (PpPlayer *self, PpCardSet *set);

/* In any finish, and in that of @card alone. It may be of an earlier edition of its set. */
gint64 pp_player_count_owned (const PpPlayer *self, const PpCard *card);
gint64 pp_player_count_copies (const PpPlayer *self, const PpCard *card);
PpCardCounts pp_player_count_cards (const PpPlayer *self);

/* Returns: (transfer container) (element-type PpCard): highest rarity first, then set by set */
GPtrArray *pp_player_list_cards (const PpPlayer *self);

/* Returns: whether it is a new personal best */
gboolean pp_player_record_result (PpPlayer *self, PpResult result, gboolean relaxed);

/* Returns: (nullable) */
const PpResult *pp_player_get_best (const PpPlayer *self, const char *game_id);

/* Returns: (nullable): their best with relaxed timers, which is kept apart */
const PpResult *pp_player_get_relaxed_best (const PpPlayer *self, const char *game_id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpPlayer, pp_player_free)

G_END_DECLS
