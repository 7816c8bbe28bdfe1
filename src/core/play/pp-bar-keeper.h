/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-bar.h"
#include "core/steps/pp-steps.h"

G_BEGIN_DECLS

/* The most that is paid for one stretch of time closed or suspended. */
#define PP_BAR_LONGEST_ABSENCE 3600 /* seconds */

/**
 * PpBarKeeper:
 *
 * Runs the active player's bar up to the time that it is handed. It emits `debut`, with the dish,
 * when a dish is ordered for the first time while someone is watching.
 */
#define PP_TYPE_BAR_KEEPER (pp_bar_keeper_get_type ())
G_DECLARE_FINAL_TYPE (PpBarKeeper, pp_bar_keeper, PP, BAR_KEEPER, GObject)

typedef struct
{
  gint64 seconds; /* 0 if there was none */
  gint64 tickets;
  PpPlayerId player;
} PpAbsence;

/* In a seeded run the bar is only for show, and keeps its own time. */
PpBarKeeper *pp_bar_keeper_new (PpParty *party, gboolean is_for_show, guint64 seed);

/* @now is Unix time in microseconds. A time before the last one earns nothing.
 * Returns: the step that pays for it, to be taken before the next call */
PpStep pp_bar_keeper_advance (PpBarKeeper *self, gint64 now);

/* Call it whenever the party has changed. */
void pp_bar_keeper_follow (PpBarKeeper *self);

const PpBar *pp_bar_keeper_get_bar (PpBarKeeper *self);

/* How far the time is into the next tick, from 0 to 1. */
double pp_bar_keeper_get_fraction (PpBarKeeper *self);

/* Returns: (nullable): the player's card that the guest at @seat is */
const PpCard *pp_bar_keeper_get_guest_card (PpBarKeeper *self, int seat);

/* Whether the guest at @seat is the first to be seen ordering their dish. */
gboolean pp_bar_keeper_is_debut (PpBarKeeper *self, int seat);

gboolean pp_bar_keeper_hurry (PpBarKeeper *self, int seat);

/* Once someone watches, the dishes that they have never seen ordered come next. */
void pp_bar_keeper_set_watched (PpBarKeeper *self, gboolean watched);

/* Returns: what was earned in absences since the last call */
PpAbsence pp_bar_keeper_take_absence (PpBarKeeper *self);

G_END_DECLS
