/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* Saves "Crowd", a set of commons and rares named "Zoë 0", "Zoë 1" and so on, of which the active
 * player owns one each of the first @owned. Returns: (transfer none) */
PpCardSet *fixture_add_crowd (guint size, guint owned);

void fixture_give_pearls (PpCardSet *set, gint64 pearls);
void fixture_show_book (PpCardSet *set);

G_END_DECLS
