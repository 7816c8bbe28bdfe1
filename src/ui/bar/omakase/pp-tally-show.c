/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-tally-show.h"

#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-sound.h"

#define FIRST_SECONDS 0.36 /* for a line; each is a little quicker than the last */
#define LEAST_SECONDS 0.2
#define MULTIPLIER_SECONDS 0.6
#define VERDICT_SECONDS 1.3
#define SCALE_STEPS 12

static PpCue
choose_cue (const PpTallyLine *line)
{
  if (line->amount < 0)
    return PP_CUE_MISS;
  if (line->gain == PP_GAIN_HALVES)
    return PP_CUE_BIG_HIT;

  return line->gain == PP_GAIN_FLAVOUR ? PP_CUE_BEAT : PP_CUE_HIT;
}

static void
eat_until (PpNightScene *scene, int dish)
{
  for (int i = 0; i < dish; i++)
    scene->dishes[i].eaten = MAX (scene->dishes[i].eaten, 0.01);
}

static void
show_line (PpTallyShow *self, PpNightScene *scene)
{
  const PpTallyLine *line = &self->tally.lines[self->n_shown];

  scene->call = *line;
  scene->call_age = 0;
  scene->pose = line->amount < 0                ? PP_GUEST_POSE_SULK
                : line->gain == PP_GAIN_FLAVOUR ? PP_GUEST_POSE_EAT
                                                : PP_GUEST_POSE_DELIGHT;
  eat_until (scene, line->dish);
  pp_night_stage_show_gains (self->stage, &self->tally, self->n_shown + 1);
  pp_sound_play_step (choose_cue (line),
                      self->n_shown * SCALE_STEPS / MAX (self->tally.n_lines - 1, SCALE_STEPS));
  self->wait = line->gain == PP_GAIN_HALVES
                   ? MULTIPLIER_SECONDS
                   : MAX (FIRST_SECONDS - 0.012 * self->n_shown, LEAST_SECONDS);
  self->length = self->wait;
}

/* The total runs up to the latest line's for as long as that is shown. */
static void
count_up (PpTallyShow *self)
{
  const PpTallyLine *line = &self->tally.lines[self->n_shown - 1];
  gint64 from = self->n_shown > 1 ? pp_score_get_total (line[-1].score) : 0;
  gint64 to = pp_score_get_total (line->score);
  double to_go = pp_motion_is_reduced () ? 0 : self->wait / self->length;

  pp_score_board_show_counting (self->board, line->score,
                                to - (gint64) (to_go * (double) (to - from)), self->target);
}

static void
show_verdict (PpTallyShow *self, PpNightScene *scene)
{
  PpScore score = self->tally.lines[self->tally.n_lines - 1].score;
  gboolean is_enough = pp_score_get_total (score) >= self->target;

  scene->call.name = NULL;
  scene->pose = is_enough ? PP_GUEST_POSE_CHEER : PP_GUEST_POSE_SULK;
  eat_until (scene, (int) scene->n_dishes);
  pp_night_stage_show_gains (self->stage, &self->tally, self->tally.n_lines);
  pp_score_board_show (self->board, score, self->target);
  pp_sound_play (is_enough ? PP_CUE_WIN : PP_CUE_END);
  self->wait = VERDICT_SECONDS;
}

gboolean
pp_tally_show_advance (PpTallyShow *self, double elapsed)
{
  self->wait -= elapsed;
  if (self->wait <= 0)
    {
      if (self->n_shown > self->tally.n_lines)
        return FALSE;

      if (self->n_shown < self->tally.n_lines)
        show_line (self, pp_night_stage_edit (self->stage));
      else
        show_verdict (self, pp_night_stage_edit (self->stage));
      self->n_shown++;
    }

  if (self->n_shown <= self->tally.n_lines)
    count_up (self);

  return TRUE;
}

void
pp_tally_show_skip (PpTallyShow *self)
{
  self->n_shown = MAX (self->n_shown, self->tally.n_lines);
  self->wait = 0;
}
