/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/reveal/pp-battle-show.h"

#include "core/reveal/pp-reveal.h"

#define REDUCED_TIME 0.5
#define BRISK_TIME 0.25

static const double lengths[] = {
  [PP_BATTLE_SEALED] = 1.2, [PP_BATTLE_TEAR] = 0.8,  [PP_BATTLE_DEAL] = 0.7,
  [PP_BATTLE_CHARGE] = 2.6, [PP_BATTLE_FLIP] = 0.45, [PP_BATTLE_SCORE] = 0.8,
  [PP_BATTLE_TALLY] = 0.6,  [PP_BATTLE_REST] = 0.35, [PP_BATTLE_CROWN] = 1.2,
  [PP_BATTLE_DONE] = 3,
};

double
pp_battle_show_get_length (const PpBattleShow *self)
{
  gboolean lingers = self->slot == self->n_slots - 1 &&
                     (self->step == PP_BATTLE_FLIP || self->step == PP_BATTLE_SCORE);

  if (pp_reveal_is_brisk (self->slot, self->n_slots) && self->step >= PP_BATTLE_FLIP)
    return lengths[self->step] * BRISK_TIME;

  return lengths[self->step] * (lingers ? 2 : 1) * (self->reduced_motion ? REDUCED_TIME : 1);
}

double
pp_battle_show_get_progress (const PpBattleShow *self)
{
  return MIN (self->elapsed / pp_battle_show_get_length (self), 1);
}

static void
go_on (PpBattleShow *self)
{
  if (self->step == PP_BATTLE_DEAL)
    self->step = self->n_slots == 1 ? PP_BATTLE_CHARGE : PP_BATTLE_FLIP;
  else if (self->step == PP_BATTLE_TALLY && self->slot == self->n_slots - 1)
    self->step = PP_BATTLE_CROWN;
  else if (self->step == PP_BATTLE_REST)
    self->step = ++self->slot == self->n_slots - 1 ? PP_BATTLE_CHARGE : PP_BATTLE_FLIP;
  else
    self->step++;

  self->elapsed = 0;
}

gboolean
pp_battle_show_advance (PpBattleShow *self, double seconds)
{
  self->elapsed += seconds;
  if (self->step == PP_BATTLE_DONE || pp_battle_show_get_progress (self) < 1)
    return FALSE;

  go_on (self);

  return TRUE;
}

gboolean
pp_battle_show_tap (PpBattleShow *self)
{
  if (self->step >= PP_BATTLE_CROWN)
    return FALSE;

  go_on (self);

  return TRUE;
}

gboolean
pp_battle_show_skip (PpBattleShow *self)
{
  if (self->step >= PP_BATTLE_CROWN)
    return FALSE;

  *self =
      (PpBattleShow){ self->reduced_motion, self->n_slots, PP_BATTLE_CROWN, self->n_slots - 1, 0 };

  return TRUE;
}

guint
pp_battle_show_count_scored (const PpBattleShow *self)
{
  return self->slot + (self->step >= PP_BATTLE_TALLY);
}
