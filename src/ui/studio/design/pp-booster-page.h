/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/studio/design/pp-design-page.h"

G_BEGIN_DECLS

#define PP_TYPE_BOOSTER_PAGE (pp_booster_page_get_type ())
G_DECLARE_FINAL_TYPE (PpBoosterPage, pp_booster_page, PP, BOOSTER_PAGE, PpDesignPage)

G_END_DECLS
