/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

#define PP_WORLD_EDITOR_MAX_STEPS 500

typedef enum
{
  PP_TOOL_PAINT,
  PP_TOOL_PLACE,
  PP_TOOL_ERASE,
  PP_TOOL_RAISE,
  PP_TOOL_LOWER,
  PP_TOOL_TURN,
} PpToolAction;

typedef struct
{
  PpToolAction action;
  PpTerrain terrain; /* to paint */
  PpKind kind;       /* to place; on its like it adds a floor */
  PpBuilding building;
  PpOre ore;
} PpTool;

/**
 * PpWorldEditor:
 *
 * A world and the history of its edits. A stroke touches each cell once and is undone as one step;
 * the last %PP_WORLD_EDITOR_MAX_STEPS are kept.
 */
typedef struct _PpWorldEditor PpWorldEditor;

/* Both work on a copy of @world. A locked editor refuses every edit. */
PpWorldEditor *pp_world_editor_new (const PpWorld *world);
PpWorldEditor *pp_world_editor_new_locked (const PpWorld *world);
void pp_world_editor_free (PpWorldEditor *self);

const PpWorld *pp_world_editor_get_world (const PpWorldEditor *self);
gboolean pp_world_editor_is_locked (const PpWorldEditor *self);

/* Adds to the stroke, or starts one. @side is the nearest edge. Returns: whether the world changed
 */
gboolean pp_world_editor_apply (PpWorldEditor *self, const PpTool *tool, int x, int z, PpSide side);
void pp_world_editor_end_stroke (PpWorldEditor *self);

gboolean pp_world_editor_can_undo (const PpWorldEditor *self);
gboolean pp_world_editor_can_redo (const PpWorldEditor *self);

/* These end the stroke. Returns: whether there was a step to take */
gboolean pp_world_editor_undo (PpWorldEditor *self);
gboolean pp_world_editor_redo (PpWorldEditor *self);

/* Uses @tool on a lone cell. Returns: whether it changed */
gboolean pp_tool_use (const PpTool *tool, PpCell *cell, PpSide side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpWorldEditor, pp_world_editor_free)

G_END_DECLS
