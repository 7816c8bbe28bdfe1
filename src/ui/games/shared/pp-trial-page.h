/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-game-rules.h"

G_BEGIN_DECLS

/* Returns: (nullable): the shared game that a page's name such as `try-cart-race` asks for */
const PpGameRules *pp_trial_page_find_game (const char *name);

/* A round for eight on the keys 1 to 8, with no lobby and no pay. */
AdwNavigationPage *pp_trial_page_new (const PpGameRules *game);

G_END_DECLS
