/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/islands/pp-island.h"

G_BEGIN_DECLS

/* Tinyverse: the island pack, the player's islands, and everyone's latest. */
#define PP_TYPE_HUB_PAGE (pp_hub_page_get_type ())
G_DECLARE_FINAL_TYPE (PpHubPage, pp_hub_page, PP, HUB_PAGE, AdwNavigationPage)

G_END_DECLS
