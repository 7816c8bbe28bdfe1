/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"
#include "io/pp-json.h"

G_BEGIN_DECLS

/* Reads a cell in either form. It has no source, and its other kind is borrowed from @json. */
PpCell pp_cell_json_read (const PpJson *json);

/* Returns: (transfer full): the cell's source, changed only where the cell differs from it */
JsonNode *pp_cell_json_build (const PpCell *cell);

/* As pp_json_int(), but `2.0` will do for 2. */
int pp_cell_json_read_whole (const PpJson *json, int min, int max);

G_END_DECLS
