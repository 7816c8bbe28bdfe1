/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* What is going on at a seat of the lobby. */
typedef struct
{
  gboolean needs_button;
  gboolean is_heard; /* in the roll call */
  double choosing;   /* from 1 down to 0, while a tap changes the name */
  double answering;  /* seconds for which it still shows a tap */
} PpLobbyState;

/* What a lobby shows: who sits where, under which name and with which button. A plain value. */
typedef struct
{
  /* Anyone may join. A newcomer's seat has a name but no player, until the start. */
  gboolean is_open;
  PpLineup lineup;
  PpLobbyState states[PP_MAX_SEATS];
  double roll_call; /* the seconds that are left of it */
} PpSeating;

/* With the buttons that they had before. With %NULL for @contestants (element-type PpContestant)
 * it is open, and seats those who last played and have not left. */
void pp_seating_init (PpSeating *self, GArray *contestants);

/* Returns: the first seat that has no button yet, or -1 */
int pp_seating_find_asked (const PpSeating *self);

/* Returns: (nullable): who of the room would get the next seat, if all of the room can have one */
const PpPlayer *pp_seating_find_expected (const PpSeating *self);

gboolean pp_seating_can_join (const PpSeating *self);
gboolean pp_seating_is_everyone_heard (const PpSeating *self);
guint pp_seating_count_choosing (const PpSeating *self);

/* Returns: (transfer container) (element-type PpPlayer): the device's players who have no seat */
GPtrArray *pp_seating_list_unseated (const PpSeating *self);

/* To whoever is asked for one, or else to a new seat. Returns: the seat, or -1 */
int pp_seating_give_button (PpSeating *self, const PpButton *button);
void pp_seating_ask_for_button (PpSeating *self, guint seat);
void pp_seating_remove (PpSeating *self, guint seat);

/* It changes the name while that is being chosen, and after that answers the roll call. */
void pp_seating_tap (PpSeating *self, guint seat);

/* Returns: the seat that has @name now, which is another if that had it already */
guint pp_seating_choose_name (PpSeating *self, guint seat, const char *name);

/* Players may be renamed, added or deleted meanwhile. */
void pp_seating_follow_players (PpSeating *self);

/* Returns: whether anything still changes with time */
gboolean pp_seating_advance (PpSeating *self, double seconds);

G_END_DECLS
