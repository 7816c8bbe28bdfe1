/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* Called while the screen @name is up and laid out. It may resize the window and move the focus,
 * and must leave the screen as it is. */
typedef void (*TourLookFunc) (const char *name);

/* Goes from a new game through every page, dialog, round, reveal and tournament screen. It finds
 * its way by actions, types and template ids, so it works in any language and at any size. */
void tour_visit_all (TourLookFunc look);

G_END_DECLS
