/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-tournament.h"

G_BEGIN_DECLS

#define PP_TYPE_STANDING_ROW (pp_standing_row_get_type ())
G_DECLARE_FINAL_TYPE (PpStandingRow, pp_standing_row, PP, STANDING_ROW, GtkBox)

/* Row @index of @standings, after the current round of @tournament. */
GtkWidget *pp_standing_row_new (const PpTournament *tournament,
                                GArray *standings,
                                guint index,
                                gboolean has_history);

/* Leaves one line, so that many rows fit in large type. */
void pp_standing_row_abridge (PpStandingRow *self);

/* Shows the share @counted of the round's points as added, and the share @placed of the new place.
 */
void pp_standing_row_pose (PpStandingRow *self, double counted, double placed);

G_END_DECLS
