/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-bonus.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

#define PP_N_DINERS 6
#define PP_CRITIC (PP_N_DINERS - 1)
#define PP_N_LEVELS 6

/* A guest at omakase. */
typedef struct
{
  guint32 look;        /* random, for whoever draws them */
  guint loves;         /* a bit for each PpFamily */
  guint dislikes;      /* likewise */
  const PpBonus *rule; /* nullable: their quirk or, for the critic, what hurts */
  gint64 target;
} PpDiner;

/* How hard a night is. The first teaches, and each opens once the one before is won. */
typedef struct
{
  const char *name; /* untranslated */
  gint64 first_target;
  gint64 last_target;
  int tickets; /* for the first guest; the second pays twice that, and so on */
} PpLevel;

const PpLevel *pp_level_get (guint level);

/* What the first @n_pleased guests of @level pay together. */
gint64 pp_level_count_tickets (guint level, guint n_pleased);

/* The guests of the first level love only what is of @families. */
void pp_diners_invite (PpDiner diners[PP_N_DINERS], guint level, guint families, PpRandom *random);

G_END_DECLS
