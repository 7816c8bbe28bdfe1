/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../island-sketch.h"
#include "core/islands/pp-generator.h"
#include "core/islands/pp-yield.h"
#include "render/islands/pp-island-batches.h"
#include "render/islands/pp-island-iso.h"
#include "render/islands/pp-island-patches.h"
#include "render/islands/pp-joins.h"
#include "render/pp-paint.h"

#define SIZE 48
#define CLEARLY 24 /* of 255, in one channel */

static cairo_surface_t *
draw (const PpIslandMesh *mesh, const PpIsoView *view)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  g_autoptr (cairo_t) cr = cairo_create (picture);

  pp_island_iso_draw (cr, mesh, view, SIZE, SIZE);
  cairo_surface_flush (picture);

  return picture;
}

static guint32
pixel_at (cairo_surface_t *picture, double x, double y)
{
  return ((const guint32 *) cairo_image_surface_get_data (picture))[(int) y * SIZE + (int) x];
}

static guint
count_differences (cairo_surface_t *a, cairo_surface_t *b)
{
  const guint8 *one = cairo_image_surface_get_data (a);
  const guint8 *other = cairo_image_surface_get_data (b);
  guint count = 0;

  for (guint i = 0; i < SIZE * SIZE * 4; i += 4)
    count += ABS (one[i] - other[i]) > CLEARLY || ABS (one[i + 1] - other[i + 1]) > CLEARLY ||
             ABS (one[i + 2] - other[i + 2]) > CLEARLY;

  return count;
}

static void
add_picture (GPtrArray *pictures, PpCell cell)
{
  /* One view for all, so that framing alone makes no difference. */
  static const PpIsoView view = { G_PI / 4, 0.6, 0.6, { 0.5, 0.4, 0.5 }, 1 };
  g_autoptr (PpIslandMesh) mesh = NULL;

  cell.floors = cell.terrain_floors = 1;
  mesh = pp_island_mesh_new_for_cell (&cell);
  g_ptr_array_add (pictures, draw (mesh, &view));
}

static void
test_all_differ (void)
{
  g_autoptr (GPtrArray) pictures =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);

  for (guint i = 0; i < PP_N_TERRAINS; i++)
    add_picture (pictures, (PpCell){ .terrain = i });
  for (guint i = 1; i < PP_N_KINDS; i++)
    add_picture (pictures, (PpCell){ .kind = i });
  for (guint i = 1; i < PP_N_BUILDINGS; i++)
    add_picture (pictures, (PpCell){ .kind = PP_KIND_HOUSE, .building = i });
  for (guint i = 1; i < PP_N_SIDES; i++)
    add_picture (pictures, (PpCell){ .kind = PP_KIND_FENCE, .fence_side = i });
  for (guint i = 1; i < PP_N_ORES; i++)
    add_picture (pictures, (PpCell){ .kind = PP_KIND_ROCK, .ore = i });

  for (guint i = 0; i < pictures->len; i++)
    for (guint j = 0; j < i; j++)
      if (count_differences (pictures->pdata[i], pictures->pdata[j]) < 12)
        g_test_fail_printf ("Pictures %u and %u look alike", j, i);
}

static void
assert_floors_rise (PpCell cell)
{
  double last = 0;

  cell.terrain_floors = 1;
  for (cell.floors = 1; cell.floors <= PP_WORLD_MAX_FLOORS; cell.floors++)
    {
      double top = pp_island_top_height (&cell);

      g_assert_cmpfloat (top, >, last);
      last = top;
    }
}

static void
test_floors (void)
{
  for (guint i = 1; i < PP_N_KINDS; i++)
    assert_floors_rise ((PpCell){ .kind = i });
  for (guint i = 1; i < PP_N_BUILDINGS; i++)
    assert_floors_rise ((PpCell){ .kind = PP_KIND_HOUSE, .building = i });
}

static gboolean
has_material (const PpIslandMesh *mesh, PpMaterial material, int x, int z)
{
  for (guint i = 0; i < mesh->vertices->len; i++)
    {
      const PpIslandVertex *vertex = &g_array_index (mesh->vertices, PpIslandVertex, i);

      if ((PpMaterial) vertex->material == material && (int) vertex->pivot[0] == x &&
          (int) vertex->pivot[2] == z)
        return TRUE;
    }

  return FALSE;
}

static void
test_fish (void)
{
  g_autoptr (PpWorld) world = pp_world_new (4, "pond");
  g_autoptr (PpIslandMesh) mesh = NULL;
  guint fish = 0;

  for (int i = 0; i < 16; i++)
    pp_world_set (world, &(PpCell){ i % 4, i / 4, PP_TERRAIN_WATER, 1, .floors = 1 });
  mesh = pp_island_mesh_new (world);

  for (int i = 0; i < 16; i++)
    {
      gboolean shown = has_material (mesh, PP_MATERIAL_SWIM, i % 4, i / 4);

      g_assert_cmpint (shown, ==, pp_world_has_fish (world, i % 4, i / 4));
      fish += shown;
    }
  g_assert_cmpuint (fish, >, 0);
}

/* Whether the deck of a bridge reaches its cell's north edge, with a path in that direction. */
static gboolean
bridge_leads_north (int dx, int dz)
{
  g_autoptr (PpWorld) world = pp_world_new (3, NULL);
  g_autoptr (PpIslandMesh) mesh = NULL;

  pp_world_set (world, &(PpCell){ 1, 1, PP_TERRAIN_WATER, 1, PP_KIND_BRIDGE, 1 });
  pp_world_set (world, &(PpCell){ 1 + dx, 1 + dz, PP_TERRAIN_PATH, 1, .floors = 1 });
  mesh = pp_island_mesh_new (world);

  for (guint i = 0; i < mesh->vertices->len; i++)
    {
      const float *at = g_array_index (mesh->vertices, PpIslandVertex, i).position;

      if (at[1] > 0.15 && at[2] < 1.05)
        return TRUE;
    }

  return FALSE;
}

static void
test_bridge (void)
{
  g_assert_true (bridge_leads_north (0, 1));
  g_assert_false (bridge_leads_north (1, 0));
}

static void
test_strays (void)
{
  g_autoptr (PpWorld) world = pp_world_new (2, NULL);
  g_autoptr (PpIslandMesh) plain = pp_island_mesh_new (world);
  g_autoptr (PpIslandMesh) strayed = NULL;
  g_autoptr (cairo_surface_t) before = draw (plain, NULL);
  g_autoptr (cairo_surface_t) after = NULL;

  pp_world_set (world, &(PpCell){ PP_WORLD_MAX_REACH, -PP_WORLD_MAX_REACH, .terrain_floors = 8,
                                  .floors = 1 });
  strayed = pp_island_mesh_new (world);
  after = draw (strayed, NULL);

  g_assert_cmpuint (strayed->vertices->len, >, plain->vertices->len);
  g_assert_cmpuint (count_differences (before, after), ==, 0);
  g_assert_cmphex (pixel_at (after, SIZE / 2.0, SIZE / 2.0) >> 24, ==, 0xff);
  g_assert_cmphex (pixel_at (after, 0, 0), ==, 0);
}

/* From any side, a cell is drawn where it is projected, and the ray from there finds it. By night
 * lava still shines, and grass does not. */
static void
test_views (void)
{
  static const double lava[3] = { 2.5, -0.1, 0.5 };
  static const double grass[3] = { 0.5, 0, 2.5 };
  g_autoptr (PpWorld) world = pp_world_new (3, NULL);
  g_autoptr (PpIslandMesh) mesh = NULL;

  pp_world_set (world, &(PpCell){ 2, 0, PP_TERRAIN_LAVA, 1, .floors = 1 });
  mesh = pp_island_mesh_new (world);

  for (guint i = 0; i < 8; i++)
    {
      PpIsoView view = { i * 0.8, 0.9, 0.22, { 1.5, 0, 1.5 }, i % 2 };
      g_autoptr (cairo_surface_t) picture = draw (mesh, &view);
      double x, y;

      pp_iso_view_project (&view, SIZE, SIZE, grass, &x, &y);
      g_assert_cmpint ((pixel_at (picture, x, y) >> 8 & 0xff) > 150, ==, view.daylight > 0);

      pp_iso_view_project (&view, SIZE, SIZE, lava, &x, &y);
      g_assert_cmpuint (pixel_at (picture, x, y) >> 16 & 0xff, >, 180);
    }
}

/* Each triangle of the mesh is the next one of some batch. */
static void
test_batches (void)
{
  g_autoptr (PpWorld) world = pp_world_new_default ();
  g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (world);
  g_autoptr (PpIslandBatches) batches = pp_island_batches_new (mesh);
  guint next[PP_N_BATCHES] = { 0 };

  for (guint i = 0; i < mesh->vertices->len; i++)
    {
      const PpIslandVertex *wanted = &g_array_index (mesh->vertices, PpIslandVertex, i);
      gboolean is_liquid =
          wanted->material == PP_MATERIAL_WATER || wanted->material == PP_MATERIAL_LAVA;
      PpBatch batch = is_liquid               ? PP_BATCH_LIQUID
                      : wanted->normal[1] < 0 ? PP_BATCH_UNDERSIDE
                                              : PP_BATCH_DRY;
      guint32 index = g_array_index (batches->indices[batch], guint32, next[batch]++);
      const PpIslandVertex *found = &g_array_index (batches->vertices, PpIslandVertex, index);

      g_assert_cmpmem (found->color, 4, wanted->color, 4);
      for (guint axis = 0; axis < 3; axis++)
        {
          g_assert_cmpfloat (found->position[axis], ==, wanted->position[axis]);
          g_assert_cmpfloat (found->normal[axis], ==, wanted->normal[axis]);
        }
    }

  for (guint i = 0; i < PP_N_BATCHES; i++)
    g_assert_cmpuint (next[i], ==, batches->indices[i]->len);
  g_assert_cmpuint (batches->vertices->len, <, mesh->vertices->len * 2 / 3);
}

/* The same for the same triangles, in any order. */
static guint64
sum_triangles (const PpIslandMesh *mesh)
{
  guint64 sum = 0;

  for (guint i = 0; i < mesh->vertices->len; i += 3)
    {
      g_autoptr (GBytes) triangle = g_bytes_new_static (
          &g_array_index (mesh->vertices, PpIslandVertex, i), 3 * sizeof (PpIslandVertex));

      sum += g_bytes_hash (triangle);
    }

  return sum;
}

/* What a drawer of patches holds, which builds again only those of a new edition. */
typedef struct
{
  PpIslandPatches *island;
  guint editions[PP_MAX_PATCHES];
  guint64 sums[PP_MAX_PATCHES];
} Drawer;

/* Returns: how many patches were rebuilt */
static guint
update_and_compare (Drawer *drawer, const PpWorld *world, PpIslandStyle style)
{
  g_autoptr (PpIslandMesh) afresh =
      pp_island_mesh_new_for_square (world, 0, 0, (int) world->size, style);
  guint rebuilt = 0;
  guint64 sum = 0;

  pp_island_patches_update (drawer->island, world, style.season);
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    {
      const PpIslandPatch *patch = &drawer->island->patches[i];

      if (patch->exists && patch->edition != drawer->editions[i])
        {
          g_autoptr (PpIslandMesh) mesh = pp_island_patches_build (drawer->island, i, style.detail);

          drawer->sums[i] = sum_triangles (mesh);
          drawer->editions[i] = patch->edition;
          rebuilt++;
        }
      sum += patch->exists ? drawer->sums[i] : 0;
    }
  g_assert_cmpuint (sum, ==, sum_triangles (afresh));

  return rebuilt;
}

static void
test_patches (void)
{
  g_autoptr (PpWorld) world = pp_world_new (18, NULL);
  g_autoptr (PpIslandPatches) island = pp_island_patches_new ();
  PpIslandStyle style = { PP_DETAIL_ROUGH, PP_SUMMER };
  Drawer drawer = { island };

  g_assert_cmpuint (update_and_compare (&drawer, world, style), ==, 9);
  g_assert_cmpuint (update_and_compare (&drawer, world, style), ==, 0);
  pp_world_set (world, &(PpCell){ 3, 3, PP_TERRAIN_SAND, 1, PP_KIND_TREE, 1 });
  g_assert_cmpuint (update_and_compare (&drawer, world, style), ==, 1);
  pp_world_set (world, &(PpCell){ 7, 8, PP_TERRAIN_LAVA, 1, PP_KIND_HOUSE, 1 });
  g_assert_cmpuint (update_and_compare (&drawer, world, style), ==, 4);
  pp_world_set (world, &(PpCell){ -1, 8, PP_TERRAIN_SNOW, 1, PP_KIND_TREE, 1 });
  g_assert_cmpuint (update_and_compare (&drawer, world, style), ==, 9);
  style.season = PP_WINTER;
  g_assert_cmpuint (update_and_compare (&drawer, world, style), ==, 9);
}

/* Random tools make a crowded world. Single cells then change at just the distance from the next
 * patch at which it is left alone. */
static void
test_edited_equals_fresh (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 600 : 6); seed++)
    {
      g_autoptr (PpWorld) bare = pp_world_new (12, NULL);
      g_autoptr (PpWorkbench) bench = pp_workbench_new (bare, seed);
      g_autoptr (PpIslandPatches) island = pp_island_patches_new ();
      const PpWorld *world = pp_world_editor_get_world (bench->editor);
      PpIslandStyle style = { seed % 6 == 0 ? PP_DETAIL_FINE : PP_DETAIL_PLAIN,
                              seed % PP_N_SEASONS };
      PpRandom random = pp_random_from_seed (seed);
      Drawer drawer = { island };

      for (guint i = 0; i < 30; i++)
        island_work_at_random (bench, &random);
      for (guint i = 0; i < 12; i++)
        {
          PpPlace from = island_pick_place (world, &random);
          PpCell cell = pp_world_get (world, from.x, from.z);

          cell.x = i % 2 == 0 ? 4 : 11;
          if (i % 4 == 3)
            island_work_at_random (bench, &random);
          else
            pp_world_editor_set (bench->editor, &cell);
          pp_world_editor_end_stroke (bench->editor);
          update_and_compare (&drawer, world, style);
        }
    }
}

/* Gateways too. */
static guint
count_doors (const char *sketch)
{
  g_autoptr (PpWorld) world = island_sketch_read (sketch);
  guint count = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);
      PpSide door;

      count += cell->kind == PP_KIND_HOUSE && pp_joins_find_door (world, cell, &door);
      count += pp_joins_has_gateway (world, cell, PP_SIDE_SOUTH) ||
               pp_joins_has_gateway (world, cell, PP_SIDE_EAST);
    }

  return count;
}

static void
test_doors (void)
{
  g_assert_cmpuint (count_doors (".T.T.T.T/"), ==, 1);
  g_assert_cmpuint (count_doors (".T.T/.T.T/"), ==, 1);
  g_assert_cmpuint (count_doors (".O.T.O/.T. .T/.O=T.O/"), ==, 1);
  g_assert_cmpuint (count_doors (".T.T.T.T.T/= = = = = /"), ==, 1);
  g_assert_cmpuint (count_doors (".H.H.H/"), ==, 3);
}

static void
test_animals_keep_dry (void)
{
  static const char *const sketches[] = { "~s. /. . /", "~s~ /~ ~ /" };

  for (guint i = 0; i < G_N_ELEMENTS (sketches); i++)
    {
      g_autoptr (PpWorld) world = island_sketch_read (sketches[i]);
      g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (world);
      gboolean has_bank = i == 0;
      float lowest = 1;

      for (guint j = 0; j < mesh->vertices->len; j++)
        if (g_array_index (mesh->vertices, PpIslandVertex, j).material == PP_MATERIAL_GRAZE)
          lowest = MIN (lowest, g_array_index (mesh->vertices, PpIslandVertex, j).position[1]);

      g_assert_cmpint (has_material (mesh, PP_MATERIAL_GRAZE, 0, 0), ==, !has_bank);
      g_assert_cmpfloat (lowest, >, pp_island_ground_height (pp_world_get_nth (world, 0)) + 0.05);
    }
}

/* Rounded corners leave no hole through which the sky shows. */
static void
test_ground_is_whole (void)
{
  static const PpIsoView view = { 0.4, 1.2, 0.34, { 4, 0, 4 }, 1 };
  PpRandom random = pp_random_from_seed (1);

  for (guint round = 0; round < 20; round++)
    {
      g_autoptr (PpWorld) world = pp_world_new (8, NULL);
      g_autoptr (PpIslandMesh) mesh = NULL;
      g_autoptr (cairo_surface_t) picture = NULL;

      for (int i = 0; i < 64; i++)
        {
          PpTerrain terrain = pp_random_below (&random, 4);

          pp_world_set (world, &(PpCell){ i % 8, i / 8, terrain, 1 + pp_random_below (&random, 4),
                                          .floors = 1 });
        }
      mesh =
          pp_island_mesh_new_for_square (world, 0, 0, 8, (PpIslandStyle){ round % 2, PP_SUMMER });
      for (guint i = 0; i < mesh->vertices->len; i++)
        if (g_array_index (mesh->vertices, PpIslandVertex, i).material == PP_MATERIAL_ROOT)
          memset (g_array_index (mesh->vertices, PpIslandVertex, i).position, 0,
                  3 * sizeof (float));
      picture = draw (mesh, &view);
      for (int i = 0; i < SIZE * SIZE; i++)
        g_assert_cmpuint (((const guint32 *) cairo_image_surface_get_data (picture))[i] >> 24, >,
                          0xd0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/island-models/all-differ", test_all_differ);
  g_test_add_func ("/island-models/floors", test_floors);
  g_test_add_func ("/island-models/fish", test_fish);
  g_test_add_func ("/island-models/bridge", test_bridge);
  g_test_add_func ("/island-models/strays", test_strays);
  g_test_add_func ("/island-models/views", test_views);
  g_test_add_func ("/island-models/batches", test_batches);
  g_test_add_func ("/island-models/patches", test_patches);
  g_test_add_func ("/island-models/edited-equals-fresh", test_edited_equals_fresh);
  g_test_add_func ("/island-models/doors", test_doors);
  g_test_add_func ("/island-models/animals-keep-dry", test_animals_keep_dry);
  g_test_add_func ("/island-models/ground-is-whole", test_ground_is_whole);

  return g_test_run ();
}
