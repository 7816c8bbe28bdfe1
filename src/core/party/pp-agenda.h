/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* What waits for the active player, the most pressing first. */
typedef enum
{
  PP_ERRAND_TOURNAMENT,
  PP_ERRAND_GIFT,
  PP_ERRAND_SEALED,
  PP_ERRAND_REWARDS,
  PP_ERRAND_INVITATION, /* to the next part of the game that they have not met */
  PP_ERRAND_GOALS,
  PP_ERRAND_DAILY_ROUND,
  PP_ERRAND_NIGHT,
  PP_ERRAND_PANTRY,
  PP_ERRAND_TOMORROW, /* no sealed pack is left today */
} PpErrandKind;

typedef struct
{
  PpErrandKind kind;
  const char *place; /* the name of its page */
  gint64 count;      /* of things that lie ready there; 0 where there is only something to do */
} PpErrand;

/* Whether a newcomer is invited to @place in their turn. */
gboolean pp_agenda_invites_to (const char *place);

/**
 * pp_agenda_list:
 * @visited: the places that have been seen. One that the player has plainly used counts too.
 *
 * There is one invitation at most, and no errand comes from a part that is yet to be met, apart
 * from a reward.
 *
 * Returns: (transfer full) (element-type PpErrand)
 */
GArray *pp_agenda_list (PpParty *party, gint64 day, const char *const *visited);

G_END_DECLS
