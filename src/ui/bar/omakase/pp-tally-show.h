/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/bar/omakase/pp-night-stage.h"
#include "ui/bar/omakase/pp-score-board.h"

G_BEGIN_DECLS

/* Counts a course out on the stage and the board, a bonus at a time. */
typedef struct
{
  PpNightStage *stage;
  PpScoreBoard *board;
  PpTally tally;
  gint64 target;
  guint n_shown; /* of its lines, and one more for the verdict */
  double wait;   /* seconds until the next */
  double length; /* of the whole wait */
} PpTallyShow;

/* Returns: %FALSE once it is over */
gboolean pp_tally_show_advance (PpTallyShow *self, double elapsed);

/* To the verdict, or past it. */
void pp_tally_show_skip (PpTallyShow *self);

G_END_DECLS
