/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-pack-fan.h"

#define WIDE_FROM 560
#define DEGREES_APART 9
#define SPREAD_SECONDS 0.7

int
pp_pack_fan_get_reach (const PpShot *shot)
{
  return shot->width < WIDE_FROM ? 1 : PP_FAN_REACH;
}

/* Of a pack that stands out. */
static double
get_scale (const PpShot *shot)
{
  return MIN (0.92, shot->width * 0.5 / shot->pack_width);
}

static double
get_pitch (const PpShot *shot)
{
  double width = shot->pack_width * get_scale (shot);

  return MIN (width * 0.72, (shot->width - width * 1.1) / 2 / pp_pack_fan_get_reach (shot));
}

void
pp_pack_fan_pick (PpPackFan *self, const PpShot *shot, int place)
{
  int reach = pp_pack_fan_get_reach (shot);

  self->pick = CLAMP (place, -reach, reach);
}

/* The picked pack lies on top, so all of its width is its own. */
void
pp_pack_fan_pick_at (PpPackFan *self, const PpShot *shot, double x)
{
  double pitch = get_pitch (shot);
  double beside = x - shot->x - self->pick * pitch;
  double past_edge = fabs (beside) - shot->pack_width * get_scale (shot) / 2;

  if (past_edge > 0)
    pp_pack_fan_pick (self, shot, self->pick + (int) copysign (ceil (past_edge / pitch), beside));
}

void
pp_pack_fan_follow (PpPackFan *self, double share)
{
  for (int place = -PP_FAN_REACH; place <= PP_FAN_REACH; place++)
    {
      double *lift = &self->lifts[place + PP_FAN_REACH];
      double goal = place == self->pick;

      /* It must arrive, or a pack at rest would be painted again on every frame. */
      *lift = fabs (goal - *lift) < 0.01 ? goal : pp_mix (*lift, goal, share);
    }
}

PpFanPose
pp_pack_fan_get_pose (const PpPackFan *self, const PpShot *shot, int place)
{
  const PpReveal *reveal = shot->reveal;
  gboolean is_sealed = reveal->step == PP_REVEAL_SEALED;
  double spread =
      is_sealed && !reveal->reduced_motion ? pp_ease (reveal->elapsed / SPREAD_SECONDS) : 1;
  double torn = is_sealed                                                   ? 0
                : reveal->step == PP_REVEAL_TEAR && !reveal->reduced_motion ? shot->progress
                                                                            : 1;
  double lift = self->lifts[place + PP_FAN_REACH];
  double out = place * spread;
  PpFanPose pose = { out * get_pitch (shot),
                     shot->pack_width * (0.055 * out * out - 0.08 * lift + 0.02),
                     out * DEGREES_APART * (1 - 0.4 * lift),
                     get_scale (shot) * pp_mix (0.85, 1, lift), lift };
  double stays = 1 - pp_ease_out (torn * 1.3);

  if (place == self->pick)
    return (PpFanPose){ pose.x * stays, pose.y * stays, pose.degrees * stays,
                        pp_mix (1, pose.scale, stays), 1 };

  pose.y += shot->height * pp_ease_in (torn * 1.2);
  pose.degrees += (place - self->pick) * 14 * torn;

  return pose;
}
