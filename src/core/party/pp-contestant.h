/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* What each seat scored in a shared round. */
typedef struct
{
  guint count;
  PpContestant who[PP_MAX_SEATS];
  gint64 scores[PP_MAX_SEATS];
} PpSeatScores;

/* What tells a seat or a team from the others, by more than colour. */
typedef struct
{
  guint32 color;
  const char *mark;      /* a shape, as text */
  const char *team_name; /* untranslated */
} PpSeatStyle;

/* @index is below %PP_MAX_SEATS. A team has the one before its number. */
const PpSeatStyle *pp_seat_style_get (guint index);

gboolean pp_contestant_equal (PpContestant a, PpContestant b);

/* Returns: (nullable) (transfer none): %NULL for a player who has been deleted */
const char *pp_contestant_get_name (PpContestant self, PpParty *party);

/* Returns: (transfer container) (element-type PpPlayer): the player, or those of the team who are
 *   playing in @room (nullable) */
GPtrArray *pp_contestant_list_members (PpContestant self, PpParty *party, const PpRoom *room);

/* Returns: (transfer full) (element-type PpContestant): who is playing in @room, or their teams */
GArray *pp_party_list_contestants (PpParty *party, const PpRoom *room, gboolean as_teams);

G_END_DECLS
