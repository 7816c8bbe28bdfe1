/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-course.h"

#include <glib/gi18n.h>

#include "core/omakase/pp-abilities.h"

#define RICH 4

static const PpBonus course_rules[PP_N_COURSE_RULES] = {
  { "loved", N_ ("Loved"), N_ ("A dish that the guest loves adds its flavour again"),
    PP_GAIN_FLAVOUR, 1, PP_IS_LOVED, .count = PP_PER_OWN_FLAVOUR },
  { "season", N_ ("In season"), N_ ("Each dish in season"), PP_GAIN_FLAVOUR, 15, PP_IS_IN_SEASON },
  { "variety", N_ ("Variety"), N_ ("Each change to a new family"), PP_GAIN_FLAVOUR, 10,
    PP_IS_NEW_FAMILY },
  { "order", N_ ("In order"), N_ ("Each step from light to rich"), PP_GAIN_HARMONY, 1,
    PP_IS_IN_ORDER },
  { "dulled", N_ ("Out of order"), N_ ("Each step back"), PP_GAIN_HARMONY, -1, PP_IS_OUT_OF_ORDER },
  { "worn", N_ ("Worn garnish"), N_ ("Each garnish served again"), PP_GAIN_FLAVOUR, -10,
    PP_IS_WORN },
  { "disliked", N_ ("Disliked"), N_ ("Each dish that the guest dislikes"), PP_GAIN_HARMONY, -2,
    PP_IS_DISLIKED },
};

/* A course while it is being scored. */
typedef struct
{
  const PpSitting *sitting;
  const PpHandCard *cards[PP_MAX_COURSE];
  const PpBonus *abilities[PP_MAX_COURSE];
  guint tags[PP_MAX_COURSE];
  int count;
  int n_families;
  PpScore score;
  PpTally *tally;
} Meal;

const PpBonus *
pp_course_rule_get (guint index)
{
  return &course_rules[index];
}

void
pp_sitting_add_rule (PpSitting *self, PpBonus rule)
{
  self->rules[self->n_rules++] = rule;
  self->bends |= rule.bends;
}

static const PpBonus *
get_ability (const PpSitting *self, const PpHandCard *card)
{
  return self->bends & PP_BEND_NO_ABILITIES ? NULL : pp_ability_of (card->serving.recipe.topping);
}

static gboolean
bends (const PpBonus *ability, PpBend bend)
{
  return ability != NULL && (ability->bends & bend) != 0;
}

static guint
tag_if (gboolean condition, PpTag tag)
{
  return condition ? tag : 0;
}

void
pp_sitting_add_card (PpSitting *self, PpServing serving, const PpDiner *diner, PpSeason season)
{
  const PpTopping *topping = pp_topping_get (serving.recipe.topping);
  PpRarity rarity = pp_dish_get (serving.recipe.topping).rarity;
  PpIngredients with = pp_recipe_get_ingredients (&serving.recipe);
  PpHandCard *card = &self->hand[self->hand_size++];
  guint family = 1U << topping->family;
  guint loves = diner->loves | (self->bends & PP_BEND_DISLIKE_TO_LOVE ? diner->dislikes : 0);

  *card = (PpHandCard){ serving, pp_serving_get_flavour (&serving) };
  if (bends (get_ability (self, card), PP_BEND_ALWAYS_LOVED))
    loves |= family;

  card->tags = family | tag_if ((loves & family) != 0, PP_IS_LOVED) |
               tag_if ((diner->dislikes & ~loves & family) != 0, PP_IS_DISLIKED) |
               tag_if (topping->seasons & 1U << season || self->bends & PP_BEND_ALL_IN_SEASON,
                       PP_IS_IN_SEASON) |
               tag_if (rarity == PP_RARITY_COMMON, PP_IS_HUMBLE) |
               tag_if (rarity >= PP_RARITY_RARE, PP_IS_RARE) |
               tag_if (topping->richness >= RICH, PP_IS_RICH) |
               tag_if ((with & PP_WITH (RAW)) == 0, PP_IS_PREPARED) |
               tag_if ((with & PP_WITH (NO_GARNISH)) == 0, PP_IS_GARNISHED) |
               tag_if ((with & PP_WITH (RED_RICE)) != 0, PP_IS_ON_RED_RICE) |
               tag_if ((with & (PP_WITH (PONZU) | PP_WITH (MAYO))) != 0, PP_IS_MODERN);
}

guint
pp_sitting_get_longest_course (const PpSitting *self)
{
  return self->bends & PP_BEND_SHORT_COURSE ? PP_MAX_COURSE - 1 : PP_MAX_COURSE;
}

static int
get_richness (const Meal *meal, int dish)
{
  return (int) pp_topping_get (meal->cards[dish]->serving.recipe.topping)->richness;
}

static guint
tag_order (const Meal *meal, int dish)
{
  int step = get_richness (meal, dish) - get_richness (meal, dish - 1);

  if (meal->sitting->bends & PP_BEND_REVERSED_ORDER)
    step = -step;
  if (step > 0 || bends (meal->abilities[dish - 1], PP_BEND_CLEARS_PALATE))
    return PP_IS_IN_ORDER;
  if (step == 0)
    return PP_IS_EVEN;

  return meal->sitting->bends & PP_BEND_EITHER_ORDER ? PP_IS_IN_ORDER : PP_IS_OUT_OF_ORDER;
}

static void
lay_out (Meal *meal, const PpCourse *course)
{
  guint families = 0;
  PpIngredients garnishes = 0;

  for (int dish = 0; dish < meal->count; dish++)
    {
      const PpHandCard *card = &meal->sitting->hand[course->places[dish]];
      const PpBonus *ability = get_ability (meal->sitting, card);
      PpIngredients garnish = (PpIngredients) 1 << card->serving.recipe.layers[PP_LAYER_GARNISH];
      gboolean is_new = (families & card->tags) == 0;

      meal->cards[dish] = card;
      meal->abilities[dish] =
          dish > 0 && bends (ability, PP_BEND_MIMICS) ? meal->abilities[dish - 1] : ability;
      meal->tags[dish] = card->tags | tag_if (dish == 2, PP_IS_THIRD) |
                         tag_if (dish == meal->count - 1, PP_IS_LAST) |
                         tag_if ((garnishes & garnish) != 0, PP_IS_WORN);
      meal->tags[dish] |=
          dish == 0 ? PP_IS_FIRST
                    : tag_order (meal, dish) | (is_new ? PP_IS_NEW_FAMILY : PP_IS_SAME_FAMILY);
      if (bends (meal->abilities[dish], PP_BEND_ALWAYS_LOVED))
        meal->tags[dish] = (meal->tags[dish] | PP_IS_LOVED) & ~PP_IS_DISLIKED;

      meal->n_families += is_new;
      families |= card->tags & PP_IS_ANY;
      if (!(meal->sitting->bends & PP_BEND_FRESH_GARNISH))
        garnishes |= garnish & ~PP_WITH (NO_GARNISH);
    }

  for (int dish = 0; dish < meal->count; dish++)
    meal->tags[dish] |=
        tag_if (meal->n_families == PP_MAX_COURSE, PP_IS_ONE_OF_FIVE_FAMILIES) |
        tag_if (meal->count < PP_MAX_COURSE, PP_IS_IN_SHORT_COURSE) |
        tag_if (dish + 1 < meal->count && meal->tags[dish] & meal->tags[dish + 1] & PP_IS_IN_ORDER,
                PP_IS_BETWEEN);
}

static int
count_tagged (const Meal *meal, int from, int until, guint tags)
{
  int count = 0;

  for (int dish = MAX (from, 0); dish < until; dish++)
    count += (meal->tags[dish] & tags) != 0;

  return count;
}

static int
count_times (const Meal *meal, int dish, const PpBonus *bonus)
{
  switch (bonus->count)
    {
    case PP_PER_DISH:
      return count_tagged (meal, 0, meal->count, bonus->of);
    case PP_PER_DISH_BEFORE:
      return count_tagged (meal, 0, dish, bonus->of);
    case PP_PER_DISH_AFTER:
      return count_tagged (meal, dish + 1, meal->count, bonus->of);
    case PP_IF_PREVIOUS:
      return count_tagged (meal, dish - 1, dish, bonus->of);
    case PP_PER_FAMILY:
      return meal->n_families;
    case PP_PER_STAR:
      return (int) meal->cards[dish]->serving.stars;
    case PP_PER_SWAP_LEFT:
      return (int) meal->sitting->swaps_left;
    case PP_PER_GUEST_SERVED:
      return (int) meal->sitting->guests_served;
    case PP_PER_OWN_FLAVOUR:
      return meal->cards[dish]->flavour;
    case PP_PER_NEXT_FLAVOUR:
      return dish + 1 < meal->count ? meal->cards[dish + 1]->flavour : 0;
    case PP_ONCE:
    default:
      return 1;
    }
}

/* An ability goes by its own words, but for that of a card which is not on the counter. */
static const char *
name_line (int dish, const PpHandCard *card, const PpBonus *bonus)
{
  if (bonus == NULL || dish < 0)
    return pp_dish_get (card->serving.recipe.topping).name;

  return _ (bonus->name != NULL ? bonus->name : bonus->text);
}

/* @bonus is %NULL for the flavour of @card itself. */
static void
add (Meal *meal, int dish, const PpHandCard *card, const PpBonus *bonus, int amount)
{
  PpGain gain = bonus != NULL ? bonus->gain : PP_GAIN_FLAVOUR;
  PpScore *score = &meal->score;

  if (gain == PP_GAIN_FLAVOUR)
    score->flavour += amount;
  else if (gain == PP_GAIN_HARMONY)
    score->harmony += amount;
  else if (gain == PP_GAIN_HALVES)
    score->harmony = (MAX (score->harmony, 1) * amount + 1) / 2;
  else
    score->swaps += amount;

  if (meal->tally != NULL)
    meal->tally->lines[meal->tally->n_lines++] =
        (PpTallyLine){ dish, name_line (dish, card, bonus), bonus != NULL, gain, amount, *score };
}

static void
try_bonus (Meal *meal, int dish, const PpBonus *bonus)
{
  int times;

  if ((meal->tags[dish] & bonus->on) == 0 || (bonus->and &~meal->tags[dish]) != 0)
    return;

  times = count_times (meal, dish, bonus);
  if (times > 0)
    add (meal, dish, meal->cards[dish], bonus, bonus->amount * times);
}

PpScore
pp_sitting_score (const PpSitting *self, const PpCourse *course, PpTally *tally)
{
  Meal meal = { self, .count = (int) course->count, .score.harmony = 1, .tally = tally };

  if (tally != NULL)
    tally->n_lines = 0;
  lay_out (&meal, course);

  for (guint place = 0; place < self->hand_size && meal.count > 0; place++)
    {
      const PpBonus *ability = get_ability (self, &self->hand[place]);

      if (ability != NULL && ability->on == PP_IS_HELD && pp_course_find (course, place) < 0)
        add (&meal, -1, &self->hand[place], ability, ability->amount);
    }

  for (int dish = 0; dish < meal.count; dish++)
    {
      int repeats =
          self->bends & PP_BEND_ABILITIES_TWICE && !(meal.tags[dish] & PP_IS_RARE) ? 2 : 1;

      add (&meal, dish, meal.cards[dish], NULL, meal.cards[dish]->flavour);
      for (guint i = 0; i < PP_N_COURSE_RULES; i++)
        try_bonus (&meal, dish, &course_rules[i]);
      for (int i = 0; i < repeats && meal.abilities[dish] != NULL; i++)
        try_bonus (&meal, dish, meal.abilities[dish]);
      for (guint i = 0; i < self->n_rules; i++)
        try_bonus (&meal, dish, &self->rules[i]);
    }

  meal.score.harmony = MAX (meal.score.harmony, 1);

  return meal.score;
}

gint64
pp_score_get_total (PpScore self)
{
  return (gint64) MAX (self.flavour, 0) * MAX (self.harmony, 1);
}

int
pp_course_find (const PpCourse *self, guint place)
{
  for (guint i = 0; i < self->count; i++)
    if (self->places[i] == place)
      return (int) i;

  return -1;
}

void
pp_course_insert (PpCourse *self, guint index, guint place)
{
  memmove (&self->places[index + 1], &self->places[index], self->count++ - index);
  self->places[index] = place;
}

void
pp_course_remove (PpCourse *self, guint index)
{
  memmove (&self->places[index], &self->places[index + 1], --self->count - index);
}
