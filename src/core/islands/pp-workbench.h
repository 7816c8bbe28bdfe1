/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-stroke.h"
#include "core/islands/pp-world-editor.h"

G_BEGIN_DECLS

/* What the next press, or the end of this one, is for. */
typedef enum
{
  PP_TASK_NONE,
  PP_TASK_DRAW,
  PP_TASK_SELECT,
  PP_TASK_MOVE,
  PP_TASK_PASTE,
  PP_TASK_CONFIRM, /* a press that had no ghost before it would have replaced something precious */
} PpTask;

/**
 * PpWorkbench:
 *
 * Turns presses on a world into edits of one step each. What has two ends is drawn by a drag or by
 * two presses, so that no key need be held.
 */
typedef struct
{
  PpWorldEditor *editor;
  PpTask task;
  gboolean is_pressed;
  gboolean has_selection;
  PpArea selection;
  GArray *changes; /* of PpCell: the edits since the caller last emptied it */

  /*< private >*/
  PpStroke stroke;
  gboolean is_aimed;
  gboolean ends_on_release;
  PpWorld *clip; /* while pasting */
} PpWorkbench;

/* It works on a copy of @world. */
PpWorkbench *pp_workbench_new (const PpWorld *world, guint64 seed);
void pp_workbench_free (PpWorkbench *self);

void pp_workbench_set_tool (PpWorkbench *self, const PpTool *tool, PpShape shape);

/* Follows the cursor, pressed or not. @side is the nearest edge. */
void pp_workbench_aim (PpWorkbench *self, PpPlace place, PpSide side);
void pp_workbench_look_away (PpWorkbench *self);

void pp_workbench_press (PpWorkbench *self, PpPlace place, PpSide side);
void pp_workbench_release (PpWorkbench *self);

/* Whether a task is under way that has changed nothing yet. */
gboolean pp_workbench_is_pending (const PpWorkbench *self);

/* Drops the task, or else the selection. Returns: whether there was either */
gboolean pp_workbench_cancel (PpWorkbench *self);

/* Returns: (transfer full) (element-type PpCell): what a click would make of the world */
GArray *pp_workbench_preview (const PpWorkbench *self);

/* Returns: whether anything is, or is about to be, selected, and then in @area where */
gboolean pp_workbench_get_marquee (const PpWorkbench *self, PpArea *area);

/* These two need a selection. */
PpWorld *pp_workbench_copy (const PpWorkbench *self);
void pp_workbench_delete (PpWorkbench *self);

/* A copy of @clip follows the cursor until a click lays it down. */
void pp_workbench_paste (PpWorkbench *self, const PpWorld *clip);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpWorkbench, pp_workbench_free)

G_END_DECLS
