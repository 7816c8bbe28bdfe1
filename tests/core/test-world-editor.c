/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-world-editor.h"

static const PpTool water = { PP_TOOL_PAINT, PP_TERRAIN_WATER };
static const PpTool house = { PP_TOOL_PLACE, .kind = PP_KIND_HOUSE };
static const PpTool fence = { PP_TOOL_PLACE, .kind = PP_KIND_FENCE };
static const PpTool eraser = { PP_TOOL_ERASE };

static PpWorldEditor *
new_editor (void)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);

  return pp_world_editor_new (world);
}

static PpCell
cell_at (PpWorldEditor *editor, int x)
{
  return pp_world_get (pp_world_editor_get_world (editor), x, 0);
}

static gboolean
click (PpWorldEditor *editor, const PpTool *tool, int x, PpSide side)
{
  gboolean changed = pp_world_editor_apply (editor, tool, x, 0, side);

  pp_world_editor_end_stroke (editor);
  return changed;
}

static void
test_stroke (void)
{
  g_autoptr (PpWorldEditor) editor = new_editor ();

  for (int i = 0; i < 6; i++)
    g_assert_cmpint (pp_world_editor_apply (editor, &house, i % 3, 0, PP_SIDE_NORTH), ==, i < 3);
  g_assert_true (pp_world_editor_undo (editor));
  g_assert_false (pp_world_editor_can_undo (editor));
  for (int x = 0; x < 3; x++)
    g_assert_cmpint (cell_at (editor, x).kind, ==, PP_KIND_NONE);

  /* A stroke that changes nothing is no step, and spares what can be redone. */
  g_assert_false (click (editor, &eraser, 0, PP_SIDE_NORTH));
  g_assert_false (click (editor, &water, 8, PP_SIDE_NORTH));
  g_assert_true (pp_world_editor_redo (editor));
  for (int x = 0; x < 3; x++)
    g_assert_cmpint (cell_at (editor, x).kind, ==, PP_KIND_HOUSE);

  pp_world_editor_undo (editor);
  click (editor, &water, 0, PP_SIDE_NORTH);
  g_assert_false (pp_world_editor_redo (editor));
  g_assert_cmpint (cell_at (editor, 0).terrain, ==, PP_TERRAIN_WATER);
}

static void
test_stack (void)
{
  g_autoptr (PpWorldEditor) editor = new_editor ();
  PpTool tower = { PP_TOOL_PLACE, .kind = PP_KIND_HOUSE, .building = PP_BUILDING_TOWER };

  for (guint i = 1; i <= PP_WORLD_MAX_FLOORS + 1; i++)
    {
      g_assert_cmpint (click (editor, &house, 0, PP_SIDE_NORTH), ==, i <= PP_WORLD_MAX_FLOORS);
      g_assert_cmpint (click (editor, &(PpTool){ PP_TOOL_RAISE }, 0, PP_SIDE_NORTH), ==,
                       i < PP_WORLD_MAX_FLOORS);
    }
  g_assert_cmpuint (cell_at (editor, 0).floors, ==, PP_WORLD_MAX_FLOORS);

  click (editor, &tower, 0, PP_SIDE_NORTH);
  click (editor, &(PpTool){ PP_TOOL_LOWER }, 0, PP_SIDE_NORTH);
  click (editor, &(PpTool){ PP_TOOL_TURN }, 0, PP_SIDE_NORTH);
  g_assert_cmpint (cell_at (editor, 0).building, ==, PP_BUILDING_TOWER);
  g_assert_cmpuint (cell_at (editor, 0).floors, ==, 1);
  g_assert_cmpuint (cell_at (editor, 0).terrain_floors, ==, PP_WORLD_MAX_FLOORS - 1);
  g_assert_cmpfloat_with_epsilon (cell_at (editor, 0).rotation, G_PI_2, 1e-9);
  g_assert_false (click (editor, &(PpTool){ PP_TOOL_LOWER }, 1, PP_SIDE_NORTH));
}

static void
test_fences (void)
{
  g_autoptr (PpWorldEditor) editor = new_editor ();

  click (editor, &fence, 0, PP_SIDE_EAST);
  click (editor, &fence, 0, PP_SIDE_WEST);
  click (editor, &house, 0, PP_SIDE_NORTH);
  g_assert_cmpuint (cell_at (editor, 0).extra_fences, ==, 1U << PP_SIDE_EAST | 1U << PP_SIDE_WEST);

  click (editor, &eraser, 0, PP_SIDE_EAST);
  g_assert_cmpint (cell_at (editor, 0).kind, ==, PP_KIND_HOUSE);
  click (editor, &eraser, 0, PP_SIDE_EAST);
  g_assert_cmpint (cell_at (editor, 0).kind, ==, PP_KIND_NONE);
  g_assert_cmpuint (cell_at (editor, 0).extra_fences, ==, 1U << PP_SIDE_WEST);
  click (editor, &eraser, 0, PP_SIDE_EAST);
  g_assert_cmpuint (cell_at (editor, 0).extra_fences, ==, 0);
}

static void
test_foreign_cell (void)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  g_autoptr (PpWorldEditor) editor = NULL;
  PpCell relic = pp_cell_blank (-5, 0);

  relic.kind = PP_KIND_OTHER;
  relic.other_kind = "relic";
  pp_world_set (world, &relic);
  editor = pp_world_editor_new (world);

  g_assert_true (click (editor, &eraser, -5, PP_SIDE_NORTH));
  g_assert_null (cell_at (editor, -5).other_kind);
  g_assert_cmpint (pp_world_get (world, -5, 0).kind, ==, PP_KIND_OTHER);
  pp_world_editor_undo (editor);
  g_assert_cmpstr (cell_at (editor, -5).other_kind, ==, "relic");
}

static void
test_history_limit (void)
{
  g_autoptr (PpWorldEditor) editor = new_editor ();
  guint steps = 0;

  for (guint i = 0; i <= PP_WORLD_EDITOR_MAX_STEPS; i++)
    click (editor, i % 2 == 0 ? &house : &eraser, 0, PP_SIDE_NORTH);
  while (pp_world_editor_undo (editor))
    steps++;

  g_assert_cmpuint (steps, ==, PP_WORLD_EDITOR_MAX_STEPS);
  g_assert_cmpint (cell_at (editor, 0).kind, ==, PP_KIND_HOUSE);
}

static void
test_locked (void)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  PpCell tree = { .kind = PP_KIND_TREE, .floors = 1, .terrain_floors = 2 };

  pp_world_set (world, &tree);
  for (PpToolAction action = PP_TOOL_PAINT; action <= PP_TOOL_TURN; action++)
    {
      g_autoptr (PpWorldEditor) locked = pp_world_editor_new_locked (world);
      g_autoptr (PpWorldEditor) unlocked = pp_world_editor_new (world);
      PpTool tool = { action, PP_TERRAIN_SAND, PP_KIND_COW };

      g_assert_true (click (unlocked, &tool, 0, PP_SIDE_NORTH));
      g_assert_false (click (locked, &tool, 0, PP_SIDE_NORTH));
      g_assert_false (pp_world_editor_undo (locked));
      g_assert_cmpint (cell_at (locked, 0).kind, ==, PP_KIND_TREE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/world-editor/stroke", test_stroke);
  g_test_add_func ("/world-editor/stack", test_stack);
  g_test_add_func ("/world-editor/fences", test_fences);
  g_test_add_func ("/world-editor/foreign-cell", test_foreign_cell);
  g_test_add_func ("/world-editor/history-limit", test_history_limit);
  g_test_add_func ("/world-editor/locked", test_locked);

  return g_test_run ();
}
