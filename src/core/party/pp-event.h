/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "core/games/pp-game.h"

G_BEGIN_DECLS

#define PP_BATTLE_EVENT_ID "pack-battle"

/* What a round of a tournament is spent on: a shared game, one that is taken in turns, or a Pack
 * Battle. They are listed in that order. */
typedef struct
{
  const char *id;
  const char *title;       /* untranslated */
  const char *blurb;       /* untranslated */
  const PpGameRules *game; /* %NULL for a Pack Battle */
} PpEvent;

guint pp_events_count (void);
const PpEvent *pp_events_get (guint index);

/* Returns: (nullable) */
const PpEvent *pp_events_find (const char *id);

/* Whether all play it at once, with a button each. */
gboolean pp_event_is_shared (const PpEvent *self);

/* Whether the device is passed round for it. */
gboolean pp_event_has_turns (const PpEvent *self);

/* Whether @set will do for the event; if not, @error says what it lacks. */
gboolean pp_event_can_play (const PpEvent *self, PpCardSet *set, GError **error);

G_END_DECLS
