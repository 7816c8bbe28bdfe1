/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-tasting.h"

#include <glib/gi18n.h>

#include "core/kitchen/pp-traits.h"

#define PLAIN_STARS 2
#define MOST_STARS_WITH_FAULT 3
#define POINTS_FOR_FIVE_STARS 4

typedef struct
{
  const char *reason;
  int points;
  PpIngredients with; /* all of these */
  guint on;           /* any of these traits, or 0 for every topping */
  guint not_on;
  PpIngredients unless; /* any of these */
} Rule;

/* What sushi chefs agree on is said as fact. The rest is this chef's taste, and he says "I". */
static const Rule rules[] = {
  /* Rice */
  { N_ ("I like red rice under something this rich."), 1, PP_WITH (RED_RICE),
    .on = PP_TRAIT_TUNA | PP_TRAIT_FATTY, .not_on = PP_TRAIT_WHITE },
  { N_ ("Red rice was the partner of the old cured toppings."), 1,
    PP_WITH (RED_RICE) | PP_WITH (CURE), .on = PP_TRAIT_SILVER },
  { N_ ("To my taste, red rice shouts over anything this mild."), -1, PP_WITH (RED_RICE),
    .on = PP_TRAIT_MILD },
  { N_ ("Sweeter rice flatters white fish, as they know in Kansai."), 1, PP_WITH (SWEET_RICE),
    .on = PP_TRAIT_WHITE, .not_on = PP_TRAIT_FATTY },
  { N_ ("Sweet on sweet. I would end a meal with it."), 1, PP_WITH (SWEET_RICE),
    .on = PP_TRAIT_SWEET },
  { N_ ("In Tokyo, red fish gets a sharper rice."), -1, PP_WITH (SWEET_RICE), .on = PP_TRAIT_TUNA },

  /* Preparation */
  { N_ ("I want some heat on this."), -2, PP_WITH (RAW), .on = PP_TRAIT_MEAT | PP_TRAIT_MUSHROOM },
  { N_ ("Unscored, squid stays in the mouth after the rice has gone."), -1, PP_WITH (RAW),
    .on = PP_TRAIT_SQUID },
  { N_ ("I am still chewing."), -1, PP_WITH (RAW), .on = PP_TRAIT_TOUGH,
    .not_on = PP_TRAIT_COOKED },
  { N_ ("Left alone, it melts. That is how I like it."), 1, PP_WITH (RAW), .on = PP_TRAIT_ROE,
    .not_on = PP_TRAIT_CASUAL },
  { N_ ("The torch melts the fat and adds aroma."), 2, PP_WITH (SEAR), .on = PP_TRAIT_FATTY },
  { N_ ("I do like a little char on this."), 1, PP_WITH (SEAR),
    .on = PP_TRAIT_SHELLFISH | PP_TRAIT_MUSHROOM | PP_TRAIT_SWEET | PP_TRAIT_WHITE,
    .not_on = PP_TRAIT_FATTY },
  { N_ ("Lean fish goes dry under the torch."), -2, PP_WITH (SEAR), .on = PP_TRAIT_LEAN,
    .unless = PP_WITH (MAYO) },
  { N_ ("The mayonnaise keeps it moist under the torch."), 1, PP_WITH (SEAR) | PP_WITH (MAYO),
    .on = PP_TRAIT_LEAN },
  { N_ ("To my taste, you have burnt the freshness out of it."), -3, PP_WITH (SEAR),
    .on = PP_TRAIT_ROE | PP_TRAIT_GREEN },
  { N_ ("Steeping in soy deepens lean tuna."), 2, PP_WITH (ZUKE), .on = PP_TRAIT_LEAN },
  { N_ ("I like roe best steeped in soy and sweet rice wine."), 2, PP_WITH (ZUKE),
    .on = PP_TRAIT_ROE, .not_on = PP_TRAIT_MILD },
  { N_ ("So much soy wipes out a delicate white fish."), -3, PP_WITH (ZUKE), .on = PP_TRAIT_WHITE,
    .not_on = PP_TRAIT_FATTY },
  { N_ ("I can taste nothing here but soy."), -3, PP_WITH (ZUKE), .on = PP_TRAIT_MILD,
    .not_on = PP_TRAIT_WHITE },
  { N_ ("The kelp’s savour joins the fish’s own."), 2, PP_WITH (KELP), .on = PP_TRAIT_WHITE,
    .not_on = PP_TRAIT_FATTY },
  { N_ ("A rest on kelp suits something this mild, I find."), 1, PP_WITH (KELP),
    .on = PP_TRAIT_MILD, .not_on = PP_TRAIT_WHITE | PP_TRAIT_ROE },
  { N_ ("I cannot find the kelp under all that."), -1, PP_WITH (KELP),
    .on = PP_TRAIT_FATTY | PP_TRAIT_SWEET, .not_on = PP_TRAIT_WHITE },
  { N_ ("Silver fish stands up to vinegar, which tames its smell."), 2, PP_WITH (CURE),
    .on = PP_TRAIT_SILVER },
  { N_ ("All I taste is vinegar. What a waste!"), -3, PP_WITH (CURE),
    .on = PP_TRAIT_FATTY | PP_TRAIT_ROE | PP_TRAIT_SWEET },
  { N_ ("Scalding makes the skin tender and leaves the flesh raw."), 2, PP_WITH (SCALD),
    .on = PP_TRAIT_WHITE },
  { N_ ("I find it sweeter after a dip in hot water."), 2, PP_WITH (SCALD),
    .on = PP_TRAIT_SHELLFISH | PP_TRAIT_PRAWN, .not_on = PP_TRAIT_TOUGH },
  { N_ ("For me, the hot water has only made it dull."), -2, PP_WITH (SCALD),
    .on = PP_TRAIT_FATTY | PP_TRAIT_ROE | PP_TRAIT_GREEN, .not_on = PP_TRAIT_WHITE },
  { N_ ("Slow heat has made it as tender as I like it."), 2, PP_WITH (SIMMER),
    .on = PP_TRAIT_TOUGH | PP_TRAIT_EEL | PP_TRAIT_MUSHROOM },
  { N_ ("Cooked this long, it is too dry for me."), -1, PP_WITH (SIMMER), .on = PP_TRAIT_PRAWN },
  { N_ ("You have cooked away all that I loved in it."), -3, PP_WITH (SIMMER),
    .on = PP_TRAIT_TUNA | PP_TRAIT_FATTY | PP_TRAIT_ROE | PP_TRAIT_GREEN },
  { N_ ("Finely scored, squid clings to the rice and leaves with it."), 2, PP_WITH (SCORE),
    .on = PP_TRAIT_SQUID },
  { N_ ("Neat knife work. I find it easier to bite."), 1, PP_WITH (SCORE),
    .on = PP_TRAIT_TOUGH | PP_TRAIT_SILVER | PP_TRAIT_GREEN },
  { N_ ("You took a knife to roe?"), -2, PP_WITH (SCORE), .on = PP_TRAIT_ROE },

  /* Sauce */
  { N_ ("A brush of nikiri is gentler than plain soy."), 1, PP_WITH (NIKIRI),
    .on = PP_TRAIT_TUNA | PP_TRAIT_FATTY | PP_TRAIT_WHITE | PP_TRAIT_SHELLFISH | PP_TRAIT_SQUID |
          PP_TRAIT_PRAWN | PP_TRAIT_TOUGH | PP_TRAIT_ROE,
    .unless = PP_WITH (ZUKE) },
  { N_ ("A little soy rounds off silver fish."), 1, PP_WITH (NIKIRI), .on = PP_TRAIT_SILVER,
    .unless = PP_WITH (ZUKE) },
  { N_ ("Soy on soy. I need some tea."), -1, PP_WITH (ZUKE) | PP_WITH (NIKIRI) },
  { N_ ("Sweet nitsume goes on cooked things."), 2, PP_WITH (NITSUME) | PP_WITH (SIMMER),
    .not_on = PP_TRAIT_TUNA | PP_TRAIT_FATTY | PP_TRAIT_ROE | PP_TRAIT_GREEN },
  { N_ ("Sweet nitsume goes on cooked things."), 2, PP_WITH (NITSUME), .on = PP_TRAIT_COOKED,
    .not_on = PP_TRAIT_MILD, .unless = PP_WITH (SIMMER) },
  { N_ ("For me, nitsume swamps anything that is not cooked through."), -2, PP_WITH (NITSUME),
    .not_on = PP_TRAIT_COOKED, .unless = PP_WITH (SIMMER) },
  { N_ ("Salt draws out water and lifts the sweetness."), 1, PP_WITH (SALT),
    .on = PP_TRAIT_FATTY | PP_TRAIT_SQUID | PP_TRAIT_PRAWN | PP_TRAIT_EEL,
    .unless = PP_WITH (ZUKE) | PP_WITH (CURE) },
  { N_ ("I like what a pinch of salt does for this."), 1, PP_WITH (SALT),
    .on = PP_TRAIT_SHELLFISH | PP_TRAIT_MILD | PP_TRAIT_SWEET,
    .not_on = PP_TRAIT_FATTY | PP_TRAIT_SQUID | PP_TRAIT_PRAWN | PP_TRAIT_EEL,
    .unless = PP_WITH (ZUKE) | PP_WITH (CURE) },
  { N_ ("It was salty enough for me already."), -1, PP_WITH (SALT) | PP_WITH (ZUKE) },
  { N_ ("It was salty enough for me already."), -1, PP_WITH (SALT) | PP_WITH (CURE) },
  { N_ ("Ponzu keeps it bright, the way I like it."), 1, PP_WITH (PONZU),
    .on = PP_TRAIT_WHITE | PP_TRAIT_FATTY | PP_TRAIT_SHELLFISH | PP_TRAIT_PRAWN,
    .unless = PP_WITH (CURE) },
  { N_ ("Sour on sour. My eyes water."), -1, PP_WITH (PONZU) | PP_WITH (CURE) },
  { N_ ("Conveyor-belt style, and I am not ashamed to love it."), 2, PP_WITH (MAYO),
    .on = PP_TRAIT_CASUAL },
  { N_ ("Mayonnaise? On this?"), -2, PP_WITH (MAYO), .not_on = PP_TRAIT_CASUAL,
    .unless = PP_WITH (SEAR) },

  /* Garnish */
  { N_ ("Wasabi cuts the richness."), 1, PP_WITH (WASABI), .on = PP_TRAIT_FATTY },
  { N_ ("A trace of wasabi, just as I like it."), 1, PP_WITH (WASABI),
    .on = PP_TRAIT_TUNA | PP_TRAIT_WHITE | PP_TRAIT_SHELLFISH | PP_TRAIT_PRAWN | PP_TRAIT_SQUID |
          PP_TRAIT_TOUGH | PP_TRAIT_ROE | PP_TRAIT_GREEN,
    .not_on = PP_TRAIT_FATTY },
  { N_ ("On eel, the sweet sauce takes the place of wasabi."), -2,
    PP_WITH (WASABI) | PP_WITH (NITSUME), .on = PP_TRAIT_EEL },
  { N_ ("I never put wasabi on something sweet."), -1, PP_WITH (WASABI), .on = PP_TRAIT_SWEET },
  { N_ ("Ginger removes the smell of strong fish, where wasabi only masks it."), 2,
    PP_WITH (GINGER), .on = PP_TRAIT_SILVER },
  { N_ ("A little ginger wakes this up, I think."), 1, PP_WITH (GINGER),
    .on = PP_TRAIT_SWEET | PP_TRAIT_MUSHROOM, .not_on = PP_TRAIT_MILD },
  { N_ ("For me, the ginger buries it."), -1, PP_WITH (GINGER), .on = PP_TRAIT_MILD },
  { N_ ("Sharp sudachi suits white fish, shellfish and squid."), 1, PP_WITH (SUDACHI),
    .on = PP_TRAIT_WHITE | PP_TRAIT_SHELLFISH | PP_TRAIT_SQUID },
  { N_ ("I like a drop of sudachi on this."), 1, PP_WITH (SUDACHI),
    .on = PP_TRAIT_PRAWN | PP_TRAIT_ROE },
  { N_ ("I find sudachi too sharp for this."), -1, PP_WITH (SUDACHI),
    .on = PP_TRAIT_SWEET | PP_TRAIT_EEL },
  { N_ ("I do like chilli daikon with ponzu, as in western Japan."), 1,
    PP_WITH (MOMIJI) | PP_WITH (PONZU), .on = PP_TRAIT_WHITE | PP_TRAIT_FATTY },
  { N_ ("Without ponzu, I get nothing but the chilli."), -1, PP_WITH (MOMIJI),
    .unless = PP_WITH (PONZU) },
  { N_ ("I like how scallion freshens a full flavour."), 1, PP_WITH (SCALLION),
    .on = PP_TRAIT_SILVER | PP_TRAIT_FATTY | PP_TRAIT_TUNA | PP_TRAIT_CASUAL },
  { N_ ("I love the tingle of sansho here."), 1, PP_WITH (SANSHO),
    .on = PP_TRAIT_EEL | PP_TRAIT_MUSHROOM | PP_TRAIT_MEAT },
  { N_ ("My tongue is too numb to taste it."), -1, PP_WITH (SANSHO), .on = PP_TRAIT_MILD },
};

static gboolean
applies (const Rule *rule, guint traits, PpIngredients ingredients)
{
  return (rule->with & ~ingredients) == 0 && (rule->unless & ingredients) == 0 &&
         (rule->on == 0 || (rule->on & traits) != 0) && (rule->not_on & traits) == 0;
}

static int
weigh (const Rule *rule)
{
  return rule->points < 0 ? PP_MAX_STARS - rule->points : rule->points;
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return weigh (b) - weigh (a);
}

static guint
count_stars (int points, gboolean has_fault)
{
  if (!has_fault && points >= POINTS_FOR_FIVE_STARS)
    return PP_MAX_STARS;

  return CLAMP (PLAIN_STARS + points, 0, has_fault ? MOST_STARS_WITH_FAULT : PP_MAX_STARS - 1);
}

PpVerdict
pp_taste (const PpRecipe *recipe)
{
  guint traits = pp_traits_of (recipe->topping);
  g_autoptr (GPtrArray) met = g_ptr_array_new ();
  PpVerdict self = { TRUE, .reasons = { N_ ("Honest, but nothing to remember.") }, .n_reasons = 1 };
  gboolean has_fault = FALSE;
  int points = 0;

  /* Searing and scalding leave the inside raw. */
  if ((traits & PP_TRAIT_EEL) != 0 && recipe->layers[PP_LAYER_PREP] != PP_SIMMER)
    return (PpVerdict){
      .reasons = { N_ ("Eel is never served raw: its blood is toxic until it is cooked through.") },
      .n_reasons = 1
    };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    if (applies (&rules[i], traits, pp_recipe_get_ingredients (recipe)))
      {
        g_ptr_array_add (met, (gpointer) &rules[i]);
        points += rules[i].points;
        has_fault |= rules[i].points < 0;
      }

  g_ptr_array_sort_values (met, compare_weights);
  self.n_reasons = CLAMP (met->len, 1, PP_MAX_REASONS);
  for (guint i = 0; i < MIN (met->len, PP_MAX_REASONS); i++)
    self.reasons[i] = ((const Rule *) met->pdata[i])->reason;
  self.classic = has_fault ? NULL : pp_classic_of (recipe);
  self.stars = count_stars (points + (self.classic != NULL), has_fault);

  return self;
}
