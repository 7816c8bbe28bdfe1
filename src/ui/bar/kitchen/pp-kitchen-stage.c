/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-kitchen-stage.h"

#include <math.h>

#include "render/bar/pp-kitchen-picture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-sound.h"

#define TICK_MS 40

/* In seconds. */
#define BEAT 0.2
#define HOP 0.24
#define MAKING 0.8
#define CHEWING 0.8
#define STAR 0.16

typedef enum
{
  RESTING,
  COOKING,
  TASTING,
  REACTING,
} Act;

struct _PpKitchenStage
{
  PpPixelView parent_instance;

  PpKitchenView view;
  PpTicker *ticker;
  Act act;
  double seconds; /* into it */
  PpVerdict verdict;
  gboolean is_triumph;
};

G_DEFINE_FINAL_TYPE (PpKitchenStage, pp_kitchen_stage, PP_TYPE_PIXEL_VIEW)

static guint judged_signal;

static const struct
{
  PpChefPose pose;
  PpCue cue;
} reactions[PP_MAX_STARS + 1] = {
  { PP_CHEF_POSE_DISGUST, PP_CUE_PENALTY }, { PP_CHEF_POSE_DISGUST, PP_CUE_MISS },
  { PP_CHEF_POSE_SHRUG, PP_CUE_TURN },      { PP_CHEF_POSE_NOD, PP_CUE_COIN },
  { PP_CHEF_POSE_NOD, PP_CUE_BIG_HIT },     { PP_CHEF_POSE_BLISS, PP_CUE_WIN },
};

static void
begin (PpKitchenStage *self, Act act, PpChefPose pose)
{
  self->act = act;
  self->seconds = 0;
  self->view = (PpKitchenView){ self->view.recipe, .pose = pose, .stars = self->view.stars };
  pp_still_invalidate (PP_STILL (self));
}

void
pp_kitchen_stage_finish (PpKitchenStage *self)
{
  guint stars = self->verdict.stars;

  if (self->act != TASTING)
    return;

  self->view.stars = stars;
  begin (self, REACTING, self->verdict.is_served ? reactions[stars].pose : PP_CHEF_POSE_REFUSE);
  pp_sound_play (self->is_triumph ? PP_CUE_FANFARE : reactions[stars].cue);
  g_signal_emit (self, judged_signal, 0);
}

static void
give_stars (PpKitchenStage *self)
{
  double due = (self->seconds - CHEWING) / STAR;

  if (due >= self->verdict.stars)
    pp_kitchen_stage_finish (self);
  else if (due >= self->view.stars)
    {
      self->view.stars++;
      self->view.is_star_landing = TRUE;
      pp_sound_play_step (PP_CUE_HIT, 3 + self->view.stars);
    }
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpKitchenStage *self = PP_KITCHEN_STAGE (widget);
  PpKitchenView *view = &self->view;
  guint frame = view->frame;
  gboolean is_lively = self->act == COOKING || self->act == TASTING || view->confetti > 0;

  self->seconds += elapsed;
  view->frame = (guint) (self->seconds / BEAT);
  view->hop = self->act == COOKING && self->seconds < HOP
                  ? (int) (5 * sin (G_PI * self->seconds / HOP))
                  : 0;
  view->confetti =
      self->act == REACTING && self->is_triumph && self->seconds < PP_KITCHEN_CONFETTI_SECONDS
          ? self->seconds
          : 0;

  if (self->act == COOKING && self->seconds >= MAKING)
    begin (self, RESTING, PP_CHEF_POSE_IDLE);
  if (self->act == TASTING)
    give_stars (self);
  if (is_lively || view->frame != frame)
    pp_still_invalidate (PP_STILL (self));
}

static void
follow_motion (GtkWidget *widget)
{
  PpKitchenStage *self = PP_KITCHEN_STAGE (widget);

  pp_ticker_set_running (self->ticker, !pp_motion_is_reduced ());
  pp_kitchen_stage_finish (self);
  begin (self, RESTING, PP_CHEF_POSE_IDLE);
}

static void
draw (cairo_t *cr, int width, int height, gpointer view)
{
  pp_kitchen_picture_draw (cr, width, height, view);
}

static void
pp_kitchen_stage_class_init (PpKitchenStageClass *klass)
{
  judged_signal = g_signal_new ("judged", PP_TYPE_KITCHEN_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
pp_kitchen_stage_init (PpKitchenStage *self)
{
  self->view.recipe = pp_recipe_plain (PP_N_NETA);
  self->ticker = pp_ticker_new_timer (GTK_WIDGET (self), TICK_MS, on_tick);
  pp_pixel_view_set_picture (PP_PIXEL_VIEW (self), PP_KITCHEN_WIDTH, PP_KITCHEN_HEIGHT, draw,
                             &self->view);
  pp_motion_watch (GTK_WIDGET (self), follow_motion);
  follow_motion (GTK_WIDGET (self));
}

static PpChefPose
choose_work (const PpRecipe *before, const PpRecipe *after)
{
  PpIngredient prep = after->layers[PP_LAYER_PREP];

  if (before->topping == after->topping && before->layers[PP_LAYER_PREP] == prep)
    return PP_CHEF_POSE_PRESS;

  return prep == PP_SEAR ? PP_CHEF_POSE_TORCH : PP_CHEF_POSE_SLICE;
}

void
pp_kitchen_stage_show (PpKitchenStage *self, const PpRecipe *recipe, guint stars)
{
  if (!pp_recipe_equal (&self->view.recipe, recipe))
    begin (self, COOKING,
           pp_motion_is_reduced () ? PP_CHEF_POSE_IDLE : choose_work (&self->view.recipe, recipe));

  self->view.recipe = *recipe;
  self->view.stars = stars;
  pp_still_invalidate (PP_STILL (self));
}

void
pp_kitchen_stage_taste (PpKitchenStage *self, gboolean is_triumph)
{
  self->verdict = pp_taste (&self->view.recipe);
  self->is_triumph = is_triumph;
  self->view.stars = 0;
  begin (self, TASTING, PP_CHEF_POSE_TASTE);

  /* What he refuses, he does not put in his mouth. */
  if (pp_motion_is_reduced () || !self->verdict.is_served)
    pp_kitchen_stage_finish (self);
}
