/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-tournament.h"

G_BEGIN_DECLS

/* The words that a tournament's screens share. All return new strings. */

char *pp_text_points (gint64 points);
char *pp_text_round (const PpTournament *tournament);
char *pp_text_event_score (const PpEvent *event, gint64 score);

/* Returns: (nullable): nothing until someone has scored in this round */
char *pp_text_score_to_beat (const PpTournament *tournament);

/* Returns: (transfer none): whose row @index of @standings is */
const char *pp_standings_get_name (GArray *standings, guint index);

/* The place of row @index of @standings as a figure, marked if it is shared. */
char *pp_text_place (GArray *standings, guint index);

/* The whole row, to be read aloud. */
char *pp_text_standing (GArray *standings, guint index);

G_END_DECLS
