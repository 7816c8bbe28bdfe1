/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* A saved room that holds more keeps them all, and takes nobody new. */
#define PP_MAX_GUESTS 40

typedef enum
{
  PP_INVITEE_NEW,      /* becomes a new player */
  PP_INVITEE_KNOWN,    /* a player of this device, who brings their cards */
  PP_INVITEE_PRESENT,  /* in the room already */
  PP_INVITEE_REPEATED, /* earlier in the list */
  PP_INVITEE_REFUSED,
} PpInviteeKind;

/* What a name on a guest list comes to. */
typedef struct
{
  char *name;
  PpInviteeKind kind;
  GError *refusal;
  const PpCard *card; /* nullable: the one of their name, in the set that the list came from */
} PpInvitee;

gboolean pp_invitee_is_joining (const PpInvitee *self);

/* Whether @room can take @player, who is %NULL if they are yet to be made. */
gboolean
pp_party_check_space (PpParty *self, const PpRoom *room, const PpPlayer *player, GError **error);

/* Returns: (transfer full): a line for each row of @set, as far as @max_chars go */
char *pp_guest_list_from_set (PpCardSet *set, gsize max_chars);

/* A line that names a card of @set (nullable) is one guest, whatever commas it has.
 * Returns: (transfer full) (element-type PpInvitee): what inviting @text would do */
GArray *
pp_party_preview_guests (PpParty *self, const PpRoom *room, const char *text, PpCardSet *set);

/* Returns: (transfer container) (element-type PpPlayer): who is in @room, highest score first */
GPtrArray *pp_party_list_by_score (PpParty *self, const PpRoom *room);

/* Returns: the place of @player in that list, from 1 and shared on a tie; 0 before they score */
guint pp_party_get_place (PpParty *self, const PpRoom *room, const PpPlayer *player);

G_END_DECLS
