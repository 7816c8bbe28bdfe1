/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/goals/pp-badge.h"

#include "core/goals/pp-daily-round.h"
#include "core/goals/pp-goal.h"
#include "render/pp-badges.h"

struct _PpBadge
{
  PpStill parent_instance;

  gboolean is_medal;
  guint index;
  gboolean is_earned;
};

G_DEFINE_FINAL_TYPE (PpBadge, pp_badge, PP_TYPE_STILL)

static void
pp_badge_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpBadge *self = PP_BADGE (still);
  double aspect = self->is_medal ? 1 : PP_STAMP_ASPECT;
  double size = MIN (width, height / aspect);

  cairo_translate (cr, (width - size) / 2, (height - size * aspect) / 2);
  if (self->is_medal)
    pp_badge_draw_medal (cr, size, pp_medal_get (self->index)->color, self->index + 1,
                         self->is_earned);
  else
    pp_badge_draw_stamp (cr, size, self->index, pp_stamp_get (self->index)->emblem,
                         self->is_earned);
}

static void
pp_badge_class_init (PpBadgeClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_badge_draw;
}

static void
pp_badge_init (PpBadge *self)
{
}

static void
show (PpBadge *self, gboolean is_medal, guint index, gboolean is_earned)
{
  if (self->is_medal != is_medal || self->index != index || self->is_earned != is_earned)
    pp_still_invalidate (PP_STILL (self));
  self->is_medal = is_medal;
  self->index = index;
  self->is_earned = is_earned;
}

void
pp_badge_set_stamp (PpBadge *self, guint index, gboolean is_earned)
{
  show (self, FALSE, index, is_earned);
}

void
pp_badge_set_medal (PpBadge *self, guint index, gboolean is_won)
{
  show (self, TRUE, index, is_won);
}
