/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/bar/pp-bar-face.h"

G_BEGIN_DECLS

#define PP_BAR_GUEST_WAIST 8 /* how many of the bottom rows a counter may hide */

/* Every pose is a loop of this many frames, made for about five a second. Only SIT and IDLE last
 * longer, to blink now and then. */
#define PP_BAR_POSE_FRAMES 4
#define PP_BAR_REST_FRAMES 16

typedef enum
{
  PP_GUEST_POSE_WALK, /* to the right */
  PP_GUEST_POSE_SIT,
  PP_GUEST_POSE_THINK,
  PP_GUEST_POSE_EAT,
  PP_GUEST_POSE_DELIGHT,
  PP_GUEST_POSE_CHEER,
  PP_GUEST_POSE_PAY,
  PP_GUEST_POSE_SULK,
  PP_N_GUEST_POSES,
} PpGuestPose;

/* He is turned to the right. */
typedef enum
{
  PP_CHEF_POSE_IDLE,
  PP_CHEF_POSE_WIPE,
  PP_CHEF_POSE_SLICE,
  PP_CHEF_POSE_PRESS,
  PP_CHEF_POSE_TORCH,
  PP_CHEF_POSE_SERVE,
  PP_CHEF_POSE_CHEER,
  PP_CHEF_POSE_TASTE,   /* lifts, bites, then chews for two frames */
  PP_CHEF_POSE_DISGUST, /* 0 or 1 star */
  PP_CHEF_POSE_SHRUG,   /* 2 */
  PP_CHEF_POSE_NOD,     /* 3 or 4 */
  PP_CHEF_POSE_BLISS,   /* 5 */
  PP_CHEF_POSE_REFUSE,
  PP_N_CHEF_POSES,
} PpChefPose;

/* These draw in art pixels, with the bottom centre at @x, @y. Frames wrap around. Any @look is a
 * guest; @accent is the 0xRRGGBB of the clothes, or 0 to leave them to @look, and likewise @face
 * (nullable) is the head. */
void pp_bar_draw_guest (cairo_t *cr,
                        int x,
                        int y,
                        guint32 look,
                        guint32 accent,
                        const PpBarFace *face,
                        PpGuestPose pose,
                        guint frame,
                        gboolean mirrored);
void pp_bar_draw_chef (cairo_t *cr, int x, int y, PpChefPose pose, guint frame, gboolean mirrored);

G_END_DECLS
