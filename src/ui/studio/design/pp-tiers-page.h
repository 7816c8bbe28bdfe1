/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/studio/design/pp-design-page.h"

G_BEGIN_DECLS

#define PP_TYPE_TIERS_PAGE (pp_tiers_page_get_type ())
G_DECLARE_FINAL_TYPE (PpTiersPage, pp_tiers_page, PP, TIERS_PAGE, PpDesignPage)

/* Returns: whether a tier is being edited. The page emits `tier-entered` when that changes. */
gboolean pp_tiers_page_get_tier (PpTiersPage *self, PpRarity *tier);

G_END_DECLS
