/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/worlds/pp-drafts.h"

G_BEGIN_DECLS

/* One of My Worlds, to open, rename, export or delete. */
#define PP_TYPE_DRAFT_TILE (pp_draft_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpDraftTile, pp_draft_tile, PP, DRAFT_TILE, AdwBin)

void pp_draft_tile_set_draft (PpDraftTile *self, const PpDraft *draft);

G_END_DECLS
