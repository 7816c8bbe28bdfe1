/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-night.h"

G_BEGIN_DECLS

#define PP_DAILY_NIGHT_LEVEL 1

/* What one player has made of omakase. It is a plain value. */
typedef struct
{
  gint64 levels_won; /* so many, from the first */
  gint64 best_course;
  gint64 day; /* of the shared night that they last played, and their best in it */
  gint64 day_pleased;
  gint64 day_total;
  PpNight night;
  gint64 night_tickets; /* what that has paid */
  gint64 night_packs;
} PpCareer;

G_END_DECLS
