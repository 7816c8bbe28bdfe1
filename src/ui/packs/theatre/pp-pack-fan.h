/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/packs/theatre/pp-shot.h"

G_BEGIN_DECLS

/* Places in a fan count from the middle, up to this many each way. */
#define PP_FAN_REACH 2

/* The packs to pick from. They are all the same pack. All zero has the middle one picked. */
typedef struct
{
  int pick;
  double lifts[2 * PP_FAN_REACH + 1]; /* how far each stands out, from 0 to 1 */
} PpPackFan;

/* From where a single pack would be. */
typedef struct
{
  double x;
  double y;
  double degrees;
  double scale;
  double lift;
} PpFanPose;

/* A narrow stage has fewer. */
int pp_pack_fan_get_reach (const PpShot *shot);

void pp_pack_fan_pick (PpPackFan *self, const PpShot *shot, int place);
void pp_pack_fan_pick_at (PpPackFan *self, const PpShot *shot, double x);

/* Moves each pack by @share of its way to where it belongs. */
void pp_pack_fan_follow (PpPackFan *self, double share);

/* Once it is torn, the picked pack goes to the middle and the others fall away. */
PpFanPose pp_pack_fan_get_pose (const PpPackFan *self, const PpShot *shot, int place);

G_END_DECLS
