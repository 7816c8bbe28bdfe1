/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include <glib/gstdio.h>

#include "../../island-sketch.h"
#include "../../play.h"
#include "../builder-hands.h"
#include "core/islands/pp-generator.h"
#include "driver.h"
#include "file-chooser.h"
#include "render/cards/pp-card-face.h"
#include "render/islands/pp-island-iso.h"
#include "render/pp-paint.h"
#include "ui/common/session/pp-shell.h"
#include "ui/islands/build/pp-world-page.h"

#define CARD_WIDTH 200
#define CARD_HEIGHT 280
#define TILE 400

static void
scene_build (void)
{
  static const char *const prompts[] = { "snow castle", "desert", "river farm" };

  pp_window_show_page (pp_shell_get_window (), "build");
  capture ("worlds-empty");
  driver_click ("Generate from prompt");
  driver_click ("volcano");
  driver_click ("castle");
  driver_expect_gone ("Pick a word*");
  capture ("world-prompt");
  driver_keys ("Escape");
  driver_click ("Create default");
  driver_click ("Town");
  driver_click ("Cottage");
  capture ("builder");
  pp_window_show_page (pp_shell_get_window (), "build");
  capture ("worlds-one");

  for (guint i = 0; i < G_N_ELEMENTS (prompts); i++)
    {
      g_autoptr (PpWorld) world = pp_generator_from_prompt (prompts[i]);

      g_free (pp_drafts_create (pp_current_drafts (), world));
    }
  pp_window_show_page (pp_shell_get_window (), "build");
  capture ("worlds");
}

static void
scene_visit (void)
{
  g_autoptr (PpIsland) island = pp_island_new (pp_generator_run ("postcard"), 0);

  pp_shell_push (pp_world_page_new_visit (island));
  capture ("visit-day");
  driver_click ("Show resources");
  driver_click ("Day or night");
  capture ("visit-night");
}

/* Buttons to choose first (nullable), and a drag. */
typedef struct
{
  const char *choices;
  int from_x, from_z, to_x, to_z;
} Move;

static void
build (const Move *moves, guint n_moves)
{
  PpRandom random = pp_random_from_seed (4);

  pp_opening_unref (play_buy_packs (pp_current_party (), pp_pack_standard (2),
                                    pp_current_party ()->sets->pdata[0], 20, &random, NULL));
  create_world ("12");
  for (const Move *move = moves; move < moves + n_moves; move++)
    {
      if (move->choices != NULL)
        choose (move->choices);
      drag_between (move->from_x, move->from_z, move->to_x, move->to_z);
    }
}

static void
choose_outlook (const char *menu, const char *item)
{
  driver_click ("Season, weather and more");
  driver_click (menu);
  driver_click (item);
}

static void
scene_harbour (void)
{
  static const Move moves[] = {
    { "Water, Rectangle", 0, 8, 11, 11 },
    { NULL, 5, 7, 8, 6 },
    { "Sand", 10, 7, 11, 9 },
    { "Path", 0, 5, 11, 4 },
    { "Line", 4, 5, 4, 7 },
    { NULL, 4, 7, 0, 7 },
    { NULL, 9, 5, 9, 7 },
    { NULL, 6, 4, 6, 1 },
    { NULL, 2, 1, 9, 1 },
    { "Raise, Rectangle", 11, 2, 0, 0 },
    { NULL, 11, 2, 0, 0 },
    { NULL, 11, 1, 0, 0 },
    { "Town, Manor, Line", 5, 0, 7, 0 },
    { "Cottage", 1, 0, 3, 0 },
    { "Watchtower, Brush", 9, 0, 9, 0 },
    { "House, Line", 1, 3, 5, 3 },
    { NULL, 2, 3, 4, 3 },
    { NULL, 7, 3, 10, 3 },
    { "Brush", 8, 3, 8, 3 },
    { "Colour, Blue, Line", 0, 6, 3, 6 },
    { NULL, 0, 8, 1, 8 },
    { "Colour, Natural colours, Bridge", 3, 8, 3, 9 },
    { NULL, 7, 6, 7, 7 },
    { "Lamp, Brush", 5, 5, 5, 5 },
    { NULL, 9, 7, 9, 7 },
    { "Nature, Tree", 10, 8, 10, 8 },
    { NULL, 11, 6, 11, 6 },
    { NULL, 10, 0, 11, 1 },
    { NULL, 0, 0, 0, 3 },
    { NULL, 4, 0, 4, 0 },
    { NULL, 8, 0, 8, 0 },
    { "Rock", 9, 11, 10, 11 },
    { "Flowers, Scatter", 3, 2, 10, 2 },
    { "Town, Tower, Brush", 11, 9, 11, 9 },
    { NULL, 11, 9, 11, 9 },
    { NULL, 11, 9, 11, 9 },
  };

  build (moves, G_N_ELEMENTS (moves));
  choose ("House");
  capture ("harbour");
  driver_click ("Play");
  capture ("harbour-play");
  choose_outlook ("Weather", "Rain");
  choose_outlook ("Season", "Autumn");
  capture_at ("harbour-rain", 1280, 720);
  choose_outlook ("Weather", "Mist");
  choose_outlook ("Season", "Spring");
  capture_at ("harbour-mist", 1280, 720);
  choose_outlook ("Weather", "Snow");
  choose_outlook ("Season", "Winter");
  driver_click ("Day or night");
  capture_at ("harbour-snow", 1280, 720);
  driver_click ("Day or night");
  driver_click ("Walk about");
  capture_at ("harbour-walk", 1280, 720);
  choose_outlook ("Weather", "Clear");
  choose_outlook ("Season", "Summer");
}

static void
scene_castle (void)
{
  static const Move moves[] = {
    { "Water, Rectangle", 0, 8, 9, 8 },
    { NULL, 9, 0, 9, 11 },
    { "Raise", 7, 6, 0, 0 },
    { NULL, 7, 6, 0, 0 },
    { "Path, Line", 4, 3, 4, 11 },
    { "Town, Bridge, Brush", 4, 8, 4, 8 },
    { "Turret, Rectangle", 1, 1, 7, 6 },
    { "Colour, Red, Manor, Line", 3, 2, 5, 2 },
    { "Brush", 4, 2, 4, 2 },
    { "Tower", 7, 6, 7, 6 },
    { NULL, 7, 6, 7, 6 },
    { NULL, 1, 6, 1, 6 },
    { NULL, 1, 6, 1, 6 },
    { NULL, 7, 1, 7, 1 },
    { NULL, 7, 1, 7, 1 },
    { NULL, 7, 1, 7, 1 },
    { "Colour, Natural colours, Fence, Rectangle", 5, 9, 7, 11 },
    { "Farm, Sheep, Brush", 6, 9, 6, 11 },
    { "Wheat, Rectangle", 1, 9, 3, 11 },
    { "Nature, Tree, Scatter", 11, 1, 11, 10 },
  };
  g_autofree char *ghost = g_build_filename (capture_get_folder (), "ghost-1280x720.png", NULL);
  g_autofree char *postcard = g_build_filename (capture_get_folder (), "postcard.png", NULL);

  build (moves, G_N_ELEMENTS (moves));
  choose ("Town, Lamp, Brush");
  point_at (7, 6);
  driver_pause (300);
  driver_screenshot (ghost);
  choose ("Select");
  drag_between (1, 9, 3, 11);
  capture ("castle");

  g_unlink (postcard);
  driver_click ("Season, weather and more");
  driver_click ("Save Postcard…");
  file_chooser_choose ("Save Postcard", postcard);
  driver_expect ("Saved “postcard.png”");
}

static void
write_sheet (cairo_surface_t *sheet, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", capture_get_folder (), name);

  g_assert_cmpint (cairo_surface_write_to_png (sheet, path), ==, CAIRO_STATUS_SUCCESS);
}

/* The first eight pulls of each tier. */
static void
scene_pulls (void)
{
  g_autoptr (cairo_surface_t) sheet =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 8 * CARD_WIDTH, 5 * CARD_HEIGHT);
  guint counts[PP_N_RARITIES] = { 0 };

  for (guint seed = 0, n_drawn = 0; n_drawn < 40; seed++)
    {
      g_autofree char *text = g_strdup_printf ("%u", seed);
      g_autoptr (PpIsland) island = pp_island_new (pp_generator_run (text), 0);
      g_autoptr (cairo_t) cr = cairo_create (sheet);
      g_autoptr (PpCardFace) face = NULL;
      g_autoptr (cairo_surface_t) card = NULL;
      PpRarity tier = island->card.rarity;

      if (counts[tier] == 8)
        continue;

      face = pp_card_face_new (&island->card, NULL, PP_CARD_FRONT,
                               pp_card_face_round_width (&island->card, CARD_WIDTH - 10));
      card = pp_card_face_compose (face, &(PpCardLight){ 0 });
      cairo_set_source_surface (
          cr, card,
          (counts[tier]++ + 0.5) * CARD_WIDTH - cairo_image_surface_get_width (card) / 2.0,
          (tier + 0.5) * CARD_HEIGHT - cairo_image_surface_get_height (card) / 2.0);
      cairo_paint (cr);
      n_drawn++;
    }
  write_sheet (sheet, "island-pulls");
}

static void
scene_joins (void)
{
  g_autoptr (cairo_surface_t) sheet =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 5 * TILE, 4 * TILE * 3 / 4);

  for (guint i = 0; island_sketches[i] != NULL; i++)
    {
      g_autoptr (PpWorld) world = island_sketch_read (island_sketches[i]);
      g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (world);
      g_autoptr (cairo_t) cr = cairo_create (sheet);

      cairo_translate (cr, i % 5 * TILE, (int) (i / 5 * TILE * 3 / 4));
      pp_island_iso_draw (cr, mesh, NULL, TILE, TILE * 0.75);
    }
  write_sheet (sheet, "island-joins");
}

void
build_scenes_add (void)
{
  driver_add ("/build/builder", scene_build);
  driver_add ("/build/harbour", scene_harbour);
  driver_add ("/build/castle", scene_castle);
  driver_add ("/build/pulls", scene_pulls);
  driver_add ("/build/joins", scene_joins);
  driver_add ("/build/visit", scene_visit);
}
