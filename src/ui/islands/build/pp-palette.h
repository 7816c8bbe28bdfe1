/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/islands/pp-world-editor.h"

G_BEGIN_DECLS

/* The builder's tools. With the property `compact` its pictures are one row that scrolls. */
#define PP_TYPE_PALETTE (pp_palette_get_type ())
G_DECLARE_FINAL_TYPE (PpPalette, pp_palette, PP, PALETTE, AdwBin)

const PpTool *pp_palette_get_tool (PpPalette *self);

G_END_DECLS
