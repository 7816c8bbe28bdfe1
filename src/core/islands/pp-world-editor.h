/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

#define PP_WORLD_EDITOR_MAX_STEPS 500

/**
 * PpWorldEditor:
 *
 * A world and the history of its edits. A stroke touches each cell once and is undone as one step;
 * the last %PP_WORLD_EDITOR_MAX_STEPS are kept.
 */
typedef struct _PpWorldEditor PpWorldEditor;

/* It works on a copy of @world. */
PpWorldEditor *pp_world_editor_new (const PpWorld *world);
void pp_world_editor_free (PpWorldEditor *self);

const PpWorld *pp_world_editor_get_world (const PpWorldEditor *self);

/* Adds to the stroke, or starts one. Returns: whether the world changed */
gboolean pp_world_editor_set (PpWorldEditor *self, const PpCell *cell);
void pp_world_editor_end_stroke (PpWorldEditor *self);

/* Grows or crops the grid about its middle, as one step. Cells that lay off it stay where they are.
 *
 * Returns: how many things that stood on it were cut off */
guint pp_world_editor_resize (PpWorldEditor *self, guint size);

gboolean pp_world_editor_can_undo (const PpWorldEditor *self);
gboolean pp_world_editor_can_redo (const PpWorldEditor *self);

/* These end the stroke. Returns: whether there was a step to take */
gboolean pp_world_editor_undo (PpWorldEditor *self);
gboolean pp_world_editor_redo (PpWorldEditor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpWorldEditor, pp_world_editor_free)

G_END_DECLS
