/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Equal rows that slide from one order to another. Many rows stand in two columns if there is room.
 */
#define PP_TYPE_LADDER (pp_ladder_get_type ())
G_DECLARE_FINAL_TYPE (PpLadder, pp_ladder, PP, LADDER, GtkWidget)

void pp_ladder_clear (PpLadder *self);

/* Adds @row on the next rung, to which it slides from @earlier_rung. Both count from 0. */
void pp_ladder_append (PpLadder *self, GtkWidget *row, guint earlier_rung);

void pp_ladder_set_progress (PpLadder *self, double progress);

G_END_DECLS
