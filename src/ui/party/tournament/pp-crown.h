/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* The winner's crown, stretched to its allocation. */
#define PP_TYPE_CROWN (pp_crown_get_type ())
G_DECLARE_FINAL_TYPE (PpCrown, pp_crown, PP, CROWN, PpStill)

G_END_DECLS
