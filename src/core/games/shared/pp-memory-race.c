/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-memory-race.h"

#include "core/games/pp-memory-mix.h"
#include "core/pp-name.h"

#include <glib/gi18n.h>

#define FIRST_SPOTS 6
#define QUESTIONS_A_DEAL 3
#define N_SWEEPS 2
#define STUDY_TICKS_A_TILE 36
#define ASK_TICKS 75
#define REVEAL_TICKS 80
#define RIGHT_COINS 80 /* half as many on the second sweep */
#define QUICKEST_COINS 30
#define WRONG_COINS 30

guint
pp_memory_race_get_lit (const PpMemoryRace *self, guint ticks)
{
  return (self->first_spot + (self->age + ticks) / PP_SPOT_TICKS) % self->n_spots;
}

guint
pp_memory_race_get_answer (const PpMemoryRace *self)
{
  guint spot = 0;

  while (self->tiles[spot] != self->questions[self->n_asked])
    spot++;

  return spot;
}

/* Cards with photos come first. No two share a name or a photo, which would look alike. */
static void
cast_faces (PpRound *round, PpMemoryRace *self, PpCardSet *set)
{
  guint size = pp_card_set_get_size (set);
  g_autofree guint *order = g_new (guint, size + 1);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < size; i++)
    order[i] = i;
  pp_random_shuffle (pp_round_get_random (round), order, size);

  for (guint i = 0; i < 2 * size && self->n_faces < PP_MAX_FACES; i++)
    {
      const PpCard *card = pp_card_set_get_card (set, order[i % size]);

      if (!card->retired && (card->picture != NULL) == (i < size) &&
          g_hash_table_add (seen, pp_name_fold (card->name)) &&
          (card->picture == NULL || g_hash_table_add (seen, g_strdup (card->picture->hash))))
        self->faces[self->n_faces++] = card;
    }
}

static void
enter (PpMemoryRace *self, PpRecallPhase phase)
{
  self->phase = phase;
  self->age = 0;
  for (guint seat = 0; phase != PP_RECALL_REVEAL && seat < PP_MAX_SEATS; seat++)
    self->claims[seat].spot = PP_NO_SUBJECT;
}

static void
deal (PpRound *round, PpMemoryRace *self)
{
  PpRandom *random = pp_round_get_random (round);
  guint faces[PP_MAX_FACES];

  for (guint i = 0; i < PP_MAX_FACES; i++)
    faces[i] = i;
  pp_random_shuffle (random, faces, self->n_faces);

  self->n_spots = self->n_spots > 0 && self->n_faces >= PP_MAX_SPOTS ? PP_MAX_SPOTS : FIRST_SPOTS;
  memcpy (self->tiles, faces, sizeof self->tiles);
  memcpy (self->questions, faces, sizeof self->questions);
  pp_random_shuffle (random, self->questions, self->n_spots);
  self->n_asked = 0;
  enter (self, PP_RECALL_STUDY);
}

static void
start (PpRound *round, gpointer state)
{
  PpMemoryRace *self = state;

  if (pp_round_get_setup (round)->set != NULL)
    cast_faces (round, self, pp_round_get_setup (round)->set);
  self->n_faces = MAX (self->n_faces, PP_N_PAIRS);
  deal (round, self);
}

static void
swap_two (PpRound *round, PpMemoryRace *self)
{
  PpRandom *random = pp_round_get_random (round);
  guint one = pp_random_below (random, self->n_spots);
  guint other = (one + 1 + pp_random_below (random, self->n_spots - 1)) % self->n_spots;
  guint face = self->tiles[one];

  self->tiles[one] = self->tiles[other];
  self->tiles[other] = face;
  self->swapped[0] = one;
  self->swapped[1] = other;
  enter (self, PP_RECALL_SWAP);
}

static void
press (PpRound *round, gpointer state, guint seats)
{
  PpMemoryRace *self = state;

  for (guint seat = 0; self->phase == PP_RECALL_SWEEP && seat < PP_MAX_SEATS; seat++)
    if (pp_seats_have (seats, seat) && self->claims[seat].spot == PP_NO_SUBJECT)
      {
        self->claims[seat] = (PpClaim){ (int) pp_memory_race_get_lit (self, 0), self->age };
        pp_round_emit (
            round, (PpRoundEvent){ PP_FEEDBACK_TURN, 0, self->claims[seat].spot, .seat = seat });
      }
}

/* Claims are there for all to see, so following one, a sweep later, pays less. */
static void
reveal (PpRound *round, gpointer state)
{
  PpMemoryRace *self = state;
  guint quickest = G_MAXUINT;
  int answer;

  if (self->phase != PP_RECALL_SWEEP)
    return;

  answer = (int) pp_memory_race_get_answer (self);
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    if (self->claims[seat].spot == answer)
      quickest = MIN (quickest, self->claims[seat].tick);

  enter (self, PP_RECALL_REVEAL);
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    {
      PpClaim claim = self->claims[seat];
      gboolean is_quickest = claim.tick == quickest;
      int coins = claim.tick < self->n_spots * PP_SPOT_TICKS ? RIGHT_COINS : RIGHT_COINS / 2;

      if (claim.spot == answer)
        pp_round_emit (
            round, (PpRoundEvent){ is_quickest ? PP_FEEDBACK_BIG_HIT : PP_FEEDBACK_HIT,
                                   pp_race_get_prize (round, coins + is_quickest * QUICKEST_COINS),
                                   claim.spot, .seat = seat });
      else if (claim.spot != PP_NO_SUBJECT)
        pp_race_fine (round,
                      (PpRoundEvent){ PP_FEEDBACK_MISS, WRONG_COINS, claim.spot, .seat = seat });
    }
}

static gboolean
have_all_claimed (const PpRound *round, const PpMemoryRace *self)
{
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    if (self->claims[seat].spot == PP_NO_SUBJECT)
      return FALSE;

  return TRUE;
}

/* A deal that would leave no time for a question gives way to more about these tiles. */
static void
move_on (PpRound *round, PpMemoryRace *self)
{
  self->n_asked++;
  if (self->n_asked == self->n_spots ||
      (self->n_asked >= QUESTIONS_A_DEAL && pp_round_get_seconds_left (round) > 12))
    deal (round, self);
  else
    swap_two (round, self);
}

static void
tick (PpRound *round, gpointer state)
{
  PpMemoryRace *self = state;

  pp_race_herald_finale (round);
  self->age++;
  switch (self->phase)
    {
    case PP_RECALL_STUDY:
    case PP_RECALL_SWAP:
      if (self->age >=
          (self->phase == PP_RECALL_SWAP ? PP_SWAP_TICKS : self->n_spots * STUDY_TICKS_A_TILE))
        {
          self->first_spot = pp_random_below (pp_round_get_random (round), self->n_spots);
          enter (self, PP_RECALL_ASK);
        }
      break;

    case PP_RECALL_ASK:
      if (self->age >= ASK_TICKS)
        enter (self, PP_RECALL_SWEEP);
      break;

    case PP_RECALL_SWEEP:
      if (self->age >= N_SWEEPS * self->n_spots * PP_SPOT_TICKS || have_all_claimed (round, self))
        reveal (round, self);
      break;

    case PP_RECALL_REVEAL:
    default:
      if (self->age >= REVEAL_TICKS)
        move_on (round, self);
    }
}

const PpGameRules pp_memory_race_rules = {
  .id = "memory-race",
  .title = N_ ("Memory Spotlight"),
  .blurb = N_ ("Remember where your set’s pictures lie, and claim each before the others do."),
  .how_to = N_ ("Remember the tiles. Tap when the spotlight is on the picture asked for."),
  .seconds = PP_RACE_SECONDS,
  .state_size = sizeof (PpMemoryRace),
  .start = start,
  .press = press,
  .tick = tick,
  .time_up = reveal,
};
