/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-room.h"

G_BEGIN_DECLS

#define PP_TYPE_PARTY (pp_party_get_type ())
G_DECLARE_FINAL_TYPE (PpParty, pp_party, PP, PARTY, GObject)

/**
 * PpParty:
 *
 * All that play changes on this device. Anyone may read it. Only steps change it; the
 * save's reader fills a new one.
 *
 * A step may free any player, room or set, so views keep ids.
 */
struct _PpParty
{
  GObject parent_instance;

  GPtrArray *players;   /* of PpPlayer, never empty */
  GPtrArray *rooms;     /* of PpRoom */
  GPtrArray *sets;      /* of PpCardSet: the built-in ones, then the custom and deleted ones */
  GPtrArray *lost_sets; /* the hashes of sets whose files are lost, and may turn up */
  PpPlayerId active_player;
  PpPlayerId last_player_id;
  gint64 bar_settled_at; /* the Unix time, in microseconds, up to which the bar has paid; or 0 */
};

/* A new game, with one player. */
PpParty *pp_party_new (void);

/* Returns: (transfer full): a snapshot that shares nothing that can change, fit for a thread */
PpParty *pp_party_copy (PpParty *self);

/* Becomes what @source is. */
void pp_party_assign (PpParty *self, PpParty *source);

PpPlayer *pp_party_get_active_player (PpParty *self);

/* Returns: (nullable) */
PpPlayer *pp_party_find_player (PpParty *self, PpPlayerId id);

G_END_DECLS
