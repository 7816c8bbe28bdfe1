/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"
#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A sealed pack, as large as fits in its allocation. */
#define PP_TYPE_PACK_VIEW (pp_pack_view_get_type ())
G_DECLARE_FINAL_TYPE (PpPackView, pp_pack_view, PP, PACK_VIEW, PpStill)

void pp_pack_view_set_pack (PpPackView *self, PpPack pack, PpCardSet *set);

G_END_DECLS
