/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../island-sketch.h"
#include "core/islands/pp-ways.h"

static const PpTool water = { PP_TOOL_PAINT, PP_TERRAIN_WATER };
static const PpTool house = { PP_TOOL_PLACE, .kind = PP_KIND_HOUSE };
static const PpTool fence = { PP_TOOL_PLACE, .kind = PP_KIND_FENCE };
static const PpTool eraser = { PP_TOOL_ERASE };

static PpWorkbench *
new_bench (void)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);

  return pp_workbench_new (world, 1);
}

static PpCell
cell_at (PpWorkbench *bench, int x)
{
  return pp_world_get (pp_world_editor_get_world (bench->editor), x, 0);
}

/* Returns: how many cells changed */
static guint
drag (PpWorkbench *bench, const PpTool *tool, PpShape shape, PpPlace from, PpPlace to, PpSide side)
{
  g_array_set_size (bench->changes, 0);
  pp_workbench_set_tool (bench, tool, shape);
  pp_workbench_aim (bench, from, side);
  pp_workbench_press (bench, from, side);
  for (PpPlace at = from; pp_place_step_along (&at, from, to);)
    pp_workbench_aim (bench, at, side);
  pp_workbench_release (bench);

  return bench->changes->len;
}

static gboolean
click (PpWorkbench *bench, const PpTool *tool, int x, PpSide side)
{
  return drag (bench, tool, PP_SHAPE_BRUSH, (PpPlace){ x, 0 }, (PpPlace){ x, 0 }, side) > 0;
}

static void
test_stroke (void)
{
  g_autoptr (PpWorkbench) bench = new_bench ();

  pp_workbench_set_tool (bench, &house, PP_SHAPE_BRUSH);
  pp_workbench_press (bench, (PpPlace){ 0, 0 }, PP_SIDE_NORTH);
  for (int i = 0; i < 6; i++)
    pp_workbench_aim (bench, (PpPlace){ i % 3, 0 }, PP_SIDE_NORTH);
  g_assert_cmpuint (bench->changes->len, ==, 3);
  pp_workbench_release (bench);
  g_assert_true (pp_world_editor_undo (bench->editor));
  g_assert_false (pp_world_editor_can_undo (bench->editor));
  for (int x = 0; x < 3; x++)
    g_assert_cmpint (cell_at (bench, x).kind, ==, PP_KIND_NONE);

  /* A stroke that changes nothing is no step, and spares what can be redone. */
  g_assert_false (click (bench, &eraser, 0, PP_SIDE_NORTH));
  g_assert_false (click (bench, &water, 8, PP_SIDE_NORTH));
  g_assert_true (pp_world_editor_redo (bench->editor));
  for (int x = 0; x < 3; x++)
    g_assert_cmpint (cell_at (bench, x).kind, ==, PP_KIND_HOUSE);

  pp_world_editor_undo (bench->editor);
  click (bench, &water, 0, PP_SIDE_NORTH);
  g_assert_false (pp_world_editor_redo (bench->editor));
  g_assert_cmpint (cell_at (bench, 0).terrain, ==, PP_TERRAIN_WATER);
}

static void
test_stack (void)
{
  g_autoptr (PpWorkbench) bench = new_bench ();
  PpTool tower = { PP_TOOL_PLACE, .kind = PP_KIND_HOUSE, .building = PP_BUILDING_TOWER };

  for (guint i = 1; i <= PP_WORLD_MAX_FLOORS + 1; i++)
    {
      g_assert_cmpint (click (bench, &house, 0, PP_SIDE_NORTH), ==, i <= PP_WORLD_MAX_FLOORS);
      g_assert_cmpint (click (bench, &(PpTool){ PP_TOOL_RAISE }, 0, PP_SIDE_NORTH), ==,
                       i < PP_WORLD_MAX_FLOORS);
    }
  g_assert_cmpuint (cell_at (bench, 0).floors, ==, PP_WORLD_MAX_FLOORS);

  click (bench, &tower, 0, PP_SIDE_NORTH);
  click (bench, &(PpTool){ PP_TOOL_LOWER }, 0, PP_SIDE_NORTH);
  click (bench, &(PpTool){ PP_TOOL_TURN }, 0, PP_SIDE_NORTH);
  g_assert_cmpint (cell_at (bench, 0).building, ==, PP_BUILDING_TOWER);
  g_assert_cmpuint (cell_at (bench, 0).floors, ==, 1);
  g_assert_cmpuint (cell_at (bench, 0).terrain_floors, ==, PP_WORLD_MAX_FLOORS - 1);
  g_assert_cmpfloat_with_epsilon (cell_at (bench, 0).rotation, G_PI_2, 1e-9);
  g_assert_false (click (bench, &(PpTool){ PP_TOOL_LOWER }, 1, PP_SIDE_NORTH));
}

static void
test_fences (void)
{
  g_autoptr (PpWorkbench) bench = new_bench ();

  click (bench, &fence, 0, PP_SIDE_EAST);
  click (bench, &fence, 0, PP_SIDE_WEST);
  click (bench, &house, 0, PP_SIDE_NORTH);
  g_assert_cmpuint (cell_at (bench, 0).extra_fences, ==, 1U << PP_SIDE_EAST | 1U << PP_SIDE_WEST);

  click (bench, &eraser, 0, PP_SIDE_EAST);
  g_assert_cmpint (cell_at (bench, 0).kind, ==, PP_KIND_HOUSE);
  click (bench, &eraser, 0, PP_SIDE_EAST);
  g_assert_cmpint (cell_at (bench, 0).kind, ==, PP_KIND_NONE);
  g_assert_cmpuint (cell_at (bench, 0).extra_fences, ==, 1U << PP_SIDE_WEST);
  click (bench, &eraser, 0, PP_SIDE_EAST);
  g_assert_cmpuint (cell_at (bench, 0).extra_fences, ==, 0);
}

static void
test_foreign_cell (void)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  g_autoptr (PpWorkbench) bench = NULL;
  PpCell relic = pp_cell_blank (-5, 0);

  relic.kind = PP_KIND_OTHER;
  relic.other_kind = "relic";
  pp_world_set (world, &relic);
  bench = pp_workbench_new (world, 1);

  g_assert_true (click (bench, &eraser, -5, PP_SIDE_NORTH));
  g_assert_null (cell_at (bench, -5).other_kind);
  g_assert_cmpint (pp_world_get (world, -5, 0).kind, ==, PP_KIND_OTHER);
  pp_world_editor_undo (bench->editor);
  g_assert_cmpstr (cell_at (bench, -5).other_kind, ==, "relic");
}

static void
test_history_limit (void)
{
  g_autoptr (PpWorkbench) bench = new_bench ();
  guint steps = 0;

  for (guint i = 0; i <= PP_WORLD_EDITOR_MAX_STEPS; i++)
    click (bench, i % 2 == 0 ? &house : &eraser, 0, PP_SIDE_NORTH);
  while (pp_world_editor_undo (bench->editor))
    steps++;

  g_assert_cmpuint (steps, ==, PP_WORLD_EDITOR_MAX_STEPS);
  g_assert_cmpint (cell_at (bench, 0).kind, ==, PP_KIND_HOUSE);
}

static void
test_shapes (void)
{
  static const PpTool sheep = { PP_TOOL_PLACE, .kind = PP_KIND_SHEEP };
  g_autoptr (PpWorkbench) bench = new_bench ();
  PpPlace corner = { 0, 0 }, across = { 3, 2 }, far = { 7, 7 };
  guint scattered;

  g_assert_cmpuint (drag (bench, &water, PP_SHAPE_RECTANGLE, across, corner, 0), ==, 12);
  g_assert_cmpuint (drag (bench, &sheep, PP_SHAPE_RECTANGLE, corner, across, 0), ==, 0);
  g_assert_cmpuint (drag (bench, &eraser, PP_SHAPE_FILL, corner, corner, 0), ==, 12);
  g_assert_cmpint (cell_at (bench, 0).terrain, ==, PP_TERRAIN_GRASS);

  /* A wall is hollow, no taller where another meets it, and taller when it is drawn again. */
  g_assert_cmpuint (drag (bench, &house, PP_SHAPE_RECTANGLE, corner, across, 0), ==, 10);
  g_assert_cmpuint (drag (bench, &house, PP_SHAPE_LINE, (PpPlace){ 3, 0 }, (PpPlace){ 5, 0 }, 0),
                    ==, 2);
  g_assert_cmpuint (drag (bench, &house, PP_SHAPE_LINE, (PpPlace){ 4, 0 }, (PpPlace){ 5, 0 }, 0),
                    ==, 2);
  g_assert_cmpuint (cell_at (bench, 3).floors, ==, 1);
  g_assert_cmpuint (cell_at (bench, 4).floors, ==, 2);
  g_assert_cmpuint (drag (bench, &sheep, PP_SHAPE_FILL, (PpPlace){ 1, 1 }, (PpPlace){ 1, 1 }, 0),
                    ==, 2);

  g_assert_cmpuint (
      drag (bench, &fence, PP_SHAPE_RECTANGLE, (PpPlace){ 6, 0 }, (PpPlace){ 7, 1 }, 0), ==, 4);
  g_assert_cmpuint (
      pp_cell_get_fences (pp_world_find (pp_world_editor_get_world (bench->editor), 7, 0)), ==,
      1U << PP_SIDE_NORTH | 1U << PP_SIDE_EAST);

  scattered = drag (bench, &sheep, PP_SHAPE_SCATTER, (PpPlace){ 0, 7 }, far, 0);
  g_assert_cmpuint (scattered, >, 3);
  g_assert_cmpuint (scattered, <, 18);
}

static void
test_spares_buildings (void)
{
  static const PpTool lamp = { PP_TOOL_PLACE, .kind = PP_KIND_LAMP_POST };
  g_autoptr (PpWorkbench) bench = new_bench ();

  click (bench, &house, 1, PP_SIDE_NORTH);
  for (PpShape shape = 0; shape < PP_N_SHAPES; shape++)
    {
      drag (bench, &lamp, shape, (PpPlace){ 0, 0 }, (PpPlace){ 2, 0 }, PP_SIDE_NORTH);
      g_assert_cmpint (cell_at (bench, 1).kind, ==, PP_KIND_HOUSE);
    }

  /* With no ghost before it, the first press only shows one. */
  pp_workbench_set_tool (bench, &lamp, PP_SHAPE_BRUSH);
  for (guint i = 0; i < 2; i++)
    {
      g_assert_cmpint (cell_at (bench, 1).kind, ==, PP_KIND_HOUSE);
      pp_workbench_look_away (bench);
      pp_workbench_press (bench, (PpPlace){ 1, 0 }, PP_SIDE_NORTH);
      pp_workbench_release (bench);
    }
  g_assert_cmpint (cell_at (bench, 1).kind, ==, PP_KIND_LAMP_POST);
}

static void
test_ghost_is_the_edit (void)
{
  g_autoptr (PpWorkbench) bench = new_bench ();
  PpRandom random = pp_random_from_seed (3);
  guint n_changes = 0;

  for (guint i = 0; i < 400; i++)
    {
      PpPlace place = island_pick_place (pp_world_editor_get_world (bench->editor), &random);
      g_autoptr (GArray) ghost = NULL;

      island_work_at_random (bench, &random);
      g_array_set_size (bench->changes, 0);
      pp_workbench_aim (bench, place, PP_SIDE_EAST);
      ghost = pp_workbench_preview (bench);
      do
        {
          pp_workbench_press (bench, place, PP_SIDE_EAST);
          pp_workbench_release (bench);
        }
      while (bench->task != PP_TASK_NONE);

      g_assert_cmpuint (bench->changes->len, ==, ghost->len);
      for (guint j = 0; j < ghost->len; j++)
        {
          const PpCell *shown = &g_array_index (ghost, PpCell, j);

          g_assert_true (
              pp_cell_looks_like (shown, pp_world_find (pp_world_editor_get_world (bench->editor),
                                                        shown->x, shown->z)));
        }
      n_changes += ghost->len;
    }
  g_assert_cmpuint (n_changes, >, 200);
}

static void
test_resize (void)
{
  g_autoptr (PpWorkbench) bench = new_bench ();
  const PpWorld *world = pp_world_editor_get_world (bench->editor);

  drag (bench, &house, PP_SHAPE_LINE, (PpPlace){ 0, 3 }, (PpPlace){ 7, 3 }, 0);
  g_assert_cmpuint (pp_world_editor_resize (bench->editor, 12), ==, 0);
  g_assert_cmpint (pp_world_get (world, 9, 5).kind, ==, PP_KIND_HOUSE);
  g_assert_cmpuint (pp_world_editor_resize (bench->editor, 4), ==, 4);
  g_assert_cmpuint (pp_world_count_cells (world), ==, 4);

  pp_world_editor_undo (bench->editor);
  g_assert_cmpuint (world->size, ==, 12);
  g_assert_cmpuint (pp_world_count_cells (world), ==, 8);
}

/* The way climbs, crosses a bridge and passes a gate, and they get to both of its ends. */
static void
test_villagers (void)
{
  g_autoptr (PpWorld) world = island_sketch_read ("C . . . /=f. . . /~b~ ~ ~ /= = = =H/");
  g_autoptr (PpWorld) sea = island_sketch_read ("~ /");
  PpVillager villagers[8];
  guint n_villagers = pp_villagers_settle (villagers, G_N_ELEMENTS (villagers), world, 1);
  guint visited = 0;

  g_assert_cmpuint (n_villagers, ==, 2);
  for (guint i = 0; i < 400; i++)
    {
      pp_villager_walk (&villagers[0], world, 1);
      visited |= 1U << (villagers[0].to.z * 4 + villagers[0].to.x);
    }
  g_assert_cmphex (visited, ==, 0x7111);
  g_assert_cmpuint (pp_villagers_settle (villagers, 1, sea, 1), ==, 0);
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
  g_test_add_func ("/world-editor/shapes", test_shapes);
  g_test_add_func ("/world-editor/spares-buildings", test_spares_buildings);
  g_test_add_func ("/world-editor/ghost-is-the-edit", test_ghost_is_the_edit);
  g_test_add_func ("/world-editor/resize", test_resize);
  g_test_add_func ("/world-editor/villagers", test_villagers);

  return g_test_run ();
}
