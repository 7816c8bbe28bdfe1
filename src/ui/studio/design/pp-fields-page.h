/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/studio/design/pp-design-page.h"

G_BEGIN_DECLS

#define PP_TYPE_FIELDS_PAGE (pp_fields_page_get_type ())
G_DECLARE_FINAL_TYPE (PpFieldsPage, pp_fields_page, PP, FIELDS_PAGE, PpDesignPage)

G_END_DECLS
