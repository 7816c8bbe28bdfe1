/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PP_SPRING,
  PP_SUMMER,
  PP_AUTUMN,
  PP_WINTER,
} PpSeason;

#define PP_N_SEASONS (PP_WINTER + 1)

G_END_DECLS
