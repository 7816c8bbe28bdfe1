/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpBarStage:
 *
 * The room of the session's sushi bar, live. It fills any size with whole pixels. A tap on a
 * waiting guest, the number of their seat, or Space hurries an order.
 */
#define PP_TYPE_BAR_STAGE (pp_bar_stage_get_type ())
G_DECLARE_FINAL_TYPE (PpBarStage, pp_bar_stage, PP, BAR_STAGE, GtkWidget)

/* Where the guest at @seat sits, in the widget's coordinates. */
graphene_point_t pp_bar_stage_locate_seat (PpBarStage *self, int seat);

G_END_DECLS
