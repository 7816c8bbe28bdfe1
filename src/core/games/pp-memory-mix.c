/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-memory-mix.h"

#include <glib/gi18n.h>

#define PAIR_COINS 75
#define WIN_COINS 180
#define SECOND_COINS 10
#define MISMATCH_TICKS 54

static void
start (PpRound *round, gpointer state)
{
  PpMemoryMix *self = state;

  for (guint i = 0; i < PP_N_TILES; i++)
    self->symbols[i] = i / 2;

  /* Every shuffle is as hard as another, and each turn has its own. */
  for (guint turn = 0; turn <= pp_round_get_setup (round)->turn; turn++)
    pp_random_shuffle (pp_round_get_random (round), self->symbols, PP_N_TILES);
}

static void
hide_mismatch (PpMemoryMix *self)
{
  self->mismatch_ticks = 0;
  for (guint i = 0; i < PP_N_TILES; i++)
    if (self->tiles[i] == PP_TILE_MISMATCHED)
      self->tiles[i] = PP_TILE_HIDDEN;
}

static void
compare (PpRound *round, PpMemoryMix *self, int first, int second)
{
  if (self->symbols[first] != self->symbols[second])
    {
      self->tiles[first] = self->tiles[second] = PP_TILE_MISMATCHED;
      self->mismatch_ticks = MISMATCH_TICKS;
      pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, second });
      return;
    }

  self->tiles[first] = self->tiles[second] = PP_TILE_MATCHED;
  self->pairs_found++;
  pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_HIT, PAIR_COINS, second });
  if (self->pairs_found == PP_N_PAIRS)
    pp_round_win (round, WIN_COINS + SECOND_COINS * (int) pp_round_get_seconds_left (round));
}

static void
handle_input (PpRound *round, gpointer state, const PpInput *input)
{
  PpMemoryMix *self = state;
  int tile = input->x;

  if (input->kind != PP_INPUT_CHOOSE || tile < 0 || tile >= PP_N_TILES)
    return;
  if (self->tiles[tile] == PP_TILE_SHOWN || self->tiles[tile] == PP_TILE_MATCHED)
    return;

  /* A quick player need not wait for a mismatch to turn back. */
  hide_mismatch (self);

  for (int other = 0; other < PP_N_TILES; other++)
    if (self->tiles[other] == PP_TILE_SHOWN)
      {
        compare (round, self, other, tile);
        return;
      }

  self->tiles[tile] = PP_TILE_SHOWN;
  pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_TURN, 0, tile });
}

static void
tick (PpRound *round, gpointer state)
{
  PpMemoryMix *self = state;

  if (self->mismatch_ticks > 0 && --self->mismatch_ticks == 0)
    hide_mismatch (self);
}

const PpGameRules pp_memory_mix_rules = {
  .id = "memory-mix",
  .title = N_ ("Memory Mix"),
  .blurb = N_ ("Twelve tiles hide six pairs. Clear the table early for a bonus."),
  .how_to = N_ ("Turn up two tiles at a time and find all six pairs."),
  .seconds = 35,
  .state_size = sizeof (PpMemoryMix),
  .start = start,
  .input = handle_input,
  .tick = tick,
};
