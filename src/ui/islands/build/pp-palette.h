/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/islands/pp-stroke.h"

G_BEGIN_DECLS

/* The builder's tools. With the property `compact` its pictures are one row that scrolls. It
 * emits `changed` when another tool, shape or colour is chosen. */
#define PP_TYPE_PALETTE (pp_palette_get_type ())
G_DECLARE_FINAL_TYPE (PpPalette, pp_palette, PP, PALETTE, AdwBin)

PpTool pp_palette_get_tool (PpPalette *self);
PpShape pp_palette_get_shape (PpPalette *self);

void pp_palette_choose_select (PpPalette *self);

/* The translated name of what stands on @cell. */
const char *pp_palette_name_thing (const PpCell *cell);

/* Returns: (transfer full): what stands on @cell, and on what ground, for a screen reader */
char *pp_palette_describe_cell (const PpCell *cell);

G_END_DECLS
