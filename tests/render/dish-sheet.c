/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Draws contact sheets of every topping: one for each layer of a dish, with a column for each
 * ingredient, and one of whole recipes. */

#include "render/neta/pp-dish-art.h"

#include <stdlib.h>

#define SCALE 3
#define CELL_WIDTH (PP_NETA_ART_MAX_WIDTH + 2)
#define CELL_HEIGHT (PP_NETA_ART_MAX_HEIGHT + 2)
#define MIXED PP_N_LAYERS
#define MIXED_COLUMNS 8

static const char *const names[] = { "rices", "preparations", "sauces", "garnishes", "mixed" };

/* Returns: how many ingredients @layer has */
static guint
find_layer (PpDishLayer layer, PpIngredient *first)
{
  guint count = 0;

  *first = pp_recipe_plain (0).layers[layer];
  while (*first + count < PP_N_INGREDIENTS && pp_ingredient_get_layer (*first + count) == layer)
    count++;

  return count;
}

static PpRecipe
get_recipe (guint sheet, guint topping, guint column)
{
  PpRecipe recipe = pp_recipe_plain (topping);

  for (guint layer = 0; layer < PP_N_LAYERS; layer++)
    {
      PpIngredient first;
      guint count = find_layer (layer, &first);

      if (sheet == layer)
        pp_recipe_use (&recipe, first + column);
      else if (sheet == MIXED)
        pp_recipe_use (&recipe, first + (column + topping * layer) % count);
    }

  return recipe;
}

static cairo_status_t
write_sheet (guint sheet, const char *path)
{
  PpIngredient first;
  int columns = sheet == MIXED ? MIXED_COLUMNS : (int) find_layer (sheet, &first);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, columns * CELL_WIDTH * SCALE, PP_N_DISHES * CELL_HEIGHT * SCALE);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_set_source_rgb (cr, 0.85, 0.78, 0.66);
  cairo_paint (cr);
  cairo_scale (cr, SCALE, SCALE);

  for (int row = 0; row < PP_N_DISHES; row++)
    for (int column = 0; column < columns; column++)
      {
        PpRecipe recipe = get_recipe (sheet, row, column);
        const PpPixelArt *art = pp_dish_art_get (&recipe, 0);
        int x = column * CELL_WIDTH + (CELL_WIDTH - art->width) / 2;

        pp_pixel_art_paint (art, cr, x, (row + 1) * CELL_HEIGHT - 1 - art->height, 1);
      }
  cairo_destroy (cr);

  status = cairo_surface_write_to_png (surface, path);
  cairo_surface_destroy (surface);
  return status;
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: dish-sheet FOLDER\n");
      return EXIT_FAILURE;
    }

  for (guint sheet = 0; sheet < G_N_ELEMENTS (names); sheet++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.png", argv[1], names[sheet]);
      cairo_status_t status = write_sheet (sheet, path);

      if (status != CAIRO_STATUS_SUCCESS)
        {
          g_printerr ("%s: %s\n", path, cairo_status_to_string (status));
          return EXIT_FAILURE;
        }
    }

  return EXIT_SUCCESS;
}
