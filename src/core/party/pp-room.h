/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-tournament-record.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

#define PP_ROOM_CODE_LENGTH 4
#define PP_MAX_CHAMPIONS 12

/* It stays when its player leaves, so that the score is there when they come back. */
typedef struct
{
  PpPlayerId player;
  gint64 score;
  gint64 coins_earned;
  gint64 rounds;
  gint64 team;      /* from 1 to %PP_MAX_SEATS, or 0 for none */
  gboolean skipped; /* sits out the party games, and stays in the room */
} PpSeat;

/* A winner of a tournament. */
typedef struct
{
  PpContestant who;
  gint64 seed; /* of that tournament */
} PpChampion;

typedef struct
{
  guint count;
  PpChampion latest[PP_MAX_CHAMPIONS]; /* the newest first */
} PpChampions;

typedef struct
{
  char *code;
  PpPlayerId host;
  char *set_id;
  GArray *seats; /* of PpSeat, in the order of joining */
  PpResult latest;
  PpPlayerId latest_player;
  PpTournament *tournament; /* nullable */
  PpChampions champions;
} PpRoom;

PpRoom *pp_room_new (const char *code, PpPlayerId host, const char *set_id);
PpRoom *pp_room_copy (const PpRoom *self);
void pp_room_free (PpRoom *self);

/* Returns: (transfer full): a code with no two characters that look alike */
char *pp_room_roll_code (PpRandom *random);

/* Returns: (nullable) */
PpSeat *pp_room_find_seat (const PpRoom *self, PpPlayerId player);
PpSeat *pp_room_ensure_seat (PpRoom *self, PpPlayerId player);

/* Takes away their seat, their latest result and their wins. */
void pp_room_forget_player (PpRoom *self, PpPlayerId player);

void pp_room_record_result (PpRoom *self, PpPlayerId player, PpResult result);

/* The oldest makes way. */
void pp_room_add_champion (PpRoom *self, PpChampion champion);

/* Whether its tournament has had a winner, and so paid its prize. */
gboolean pp_room_has_crowned (const PpRoom *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpRoom, pp_room_free)

G_END_DECLS
