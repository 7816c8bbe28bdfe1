/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/reveal/pp-reveal.h"

#include <math.h>

#define REDUCED_TIME 0.5
#define FLASH_SECONDS 0.28
#define SHAKE_SECONDS 0.5
#define DIMMING_SECONDS 0.5
#define SWEEP_SECONDS 0.7
#define VISTA_AFTER_SECONDS 0.8 /* the burst comes first */
#define VISTA_SECONDS 0.5
#define LINGER_SECONDS 1.5
#define N_SAVOURED 3 /* the last cards of a large pack, which take their time */

/* Flashes any closer could come more than three to a second, which can cause seizures. */
#define FLASH_GAP 0.5

static const PpRevealTier timeline[PP_N_RARITIES] = {
  /* charge, flip, show, show_last, flash, shake, rays, rings, sparks, darkens, has_vista */
  [PP_RARITY_COMMON] = { 0, 0.22, 0.33, 0.43, 0, 0, 0, 0, 0, FALSE },
  [PP_RARITY_UNCOMMON] = { 0, 0.24, 0.42, 0.8, 0, 0, 0, 0, 14, FALSE },
  [PP_RARITY_RARE] = { 0.75, 0.3, 0.7, 1.2, 0.25, 0.2, 8, 1, 36, FALSE },
  [PP_RARITY_EPIC] = { 1.3, 0.35, 1.0, 1.6, 0.45, 0.45, 12, 2, 64, FALSE },
  [PP_RARITY_LEGENDARY] = { 2.3, 0.45, 1.6, 2.35, 0.7, 0.75, 14, 2, 100, TRUE },
  [PP_RARITY_MYTHIC] = { 3.6, 0.6, 2.2, 3.4, 0.9, 1, 18, 3, 140, TRUE, TRUE },
};

/* A large pack flicks through its lesser cards, at fewer than three a second. */
static const PpRevealTier brisk = { .flip = 0.14, .show = 0.22 };

/* How long a card stays once it has turned into its finish. */
static const double finish_stays[PP_N_FINISHES] = {
  [PP_FINISH_INK] = 0.9,    [PP_FINISH_RETRO] = 1.0,    [PP_FINISH_STAINED_GLASS] = 1.2,
  [PP_FINISH_GILDED] = 1.5, [PP_FINISH_FULL_ART] = 1.9,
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

gboolean
pp_reveal_is_brisk (guint card, guint n_cards)
{
  return n_cards > PP_FEW_CARDS && card + N_SAVOURED < n_cards;
}

const PpRevealTier *
pp_reveal_get_tier (const PpReveal *self, guint card)
{
  return pp_reveal_is_brisk (card, self->n_cards) ? &brisk : &timeline[self->tiers[card]];
}

static const PpRevealTier *
get_tier (const PpReveal *self)
{
  return pp_reveal_get_tier (self, self->card);
}

static gboolean
is_at_last_card (const PpReveal *self)
{
  return self->card + 1 == self->n_cards;
}

static gboolean
has_finish (const PpReveal *self)
{
  return self->finishes[self->card] != PP_FINISH_PLAIN;
}

static double
scale_time (const PpReveal *self, double seconds)
{
  return seconds * (self->reduced_motion ? REDUCED_TIME : 1);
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
      return is_at_last_card (self) && !has_finish (self) ? get_tier (self)->show_last
                                                          : get_tier (self)->show;
    case PP_REVEAL_TRANSFORM:
      return SWEEP_SECONDS + finish_stays[self->finishes[self->card]];
    case PP_REVEAL_SEALED:
    case PP_REVEAL_DONE:
    default:
      return INFINITY;
    }
}

double
pp_reveal_get_length (const PpReveal *self)
{
  gboolean is_quick_enough =
      get_tier (self) == &brisk && (self->step == PP_REVEAL_FLIP || self->step == PP_REVEAL_SHOW);

  return is_quick_enough ? get_full_length (self) : scale_time (self, get_full_length (self));
}

double
pp_reveal_get_progress (const PpReveal *self)
{
  return MIN (self->elapsed / pp_reveal_get_length (self), 1);
}

gboolean
pp_reveal_is_face_up (const PpReveal *self)
{
  return self->step == PP_REVEAL_SHOW || self->step == PP_REVEAL_TRANSFORM;
}

double
pp_reveal_get_sweep (const PpReveal *self)
{
  return self->step == PP_REVEAL_TRANSFORM
             ? MIN (self->elapsed / scale_time (self, SWEEP_SECONDS), 1)
             : 0;
}

double
pp_reveal_get_finish_age (const PpReveal *self)
{
  return self->elapsed - scale_time (self, SWEEP_SECONDS);
}

/* A player who sets the pace need not ask for a card's finish. */
static gboolean
is_kept (const PpReveal *self)
{
  gboolean has_more_to_show =
      self->step == PP_REVEAL_SHOW && has_finish (self) && !get_tier (self)->has_vista;

  if (!pp_reveal_is_face_up (self))
    return self->is_held && self->step == PP_REVEAL_CHARGE;

  return self->is_held || self->lingering > 0 || (self->is_self_paced && !has_more_to_show);
}

gboolean
pp_reveal_is_waiting (const PpReveal *self)
{
  return is_kept (self) && self->elapsed >= pp_reveal_get_length (self);
}

static void
enter (PpReveal *self, PpRevealStep step)
{
  self->step = step;
  self->elapsed = 0;
  self->lingering = 0;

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
  else if (self->step == PP_REVEAL_SHOW && has_finish (self))
    enter (self, PP_REVEAL_TRANSFORM);
  else if (pp_reveal_is_face_up (self) && is_at_last_card (self))
    enter (self, PP_REVEAL_DONE);
  else if (pp_reveal_is_face_up (self))
    begin_card (self, self->card + 1);
  else if (self->step != PP_REVEAL_DONE)
    enter (self, self->step + 1);
}

static void
move_vista (PpReveal *self, double seconds)
{
  double late = self->elapsed + seconds - scale_time (self, VISTA_AFTER_SECONDS);
  gboolean opens = self->step == PP_REVEAL_SHOW && get_tier (self)->has_vista && late > 0;

  if (opens)
    self->vista_card = self->card;
  self->vista =
      CLAMP (self->vista + (opens ? MIN (seconds, late) : -2 * seconds) / VISTA_SECONDS, 0, 1);
}

static void
pass_time (PpReveal *self, double seconds)
{
  gboolean dark =
      self->step >= PP_REVEAL_CHARGE && self->step < PP_REVEAL_DONE && get_tier (self)->darkens;

  /* The house lights keep their own pace, so that no tapping can make them flicker. */
  self->darkness = CLAMP (self->darkness + (dark ? seconds : -seconds) / DIMMING_SECONDS, 0, 1);
  move_vista (self, seconds);
  self->lingering = MAX (self->lingering - seconds, 0);
  self->since_flash += seconds;
  self->elapsed += seconds;
}

void
pp_reveal_advance (PpReveal *self, double seconds)
{
  while (!is_kept (self) && self->elapsed + seconds >= pp_reveal_get_length (self))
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
  else if (self->step == PP_REVEAL_TRANSFORM && pp_reveal_get_sweep (self) < 1)
    self->elapsed = scale_time (self, SWEEP_SECONDS);
  else
    enter_next (self);
}

void
pp_reveal_skip_pack (PpReveal *self)
{
  if (self->step <= PP_REVEAL_RISE)
    begin_card (self, 0);
}

void
pp_reveal_hold (PpReveal *self, gboolean is_held)
{
  self->is_held = is_held;
}

void
pp_reveal_take_pace (PpReveal *self)
{
  self->is_self_paced = TRUE;
}

void
pp_reveal_look (PpReveal *self)
{
  if (self->step == PP_REVEAL_SHOW && self->vista > 0)
    self->lingering = LINGER_SECONDS;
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
