/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-perspective.h"

#include <math.h>

#include "ui/common/drawing/pp-texture.h"

#define SMALLEST_ROLL 0.01 /* degrees */

#define VIEWER_DISTANCE 3.4 /* in widths */
#define RADIANS (G_PI / 180)

/* Edge on, a transform has no inverse, which renderers need. */
static double
avoid_edge (double degrees)
{
  return fabs (cos (degrees * RADIANS)) < 0.01 ? degrees - copysign (1.2, degrees) : degrees;
}

void
pp_perspective_apply (
    GtkSnapshot *snapshot, GtkWidget *widget, double yaw, double pitch, double width)
{
  if (yaw == 0 && pitch == 0)
    return;

  yaw = avoid_edge (yaw);
  pitch = avoid_edge (pitch);
  if (!pp_widget_is_drawn_by_cairo (widget))
    {
      gtk_snapshot_perspective (snapshot, (float) (VIEWER_DISTANCE * width));
      gtk_snapshot_rotate_3d (snapshot, (float) -pitch, graphene_vec3_x_axis ());
      gtk_snapshot_rotate_3d (snapshot, (float) yaw, graphene_vec3_y_axis ());
    }
  else
    {
      g_autoptr (GskTransform) shear =
          gsk_transform_skew (NULL, 0, (float) (-12 * sin (yaw * RADIANS)));

      gtk_snapshot_transform (snapshot, shear);
      gtk_snapshot_scale (snapshot, (float) cos (yaw * RADIANS), (float) cos (pitch * RADIANS));
    }
}

void
pp_snapshot_roll (GtkSnapshot *snapshot, double degrees)
{
  if (fabs (degrees) >= SMALLEST_ROLL)
    gtk_snapshot_rotate (snapshot, (float) degrees);
}
