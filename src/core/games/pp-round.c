/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-round.h"

#include "core/pp-number.h"

#include <math.h>

struct _PpRound
{
  const PpGameRules *rules;
  PpRoundSetup setup;
  gpointer state;
  PpRandom random;
  double aspect;
  guint tick;
  gint64 scores[PP_MAX_SEATS];
  guint pressed; /* since the last tick, a bit for each seat */
  gboolean over;
  GArray *inputs;
  GArray *events;
};

PpRound *
pp_round_new (const PpGameRules *rules, const PpRoundSetup *setup)
{
  PpRound *self = g_new0 (PpRound, 1);

  self->rules = rules;
  self->setup = *setup;
  if (setup->set != NULL)
    g_object_ref (setup->set);
  self->state = g_malloc0 (rules->state_size);
  self->random = pp_random_from_seed (setup->seed);
  self->aspect = 1;
  self->inputs = g_array_new (FALSE, FALSE, sizeof (PpInput));
  self->events = g_array_new (FALSE, FALSE, sizeof (PpRoundEvent));
  rules->start (self, self->state);

  return self;
}

void
pp_round_free (PpRound *self)
{
  g_array_unref (self->inputs);
  g_array_unref (self->events);
  g_clear_object (&self->setup.set);
  g_free (self->state);
  g_free (self);
}

PpRound *
pp_round_replay (const PpGameRules *rules,
                 const PpRoundSetup *setup,
                 const PpInput *inputs,
                 guint n_inputs)
{
  PpRound *self = pp_round_new (rules, setup);
  guint next = 0;

  while (!self->over)
    {
      for (; next < n_inputs && inputs[next].tick <= self->tick; next++)
        pp_round_input (self, inputs[next].kind, inputs[next].x, inputs[next].y);
      pp_round_tick (self);
    }

  return self;
}

void
pp_round_input (PpRound *self, PpInputKind kind, int x, int y)
{
  PpInput input = { kind, x, y, self->tick };

  if (self->over)
    return;

  g_array_append_val (self->inputs, input);
  if (kind == PP_INPUT_SHAPE)
    self->aspect = x > 0 && y > 0 ? (double) x / y : self->aspect;
  else if (kind == PP_INPUT_PRESS)
    self->pressed |= (guint) x < self->setup.n_seats ? 1U << x : 0;
  else if (self->rules->input != NULL)
    self->rules->input (self, self->state, &input);
}

void
pp_round_tick (PpRound *self)
{
  guint left;

  if (self->over)
    return;

  self->tick++;
  left = pp_round_get_seconds_left (self);
  if (left == 0)
    {
      if (self->rules->time_up != NULL)
        self->rules->time_up (self, self->state);
      pp_round_end (self);
      return;
    }

  if (self->pressed != 0)
    self->rules->press (self, self->state, self->pressed);
  self->pressed = 0;
  if (!self->over)
    self->rules->tick (self, self->state);
  if (self->rules->get_clock == NULL && left <= PP_HURRY_SECONDS &&
      self->tick % PP_TICKS_PER_SECOND == 0)
    pp_round_emit (self, (PpRoundEvent){ PP_FEEDBACK_HURRY, 0, PP_NO_SUBJECT });
}

gboolean
pp_round_pop_event (PpRound *self, PpRoundEvent *event)
{
  if (self->events->len == 0)
    return FALSE;

  *event = g_array_index (self->events, PpRoundEvent, 0);
  g_array_remove_index (self->events, 0);

  return TRUE;
}

const PpGameRules *
pp_round_get_rules (const PpRound *self)
{
  return self->rules;
}

const PpRoundSetup *
pp_round_get_setup (const PpRound *self)
{
  return &self->setup;
}

double
pp_round_get_pace (const PpRound *self)
{
  return self->setup.relaxed ? PP_RELAXED_PACE : 1;
}

const PpInput *
pp_round_get_inputs (const PpRound *self, guint *n_inputs)
{
  *n_inputs = self->inputs->len;

  return (const PpInput *) self->inputs->data;
}

guint
pp_round_get_tick (const PpRound *self)
{
  return self->tick;
}

guint
pp_round_get_seconds_left (const PpRound *self)
{
  return self->rules->seconds - self->tick / PP_TICKS_PER_SECOND;
}

PpClock
pp_round_get_clock (const PpRound *self)
{
  if (self->rules->get_clock != NULL)
    return self->rules->get_clock (self->state);

  return (PpClock){ self->rules->seconds, self->tick };
}

gint64
pp_round_get_score (const PpRound *self)
{
  return self->scores[0];
}

gint64
pp_round_get_seat_score (const PpRound *self, guint seat)
{
  return self->scores[seat];
}

gboolean
pp_round_is_over (const PpRound *self)
{
  return self->over;
}

gconstpointer
pp_round_get_state (const PpRound *self)
{
  return self->state;
}

double
pp_round_measure (const PpRound *self, PpPoint from, PpPoint to)
{
  double across = to.x - from.x;
  double down = to.y - from.y;

  /* Unlike hypot(), sqrt() rounds the same on every machine. */
  return sqrt (across * across * self->aspect + down * down / self->aspect);
}

PpRandom *
pp_round_get_random (PpRound *self)
{
  return &self->random;
}

PpPoint
pp_input_get_point (const PpInput *input)
{
  return (PpPoint){ (double) CLAMP (input->x, 0, PP_INPUT_SCALE) / PP_INPUT_SCALE,
                    (double) CLAMP (input->y, 0, PP_INPUT_SCALE) / PP_INPUT_SCALE };
}

void
pp_round_deal (PpRound *self, const double *weights, guint n_weights, guint *kinds, guint n_kinds)
{
  double offset = pp_random_unit (&self->random);
  double total = 0;
  double below = 0;
  guint kind = 0;

  for (guint i = 0; i < n_weights; i++)
    total += weights[i];

  /* Evenly spaced samples from one random offset. */
  for (guint i = 0; i < n_kinds; i++)
    {
      while (kind + 1 < n_weights && (i + offset) / n_kinds * total >= below + weights[kind])
        below += weights[kind++];
      kinds[i] = kind;
    }
  pp_random_shuffle (&self->random, kinds, n_kinds);
}

guint
pp_round_draw_seat (PpRound *self, guint seats)
{
  guint candidates[PP_MAX_SEATS] = { 0 };
  guint count = 0;

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    if (seats & 1U << seat)
      candidates[count++] = seat;

  return candidates[count > 1 ? pp_random_below (&self->random, count) : 0];
}

void
pp_round_emit (PpRound *self, PpRoundEvent event)
{
  self->scores[event.seat] = pp_number_add (self->scores[event.seat], event.coins);
  g_array_append_val (self->events, event);
}

void
pp_round_win (PpRound *self, int bonus)
{
  pp_round_emit (self, (PpRoundEvent){ PP_FEEDBACK_WIN, bonus, PP_NO_SUBJECT });
  self->over = TRUE;
}

void
pp_round_end (PpRound *self)
{
  if (!self->over)
    pp_round_emit (self, (PpRoundEvent){ PP_FEEDBACK_END, 0, PP_NO_SUBJECT });
  self->over = TRUE;
}
