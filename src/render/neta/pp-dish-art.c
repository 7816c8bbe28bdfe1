/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/neta/pp-dish-art.h"

#include "render/neta/pp-dish-canvas.h"

#define MAX_CACHED 192 /* of at most 19 kB each */

#define RAMP(...) ((const guint32[PP_PIXEL_ART_N_TONES]){ __VA_ARGS__ })

/* What an ingredient does besides adding its sprite, sprites/dish/ID.txt. */
typedef struct
{
  const guint32 *rice;
  const guint32 *steep;
  const guint32 *fade;
  guint fade_percent;
  guint opacity; /* of a preparation's or a sauce's sprite, in percent */
  gboolean steams;
} Look;

static const Look looks[PP_N_INGREDIENTS] = {
  [PP_RED_RICE] = { .rice = RAMP (0x5a2428, 0x94483c, 0xb8684c, 0xd48c64, 0xe8b088, 0xf8d8b4) },
  [PP_SWEET_RICE] = { .rice = RAMP (0x7a5058, 0xd8a098, 0xf0c8ac, 0xffe8bc, 0xfff4d4, 0xffa8c0) },
  [PP_SEAR] = { .fade = RAMP (0x4c200c, 0xa86030, 0xd09058, 0xecb878, 0xf8d8a0, 0xfff4d8),
                .fade_percent = 25,
                .opacity = 85 },
  [PP_ZUKE] = { .steep = RAMP (0xa07070, 0xa85850, 0xb46048, 0xc47450, 0xdc985c, 0xffe8c8),
                .opacity = 85 },
  [PP_KELP] = { .steep = RAMP (0xffffff, 0xf0e0b8, 0xf4e8c0, 0xf8f0c8, 0xfcf4d0, 0xffffff),
                .opacity = 92 },
  [PP_CURE] = { .fade = RAMP (0x343c5c, 0x8878a8, 0xc8c0dc, 0xece8f8, 0xf8fcff, 0xffffff),
                .fade_percent = 15,
                .opacity = 78 },
  [PP_SCALD] = { .fade = RAMP (0x7d4a48, 0xd8b0a0, 0xf4d8c4, 0xfff0e0, 0xfffaf0, 0xffffff),
                 .fade_percent = 38,
                 .opacity = 70,
                 .steams = TRUE },
  [PP_SIMMER] = { .steep = RAMP (0xffffff, 0xf8d8a8, 0xf8dca8, 0xfce4b0, 0xffecc0, 0xffffff),
                  .fade = RAMP (0x40180c, 0x7c3c14, 0xa8601c, 0xcc882c, 0xe8b050, 0xfff0c0),
                  .fade_percent = 48,
                  .opacity = 85,
                  .steams = TRUE },
  [PP_SCORE] = { .opacity = 52 },
  [PP_NIKIRI] = { .opacity = 85 },
  [PP_NITSUME] = { .opacity = 100 },
  [PP_SALT] = { .opacity = 100 },
  [PP_PONZU] = { .opacity = 88 },
  [PP_MAYO] = { .opacity = 100 },
};

static const PpPixelArt *
get_sprite (const char *id)
{
  g_autofree char *name = g_strconcat ("dish/", id, NULL);

  return pp_pixel_art_get_frame (name, 0);
}

static void
add_ingredient (PpDishCanvas *canvas, PpIngredient ingredient)
{
  const Look *look = &looks[ingredient];
  const char *id = pp_ingredient_get_id (ingredient);

  if (look->steep != NULL)
    pp_dish_canvas_steep (canvas, look->steep);
  if (look->fade != NULL)
    pp_dish_canvas_fade (canvas, look->fade, look->fade_percent);
  if (look->steams)
    pp_dish_canvas_steam (canvas, get_sprite ("steam"));

  switch (pp_ingredient_get_layer (ingredient))
    {
    case PP_LAYER_RICE:
      pp_dish_canvas_swap_rice (canvas, look->rice);
      break;
    case PP_LAYER_PREP:
      pp_dish_canvas_mark (canvas, get_sprite (id), look->opacity);
      break;
    case PP_LAYER_SAUCE:
      pp_dish_canvas_pour (canvas, get_sprite (id), look->opacity);
      break;
    case PP_LAYER_GARNISH:
      pp_dish_canvas_garnish (canvas, get_sprite (id));
      break;
    default:
      g_assert_not_reached ();
    }
}

static PpPixelArt *
cook (const PpPixelArt *frame, const PpPixelArt *still, PpIngredients ingredients)
{
  PpDishCanvas canvas;

  pp_dish_canvas_init (&canvas, frame, still);
  for (PpIngredient ingredient = 0; ingredient < PP_N_INGREDIENTS; ingredient++)
    if (ingredients >> ingredient & 1)
      add_ingredient (&canvas, ingredient);

  return pp_dish_canvas_finish (&canvas);
}

typedef struct
{
  const PpPixelArt *frame;
  PpIngredients added;
  PpPixelArt *art;
  guint64 last_used;
} Cached;

/* The dish unused for longest makes way, so a result outlasts the next calls. */
const PpPixelArt *
pp_dish_art_get (const PpRecipe *recipe, guint frame)
{
  static Cached cache[MAX_CACHED];
  static guint64 uses;
  const char *id = pp_dish_get (recipe->topping).id;
  const PpPixelArt *sprite = pp_neta_art_get (id, frame);
  PpRecipe plain = pp_recipe_plain (recipe->topping);
  PpIngredients added = pp_recipe_get_ingredients (recipe) & ~pp_recipe_get_ingredients (&plain);
  Cached *oldest = cache;

  if (added == 0)
    return sprite;

  for (Cached *entry = cache; entry < cache + MAX_CACHED; entry++)
    {
      if (entry->frame == sprite && entry->added == added)
        {
          entry->last_used = ++uses;
          return entry->art;
        }
      if (entry->last_used < oldest->last_used)
        oldest = entry;
    }

  g_clear_pointer (&oldest->art, pp_pixel_art_free);
  *oldest = (Cached){ sprite, added, cook (sprite, pp_neta_art_get (id, 0), added), ++uses };
  return oldest->art;
}
