/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

typedef enum
{
  PP_TOOL_PAINT,
  PP_TOOL_PLACE,
  PP_TOOL_ERASE,
  PP_TOOL_RAISE,
  PP_TOOL_LOWER,
  PP_TOOL_TURN,
  PP_TOOL_SELECT, /* does nothing to a lone cell */
} PpToolAction;

typedef struct
{
  PpToolAction action;
  PpTerrain terrain; /* to paint */
  PpKind kind;       /* to place; on its like it changes the colour, or else adds a floor */
  PpBuilding building;
  PpOre ore;
  guint32 color; /* as a cell's */
} PpTool;

/* @side is the nearest edge. Returns: whether @cell changed */
gboolean pp_tool_use (const PpTool *tool, PpCell *cell, PpSide side);

/* Whether @cell holds what @tool places, in any colour. */
gboolean pp_tool_matches (const PpTool *tool, const PpCell *cell);

/* Whether something that stood on @before has given way to something else. */
gboolean pp_cell_is_replaced (const PpCell *before, const PpCell *after);

/* Whether what stands there is too much work to lose by a slip. */
gboolean pp_cell_is_precious (const PpCell *cell);

G_END_DECLS
