/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-contestant.h"
#include "core/pp-name.h"
#include "ui/common/input/pp-buttons.h"

G_BEGIN_DECLS

typedef struct
{
  PpContestant who;
  char name[4 * PP_MAX_PLAYER_NAME + 1];
  const PpSeatStyle *style;
  PpButton button;
} PpLineupSeat;

/* Who plays a shared game, and with which buttons. It is a plain value. */
typedef struct
{
  guint count;
  PpLineupSeat seats[PP_MAX_SEATS];
} PpLineup;

/* In their team's style, or else in the first that is free. Returns: their seat, with no button */
PpLineupSeat *pp_lineup_add (PpLineup *self, PpContestant who);

/* Returns: the seat that has @button, or -1 */
int pp_lineup_find_button (const PpLineup *self, const PpButton *button);

/* Returns: the first seat whose button is on the gamepad numbered @pad, or -1 */
int pp_lineup_find_pad (const PpLineup *self, guint pad);

char *pp_lineup_word_unplugged (const PpLineup *self, guint seat);

G_END_DECLS
