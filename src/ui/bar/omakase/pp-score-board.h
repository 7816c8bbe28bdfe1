/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/omakase/pp-course.h"

G_BEGIN_DECLS

/* Flavour times harmony, against a guest's target. */
#define PP_TYPE_SCORE_BOARD (pp_score_board_get_type ())
G_DECLARE_FINAL_TYPE (PpScoreBoard, pp_score_board, PP, SCORE_BOARD, GtkBox)

void pp_score_board_show (PpScoreBoard *self, PpScore score, gint64 target);

/* The same, with a @total that is still being counted up. */
void pp_score_board_show_counting (PpScoreBoard *self, PpScore score, gint64 total, gint64 target);

G_END_DECLS
