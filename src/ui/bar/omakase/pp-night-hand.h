/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-night.h"
#include "ui/common/widgets/pp-grid.h"

G_BEGIN_DECLS

/* The cards in hand, and those chosen from them. */
typedef struct
{
  PpGrid *tiles;
  PpCourse course;
  gboolean is_swapping;
  PpCourse unwanted; /* while swapping */
} PpNightHand;

void pp_night_hand_show (PpNightHand *self, const PpSitting *sitting, gboolean is_compact);

/* Takes up the hand of @later, in place of that of @night. A swap keeps the rest of the course. */
void pp_night_hand_follow (PpNightHand *self, const PpNight *night, const PpNight *later);

/* Chooses the card at @place or puts it back, and says why if it cannot.
 * Returns: whether the course has changed */
gboolean
pp_night_hand_toggle (PpNightHand *self, guint place, guint longest_course, guint most_swaps);

/* Moves a dish along the course, or takes it back if @to is %PP_NO_DISH.
 * Returns: whether the course has both indices */
gboolean pp_night_hand_move_dish (PpNightHand *self, int from, int to);

void pp_night_hand_focus (PpNightHand *self, guint place);

/* Returns: the place of the card that has the focus, or -1 */
int pp_night_hand_get_focus (PpNightHand *self);

G_END_DECLS
