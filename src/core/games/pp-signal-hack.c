/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-signal-hack.h"

#include <glib/gi18n.h>

#define MATCH_COINS 60
#define WIN_COINS 180
#define SECOND_COINS 8

guint
pp_slot_get_digit (const PpSlot *slot)
{
  return slot->strip[slot->rolled / slot->ticks_per_digit % PP_N_DIGITS];
}

gboolean
pp_slot_matches (const PpSlot *slot)
{
  return pp_slot_get_digit (slot) == slot->target;
}

static void
start (PpRound *round, gpointer state)
{
  PpSignalHack *self = state;
  PpRandom *random = pp_round_get_random (round);
  guint paces[PP_N_SLOTS] = { 23, 25, 27, 29 }; /* all different, so the slots drift apart */

  pp_random_shuffle (random, paces, PP_N_SLOTS);
  for (guint i = 0; i < PP_N_SLOTS; i++)
    {
      PpSlot *slot = &self->slots[i];

      for (guint digit = 0; digit < PP_N_DIGITS; digit++)
        slot->strip[digit] = digit;
      pp_random_shuffle (random, slot->strip, PP_N_DIGITS);

      /* Never the first two digits: nobody could be ready for them. */
      slot->target = slot->strip[pp_random_between (random, 2, PP_N_DIGITS - 1)];
      slot->ticks_per_digit = paces[i];
      slot->rolled = paces[i] / 2;
    }
}

static void
lock (PpRound *round, PpSignalHack *self, int index)
{
  PpSlot *slot = &self->slots[index];

  slot->locked = TRUE;
  if (pp_slot_matches (slot))
    pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_HIT, MATCH_COINS, index });
  else
    pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, index });
}

static void
end_if_all_locked (PpRound *round, PpSignalHack *self)
{
  gboolean cracked = TRUE;

  for (guint i = 0; i < PP_N_SLOTS; i++)
    {
      if (!self->slots[i].locked)
        return;
      cracked = cracked && pp_slot_matches (&self->slots[i]);
    }

  if (cracked)
    pp_round_win (round, WIN_COINS + SECOND_COINS * (int) pp_round_get_seconds_left (round));
  else
    pp_round_end (round);
}

static void
handle_input (PpRound *round, gpointer state, const PpInput *input)
{
  PpSignalHack *self = state;
  PpSlot *slot;

  if (input->kind != PP_INPUT_CHOOSE || input->x < 0 || input->x >= PP_N_SLOTS)
    return;

  slot = &self->slots[input->x];
  if (slot->locked)
    {
      slot->locked = FALSE;
      pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_TURN,
                                            pp_slot_matches (slot) ? -MATCH_COINS : 0, input->x });
    }
  else
    {
      lock (round, self, input->x);
      end_if_all_locked (round, self);
    }
}

static void
tick (PpRound *round, gpointer state)
{
  PpSignalHack *self = state;

  for (guint i = 0; i < PP_N_SLOTS; i++)
    if (!self->slots[i].locked)
      self->slots[i].rolled++;
}

static void
time_up (PpRound *round, gpointer state)
{
  PpSignalHack *self = state;

  for (int i = 0; i < PP_N_SLOTS; i++)
    if (!self->slots[i].locked)
      lock (round, self, i);
  end_if_all_locked (round, self);
}

const PpGameRules pp_signal_hack_rules = {
  .id = "signal-hack",
  .title = N_ ("Signal Hack"),
  .blurb = N_ ("Crack a four-digit code by stopping each rolling slot at just the right moment."),
  .how_to = N_ ("Lock each slot as it shows its target digit."),
  .seconds = 22,
  .state_size = sizeof (PpSignalHack),
  .start = start,
  .input = handle_input,
  .tick = tick,
  .time_up = time_up,
};
