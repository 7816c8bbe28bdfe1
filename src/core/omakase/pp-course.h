/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-diner.h"

G_BEGIN_DECLS

#define PP_MAX_COURSE 5
#define PP_MAX_HAND 10
#define PP_MAX_HOUSE_RULES (PP_N_DINERS + 1) /* specials, a perk and the guest's own */
#define PP_N_COURSE_RULES 7
#define PP_MAX_TALLY                                                                               \
  (PP_MAX_COURSE * (3 + PP_N_COURSE_RULES + PP_MAX_HOUSE_RULES) + 2 * PP_MAX_HAND)

/* Places in a hand, in the order of serving. */
typedef struct
{
  guint count;
  guint8 places[PP_MAX_COURSE];
} PpCourse;

typedef struct
{
  PpServing serving;
  int flavour;
  guint tags; /* those that hold wherever it stands */
} PpHandCard;

/* All that a course's score depends on. */
typedef struct
{
  PpHandCard hand[PP_MAX_HAND];
  guint hand_size;
  PpBonus rules[PP_MAX_HOUSE_RULES];
  guint n_rules;
  guint bends;
  guint swaps_left;
  guint guests_served;
} PpSitting;

typedef struct
{
  int flavour;
  int harmony;
  int swaps; /* for the next guest */
} PpScore;

typedef struct
{
  int dish;          /* its index in the course, or -1 for a card that stays in the hand */
  const char *name;  /* translated */
  gboolean is_bonus; /* or else it is the dish's own flavour */
  PpGain gain;
  int amount;
  PpScore score; /* with it */
} PpTallyLine;

/* A score, line by line as it is reached. */
typedef struct
{
  PpTallyLine lines[PP_MAX_TALLY];
  guint n_lines;
} PpTally;

/* One of the rules that hold for every guest. */
const PpBonus *pp_course_rule_get (guint index);

/* Add the rules before the cards, since they may bend what a card is. */
void pp_sitting_add_rule (PpSitting *self, PpBonus rule);
void
pp_sitting_add_card (PpSitting *self, PpServing serving, const PpDiner *diner, PpSeason season);

guint pp_sitting_get_longest_course (const PpSitting *self);

/* @tally: (nullable) (out) */
PpScore pp_sitting_score (const PpSitting *self, const PpCourse *course, PpTally *tally);

gint64 pp_score_get_total (PpScore self);

/* Returns: the index of @place, or -1 */
int pp_course_find (const PpCourse *self, guint place);
void pp_course_insert (PpCourse *self, guint index, guint place);
void pp_course_remove (PpCourse *self, guint index);

G_END_DECLS
