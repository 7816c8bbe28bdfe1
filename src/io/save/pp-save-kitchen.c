/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "io/save/pp-save-sections.h"

static const char *const layer_keys[PP_N_LAYERS] = { "rice", "prep", "sauce", "garnish" };

void
pp_save_write_recipe (PpJsonWriter *json, const PpRecipe *recipe)
{
  pp_json_put_string (json, "topping", pp_dish_get (recipe->topping).id);
  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    pp_json_put_string (json, layer_keys[layer], pp_ingredient_get_id (recipe->layers[layer]));
}

static void
write_tried (PpJsonWriter *json, const PpTried *tried)
{
  pp_json_begin_object (json, NULL);
  pp_save_write_recipe (json, &tried->recipe);
  if (tried->name != NULL)
    pp_json_put_string (json, "name", tried->name);
  pp_json_end_object (json);
}

/* Stars and classics follow from the recipes, so they are left out. */
void
pp_save_write_kitchen (PpJsonWriter *json, const PpKitchen *kitchen)
{
  if (kitchen->book->len == 0 && kitchen->pantry == PP_PANTRY_AT_FIRST && kitchen->praise == 0)
    return;

  pp_json_begin_object (json, "kitchen");
  pp_json_put_int (json, "praise", kitchen->praise);
  pp_json_begin_list (json, "pantry");
  for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
    if (kitchen->pantry & ~PP_PANTRY_AT_FIRST & PP_INGREDIENT_BIT (i))
      pp_json_put_string (json, NULL, pp_ingredient_get_id (i));
  pp_json_end_list (json);

  pp_json_begin_list (json, "recipes");
  for (guint i = 0; i < kitchen->book->len; i++)
    write_tried (json, &g_array_index (kitchen->book, PpTried, i));
  pp_json_end_list (json);
  pp_json_end_object (json);
}

/* One of a layer from @first to @last. */
static PpIngredient
read_ingredient (const PpJson *object, const char *key, PpDishLayer first, PpDishLayer last)
{
  const char *id = pp_json_string (object, key, PP_SAVE_MAX_ID);
  PpIngredient ingredient;

  for (PpDishLayer layer = first; layer <= last; layer++)
    if (pp_ingredient_parse (layer, id, &ingredient))
      return ingredient;
  pp_json_fail (object, key, _ ("There is no such ingredient"));

  return PP_WHITE_RICE;
}

static guint
read_topping (const PpJson *item)
{
  const char *id = pp_json_string (item, "topping", PP_SAVE_MAX_ID);

  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    if (g_str_equal (pp_dish_get (topping).id, id))
      return topping;
  pp_json_fail (item, "topping", _ ("There is no such topping"));

  return 0;
}

PpRecipe
pp_save_read_recipe (const PpJson *object)
{
  PpRecipe recipe = pp_recipe_plain (read_topping (object));

  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    pp_recipe_use (&recipe, read_ingredient (object, layer_keys[layer], layer, layer));

  return recipe;
}

static void
read_tried (const PpJson *item, PpKitchen *kitchen)
{
  PpRecipe recipe = pp_save_read_recipe (item);
  const char *name = pp_json_string_or (item, "name", PP_MAX_DISH_NAME, NULL);
  g_autoptr (GError) error = NULL;

  if (pp_kitchen_find (kitchen, &recipe) != NULL)
    pp_json_fail (item, NULL, _ ("It is listed twice"));

  pp_kitchen_note (kitchen, &recipe);
  if (name != NULL && !pp_kitchen_name (kitchen, &recipe, name, &error))
    pp_json_fail (item, "name", "%s", error->message);
}

void
pp_save_read_kitchen (const PpJson *player, PpKitchen *kitchen)
{
  PpJson object = pp_json_member (player, "kitchen");
  PpJson pantry, recipes;

  if (object.node == NULL)
    return;

  kitchen->praise = pp_json_int_or (&object, "praise", 0, G_MAXINT64, 0);
  pantry = pp_json_member (&object, "pantry");
  for (guint i = 0; i < pp_json_length (&pantry, PP_N_INGREDIENTS); i++)
    {
      PpJson item = pp_json_item (&pantry, i);

      kitchen->pantry |=
          PP_INGREDIENT_BIT (read_ingredient (&item, NULL, PP_LAYER_RICE, PP_LAYER_GARNISH));
    }

  recipes = pp_json_member (&object, "recipes");
  for (guint i = 0; i < pp_json_length (&recipes, PP_N_DISHES * PP_MAX_RECIPES); i++)
    {
      PpJson item = pp_json_item (&recipes, i);

      read_tried (&item, kitchen);
    }
}
