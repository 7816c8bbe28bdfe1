/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/reveal/pp-reveal.h"

#include <math.h>

#define REDUCED_TIME 0.5
#define FLASH_SECONDS 0.28
#define SHAKE_SECONDS 0.5
#define DIMMING_SECONDS 0.5

/* Flashes any closer could come more than three to a second, which can cause seizures. */
#define FLASH_GAP 0.5

static const PpRevealTier timeline[PP_N_RARITIES] = {
  /* charge, flip, show, show_last, flash, shake, rays, rings, sparks, darkens */
  [PP_RARITY_COMMON] = { 0, 0.22, 0.33, 0.43, 0, 0, 0, 0, 0, FALSE },
  [PP_RARITY_UNCOMMON] = { 0, 0.24, 0.42, 0.8, 0, 0, 0, 0, 14, FALSE },
  [PP_RARITY_RARE] = { 0.75, 0.3, 0.7, 1.2, 0.25, 0.2, 8, 1, 36, FALSE },
  [PP_RARITY_EPIC] = { 1.3, 0.35, 1.0, 1.6, 0.45, 0.45, 12, 2, 64, FALSE },
  [PP_RARITY_LEGENDARY] = { 2.3, 0.45, 1.6, 2.35, 0.7, 0.75, 14, 2, 100, TRUE },
  [PP_RARITY_MYTHIC] = { 3.6, 0.6, 2.2, 3.4, 0.9, 1, 18, 3, 140, TRUE },
};

const PpRevealTier *
pp_reveal_tier (PpRarity tier)
{
  return &timeline[tier];
}

PpReveal
pp_reveal_new (const PpRarity *tiers, guint n_cards, gboolean reduced_motion)
{
  PpReveal self = { .n_cards = CLAMP (n_cards, 1, PP_MAX_PULLS),
                    .reduced_motion = reduced_motion,
                    .since_flash = FLASH_GAP };

  for (guint i = 0; i < MIN (n_cards, PP_MAX_PULLS); i++)
    self.tiers[i] = tiers[i];

  return self;
}

static const PpRevealTier *
get_tier (const PpReveal *self)
{
  return &timeline[self->tiers[self->card]];
}

static gboolean
is_at_last_card (const PpReveal *self)
{
  return self->card + 1 == self->n_cards;
}

static double
get_full_length (const PpReveal *self)
{
  switch (self->step)
    {
    case PP_REVEAL_TEAR:
      return self->n_cards > 1 ? 0.55 : 0.42;
    case PP_REVEAL_RISE:
      return self->n_cards > 1 ? 0.55 : 0.38;
    case PP_REVEAL_CHARGE:
      return get_tier (self)->charge;
    case PP_REVEAL_FLIP:
      return get_tier (self)->flip;
    case PP_REVEAL_SHOW:
      return is_at_last_card (self) ? get_tier (self)->show_last : get_tier (self)->show;
    case PP_REVEAL_SEALED:
    case PP_REVEAL_DONE:
    default:
      return INFINITY;
    }
}

double
pp_reveal_get_length (const PpReveal *self)
{
  return get_full_length (self) * (self->reduced_motion ? REDUCED_TIME : 1);
}

double
pp_reveal_get_progress (const PpReveal *self)
{
  return self->elapsed / pp_reveal_get_length (self);
}

static void
enter (PpReveal *self, PpRevealStep step)
{
  self->step = step;
  self->elapsed = 0;

  if (step == PP_REVEAL_SHOW && get_tier (self)->flash > 0 && self->since_flash >= FLASH_GAP)
    {
      self->flash_strength = get_tier (self)->flash;
      self->since_flash = 0;
    }

  if (self->on_step != NULL)
    self->on_step (self->data);
}

static void
begin_card (PpReveal *self, guint card)
{
  self->card = card;
  enter (self, get_tier (self)->charge > 0 ? PP_REVEAL_CHARGE : PP_REVEAL_FLIP);
}

static void
enter_next (PpReveal *self)
{
  if (self->step == PP_REVEAL_RISE)
    begin_card (self, 0);
  else if (self->step == PP_REVEAL_SHOW && !is_at_last_card (self))
    begin_card (self, self->card + 1);
  else if (self->step != PP_REVEAL_DONE)
    enter (self, self->step + 1);
}

static void
pass_time (PpReveal *self, double seconds)
{
  gboolean dark =
      self->step >= PP_REVEAL_CHARGE && self->step <= PP_REVEAL_SHOW && get_tier (self)->darkens;

  /* The house lights keep their own pace, so that no tapping can make them flicker. */
  self->darkness = CLAMP (self->darkness + (dark ? seconds : -seconds) / DIMMING_SECONDS, 0, 1);
  self->since_flash += seconds;
  self->elapsed += seconds;
}

void
pp_reveal_advance (PpReveal *self, double seconds)
{
  while (self->elapsed + seconds >= pp_reveal_get_length (self))
    {
      double rest = MAX (pp_reveal_get_length (self) - self->elapsed, 0);

      pass_time (self, rest);
      seconds -= rest;
      enter_next (self);
    }

  pass_time (self, seconds);
}

void
pp_reveal_skip (PpReveal *self)
{
  if (self->step == PP_REVEAL_TEAR)
    begin_card (self, 0);
  else if (self->step == PP_REVEAL_CHARGE)
    enter (self, PP_REVEAL_SHOW);
  else
    enter_next (self);
}

void
pp_reveal_finish (PpReveal *self)
{
  if (self->step != PP_REVEAL_DONE)
    enter (self, PP_REVEAL_DONE);
}

static double
die_away (double age, double lifetime)
{
  return pow (MAX (1 - age / lifetime, 0), 2);
}

double
pp_reveal_get_flash (const PpReveal *self)
{
  return self->reduced_motion ? 0
                              : self->flash_strength * die_away (self->since_flash, FLASH_SECONDS);
}

double
pp_reveal_get_shake (const PpReveal *self)
{
  if (self->reduced_motion || self->step != PP_REVEAL_SHOW)
    return 0;

  return get_tier (self)->shake * die_away (self->elapsed, SHAKE_SECONDS);
}

double
pp_reveal_get_tremble (const PpReveal *self)
{
  if (self->reduced_motion || self->step != PP_REVEAL_CHARGE)
    return 0;

  return (0.3 + 0.7 * get_tier (self)->shake) * pow (pp_reveal_get_progress (self), 1.5);
}
