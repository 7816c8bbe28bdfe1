/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-album.h"

G_BEGIN_DECLS

#define PP_HONOUR_RING_SIZE 10
#define PP_HONOUR_MAX_CARDS (2 * PP_HONOUR_RING_SIZE)

/**
 * PpHonourShow:
 *
 * The ceremony for a set that is complete or mastered: some of its cards are dealt and counted, the
 * award bursts out among them, and all comes to rest. Its cards live as long as their set.
 */
typedef struct
{
  PpHonour honour;
  const PpCard *cards[PP_HONOUR_MAX_CARDS]; /* as dealt: the best last, or finish by finish */
  guint n_cards;
  gint64 total; /* of the cards, or of the finishes, that they stand for */
  double time;
} PpHonourShow;

/* @set has a card that can be pulled. With @reduced_motion the show begins at rest. */
PpHonourShow pp_honour_show_new (PpCardSet *set, PpHonour honour, gboolean reduced_motion);

void pp_honour_show_advance (PpHonourShow *self, double seconds);

/* Goes to the award, unless that has come. */
void pp_honour_show_skip (PpHonourShow *self);

/* Seconds since the @nth card was dealt, and since the award; negative before. */
double pp_honour_show_get_card_age (const PpHonourShow *self, guint nth);
double pp_honour_show_get_award_age (const PpHonourShow *self);

guint pp_honour_show_count_dealt (const PpHonourShow *self);

/* How much of the total those stand for. */
gint64 pp_honour_show_get_count (const PpHonourShow *self);

/* How much of the time from the award to the rest has passed, from 0 to 1. */
double pp_honour_show_get_calm (const PpHonourShow *self);

G_END_DECLS
