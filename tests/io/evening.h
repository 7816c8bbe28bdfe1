/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* An endless evening of play, of which a seed fixes every step, so that two processes agree. */

#define N_STEP_KINDS 29

/* The first two kinds. evening.c lists them all. */
enum
{
  STEP_RESTORE, /* of the game that the evening began with */
  STEP_UNDO_RESTORE,
};

typedef guint StepKind;

typedef struct
{
  StepKind kind;
  PpRandom random;
} Step;

/* Of all players together. */
typedef struct
{
  gint64 coins;
  gint64 tickets;
  gint64 cards;
  gint64 islands;
} Totals;

/* Returns: (transfer full): a game that is large, by its pictures */
PpParty *evening_begin (guint n_spare_islands);

Step evening_get_step (guint64 seed, guint index);

const char *step_get_name (Step step);
gboolean step_replaces_game (Step step);

/* Takes any other step, and books in @totals what the price list says that it costs and brings. */
void step_take (Step step, PpParty *party, Totals *totals);

Totals totals_count (PpParty *party);

G_END_DECLS
