/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* The way back from a step that changes only a room: who is in it, its host or its tournament.
 * Wallets and cards are never put back, so it does not serve a step that pays or sells. */
typedef struct _PpRoomUndo PpRoomUndo;

/* Call the first before the step, and the second after it. */
PpRoomUndo *pp_room_undo_begin (PpParty *party, const PpRoom *room);
void pp_room_undo_end (PpRoomUndo *self, PpParty *party);
void pp_room_undo_free (PpRoomUndo *self);

/* It is refused once the room has moved on, since that would be lost in its turn. */
gboolean pp_room_undo_apply (const PpRoomUndo *self, PpParty *party, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpRoomUndo, pp_room_undo_free)

G_END_DECLS
