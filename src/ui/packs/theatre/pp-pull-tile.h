/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/reveal/pp-haul.h"

G_BEGIN_DECLS

/* A card of the summary with its tags. */
#define PP_TYPE_PULL_TILE (pp_pull_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpPullTile, pp_pull_tile, PP, PULL_TILE, GtkButton)

/* The room for its notes joins @feet, so that cards side by side are equally large. */
GtkWidget *pp_pull_tile_new (const PpHighlight *pull, GtkSizeGroup *feet);

/* Returns: (nullable): what is new about @pull, in capitals */
const char *pp_pull_get_tag (const PpHighlight *pull);

/* Returns: (transfer full): what a screen reader says of @pull */
char *pp_pull_describe (const PpHighlight *pull);

G_END_DECLS
