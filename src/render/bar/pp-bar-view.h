/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-bar.h"
#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* One moment of the bar, as it is to be shown. */
typedef struct
{
  const PpBar *bar;
  double fraction;                   /* of the next tick */
  const PpCard *cards[PP_BAR_SEATS]; /* of the named guests */
  gboolean debuts[PP_BAR_SEATS];
  gboolean tapped[PP_BAR_SEATS]; /* hurried a moment ago */
  gboolean calm;                 /* for reduced motion */
  gboolean shows_keys;
} PpBarView;

G_END_DECLS
