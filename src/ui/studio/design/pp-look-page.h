/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/studio/design/pp-design-page.h"

G_BEGIN_DECLS

#define PP_TYPE_LOOK_PAGE (pp_look_page_get_type ())
G_DECLARE_FINAL_TYPE (PpLookPage, pp_look_page, PP, LOOK_PAGE, PpDesignPage)

G_END_DECLS
