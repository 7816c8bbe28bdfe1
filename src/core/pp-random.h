/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * PpRandom:
 *
 * The game's own generator (SplitMix64), so that a seed means the same on every machine and with
 * every GLib. It is a plain value: copy it to fork the stream.
 */
typedef struct
{
  guint64 state;
} PpRandom;

PpRandom pp_random_from_seed (guint64 seed);
PpRandom pp_random_from_text (const char *text);

guint64 pp_random_next (PpRandom *self);

/* Evenly in [0, bound). */
guint pp_random_below (PpRandom *self, guint bound);

/* Evenly in [low, high], both included. */
int pp_random_between (PpRandom *self, int low, int high);

/* Evenly in [0, 1). */
double pp_random_unit (PpRandom *self);

/* An index, as likely as its weight. At least one weight must be above zero. */
guint pp_random_weighted (PpRandom *self, const double *weights, guint n_weights);

void pp_random_shuffle (PpRandom *self, guint *items, guint n_items);

G_END_DECLS
