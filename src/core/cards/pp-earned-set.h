/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

gboolean pp_card_set_is_earned (PpCardSet *set);

/* Fails for an earned set, with the reason that a player is given. */
gboolean pp_card_set_check_sold (PpCardSet *set, GError **error);

G_END_DECLS
