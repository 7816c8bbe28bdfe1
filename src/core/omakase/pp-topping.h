/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-serving.h"
#include "core/pp-season.h"

G_BEGIN_DECLS

/* What guests go by. Each topping is of one. */
typedef enum
{
  PP_FAMILY_WHITE,
  PP_FAMILY_SILVER,
  PP_FAMILY_RED,
  PP_FAMILY_PRAWN,
  PP_FAMILY_SHELLFISH,
  PP_FAMILY_ROE,
  PP_FAMILY_GARDEN,
  PP_FAMILY_COOKED,
} PpFamily;

#define PP_N_FAMILIES (PP_FAMILY_COOKED + 1)

#define PP_MAX_RICHNESS 5

typedef struct
{
  const char *id;
  PpFamily family;
  guint richness; /* from 1, the lightest */
  guint seasons;  /* a bit for each PpSeason in which it is at its best */
} PpTopping;

/* @topping is the number of a dish at the bar. */
const PpTopping *pp_topping_get (guint topping);

/* What it brings to a course before any bonus. */
int pp_serving_get_flavour (const PpServing *serving);

/* These are translated. */
const char *pp_family_get_label (PpFamily family);
const char *pp_season_get_label (PpSeason season);

guint32 pp_family_get_color (PpFamily family);

/* @day is as pp_day_of() numbers it. */
PpSeason pp_season_of_day (gint64 day);

G_END_DECLS
