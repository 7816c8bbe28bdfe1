/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-kitchen.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/pp-number.h"

/* Any new dish earns something, so nobody is ever stuck, but cooking well earns far more. */
#define PRAISE_FOR_STAR_GAINED 3
#define PRAISE_FOR_CLASSIC 5
static const gint64 praise_for_new_dish[PP_MAX_STARS + 1] = { 1, 1, 1, 1, 2, 3 };

static PpTried *
get_tried (const PpKitchen *self, guint index)
{
  return &g_array_index (self->book, PpTried, index);
}

static void
clear_tried (gpointer tried)
{
  g_free (((PpTried *) tried)->name);
}

PpKitchen
pp_kitchen_new (void)
{
  PpKitchen self = { PP_PANTRY_AT_FIRST, .book = g_array_new (FALSE, FALSE, sizeof (PpTried)) };

  g_array_set_clear_func (self.book, clear_tried);

  return self;
}

PpKitchen
pp_kitchen_copy (const PpKitchen *self)
{
  PpKitchen copy = { self->pantry, self->praise, pp_kitchen_new ().book };

  g_array_append_vals (copy.book, self->book->data, self->book->len);
  for (guint i = 0; i < copy.book->len; i++)
    get_tried (&copy, i)->name = g_strdup (get_tried (self, i)->name);

  return copy;
}

void
pp_kitchen_clear (PpKitchen *self)
{
  g_clear_pointer (&self->book, g_array_unref);
}

const PpTried *
pp_kitchen_find (const PpKitchen *self, const PpRecipe *recipe)
{
  for (guint i = 0; i < self->book->len; i++)
    if (pp_recipe_equal (&get_tried (self, i)->recipe, recipe))
      return get_tried (self, i);

  return NULL;
}

/* @earlier is nullable. */
static const PpTried *
prefer (const PpTried *earlier, const PpTried *later)
{
  if (earlier == NULL || later->stars > earlier->stars)
    return later;

  return later->stars == earlier->stars && (later->name != NULL || earlier->name == NULL) ? later
                                                                                          : earlier;
}

const PpTried *
pp_kitchen_find_classic (const PpKitchen *self, const PpClassic *classic)
{
  const PpTried *best = NULL;

  for (guint i = 0; i < self->book->len; i++)
    if (get_tried (self, i)->classic == classic)
      best = prefer (best, get_tried (self, i));

  return best;
}

guint
pp_kitchen_count_classics (const PpKitchen *self)
{
  guint count = 0;

  for (guint i = 0; i < PP_N_CLASSICS; i++)
    count += pp_kitchen_find_classic (self, pp_classic_get (i)) != NULL;

  return count;
}

PpServing
pp_kitchen_get_serving (const PpKitchen *self, guint topping)
{
  PpServing plain = pp_serving_plain (topping);
  const PpTried house = { plain.recipe, plain.stars };
  const PpTried *best = &house;

  for (guint i = 0; i < self->book->len; i++)
    if (get_tried (self, i)->recipe.topping == topping)
      best = prefer (best, get_tried (self, i));

  return (PpServing){ best->recipe, best->stars, 1 };
}

static guint
count_recipes (const PpKitchen *self, guint topping, gboolean only_named)
{
  guint count = 0;

  for (guint i = 0; i < self->book->len; i++)
    count += get_tried (self, i)->recipe.topping == topping &&
             (!only_named || get_tried (self, i)->name != NULL);

  return count;
}

static void
drop_oldest (PpKitchen *self, guint topping)
{
  PpServing serving = pp_kitchen_get_serving (self, topping);

  for (guint i = 0; i < self->book->len; i++)
    {
      const PpTried *tried = get_tried (self, i);

      if (tried->recipe.topping == topping && tried->name == NULL &&
          !pp_recipe_equal (&tried->recipe, &serving.recipe) &&
          (tried->classic == NULL || pp_kitchen_find_classic (self, tried->classic) != tried))
        {
          g_array_remove_index (self->book, i);
          return;
        }
    }
}

void
pp_kitchen_note (PpKitchen *self, const PpRecipe *recipe)
{
  PpVerdict verdict = pp_taste (recipe);
  PpTried latest = { *recipe, verdict.stars, verdict.classic };
  const PpTried *earlier = pp_kitchen_find (self, recipe);

  if (!verdict.is_served)
    return;

  if (earlier != NULL)
    {
      latest.name = g_strdup (earlier->name);
      g_array_remove_index (self->book, earlier - get_tried (self, 0));
    }
  g_array_append_val (self->book, latest);
  if (count_recipes (self, latest.recipe.topping, FALSE) > PP_MAX_RECIPES)
    drop_oldest (self, latest.recipe.topping);
}

PpTasting
pp_kitchen_taste (PpKitchen *self, const PpRecipe *recipe)
{
  PpVerdict verdict = pp_taste (recipe);
  guint before = pp_kitchen_get_serving (self, recipe->topping).stars;
  PpTasting tasting = {
    .is_best = verdict.stars > before,
    .is_new_classic =
        verdict.classic != NULL && pp_kitchen_find_classic (self, verdict.classic) == NULL,
  };

  if (verdict.is_served && self->pantry != PP_PANTRY_WHOLE &&
      pp_kitchen_find (self, recipe) == NULL)
    tasting.praise = praise_for_new_dish[verdict.stars] +
                     (gint64) PRAISE_FOR_STAR_GAINED * (MAX (verdict.stars, before) - before) +
                     (tasting.is_new_classic ? PRAISE_FOR_CLASSIC : 0);

  self->praise = pp_number_add (self->praise, tasting.praise);
  pp_kitchen_note (self, recipe);

  return tasting;
}

gboolean
pp_kitchen_name (PpKitchen *self, const PpRecipe *recipe, const char *text, GError **error)
{
  PpTried *tried = (PpTried *) pp_kitchen_find (self, recipe);
  g_autofree char *name = text != NULL ? pp_name_clean (text, PP_MAX_DISH_NAME, error) : NULL;

  if (text != NULL && name == NULL)
    return FALSE;
  if (tried == NULL)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                   _ ("Only a dish that the chef has tasted can be named"));
      return FALSE;
    }
  if (name != NULL && tried->name == NULL &&
      count_recipes (self, recipe->topping, TRUE) >= PP_MAX_NAMED_RECIPES)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                   /* Translators: %d is the limit, 20. */
                   _ ("Up to %d dishes of one topping can have a name"), PP_MAX_NAMED_RECIPES);
      return FALSE;
    }

  g_set_str (&tried->name, name);

  return TRUE;
}

gboolean
pp_kitchen_has_pack (const PpKitchen *self)
{
  return self->pantry != PP_PANTRY_WHOLE && self->praise >= pp_pantry_get_pack_price (self->pantry);
}
