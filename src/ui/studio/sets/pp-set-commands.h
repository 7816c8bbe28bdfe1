/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* What can be done to a whole set. Each asks first where it needs to, over the window. */

void pp_set_command_edit (PpCardSet *set);
void pp_set_command_duplicate (PpCardSet *set);
void pp_set_command_share (PpCardSet *set);
void pp_set_command_delete (PpCardSet *set);

/* Erases the cards that were taken out of @set, or deleted with it, and are still owned. */
void pp_set_command_erase_retired (PpCardSet *set);

G_END_DECLS
