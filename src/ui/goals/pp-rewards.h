/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): a label for pp_rewards_collect(), if any reward waits */
char *pp_rewards_dup_label (void);

/* Collects every goal and stamp that the active player has done, and says what they paid. */
void pp_rewards_collect (void);

G_END_DECLS
