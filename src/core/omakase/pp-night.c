/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-night.h"

#define HAND_SIZE 8
#define SWAPS 3
#define LEAST_DECK 16

static void
push (PpCardPile *pile, guint topping)
{
  pile->cards[pile->count++] = topping;
}

static int
compare_richness (gconstpointer a, gconstpointer b, gpointer unused)
{
  guint first = *(const guint *) a;
  guint second = *(const guint *) b;
  int step = (int) pp_topping_get (first)->richness - (int) pp_topping_get (second)->richness;

  return step != 0 ? step : (int) first - (int) second;
}

static PpSitting
get_rules (const PpNight *self, guint place)
{
  PpSitting sitting = { .swaps_left = self->swaps_left, .guests_served = place };

  if (self->diners[place].rule != NULL)
    pp_sitting_add_rule (&sitting, *self->diners[place].rule);
  if (self->plan.supply.grade > 0)
    pp_sitting_add_rule (&sitting, pp_supply_get_perk (self->plan.supply));
  for (guint i = 0; i < self->n_specials; i++)
    pp_sitting_add_rule (&sitting, *pp_special_get (self->specials[i]));

  return sitting;
}

static guint
add_up (const PpSitting *sitting, PpGain gain)
{
  int sum = 0;

  for (guint i = 0; i < sitting->n_rules; i++)
    sum += sitting->rules[i].gain == gain ? sitting->rules[i].amount : 0;

  return sum;
}

static void
draw (PpNight *self, guint count)
{
  for (; count > 0; count--)
    {
      if (self->stock.count == 0)
        {
          self->stock = self->served;
          self->served.count = 0;
          pp_random_shuffle (&self->random, self->stock.cards, self->stock.count);
        }
      push (&self->hand, self->stock.cards[--self->stock.count]);
    }

  g_sort_array (self->hand.cards, self->hand.count, sizeof (guint), compare_richness, NULL);
}

/* Takes @picks out of the hand, and draws @n_drawn before they can come round again. */
static void
discard (PpNight *self, const PpCourse *picks, guint n_drawn)
{
  PpCardPile hand = self->hand;

  self->hand.count = 0;
  for (guint place = 0; place < hand.count; place++)
    if (pp_course_find (picks, place) < 0)
      push (&self->hand, hand.cards[place]);

  draw (self, n_drawn);
  for (guint i = 0; i < picks->count; i++)
    push (&self->served, hand.cards[picks->places[i]]);
}

static void
seat_guest (PpNight *self)
{
  PpSitting rules = get_rules (self, self->n_pleased);

  self->phase = PP_NIGHT_SERVING;
  self->swaps_left += SWAPS + add_up (&rules, PP_GAIN_SWAPS);
  if (rules.bends & PP_BEND_NO_SWAPS)
    self->swaps_left = 0;
  draw (self, HAND_SIZE + add_up (&rules, PP_GAIN_HAND) - self->hand.count);
}

/* Puts last the specials for families that a newcomer has none of. */
static int
compare_use (gconstpointer a, gconstpointer b, gpointer families)
{
  guint of_use = GPOINTER_TO_UINT (families) | ~(guint) PP_IS_ANY;
  guint first = pp_special_get (*(const guint *) a)->on;
  guint second = pp_special_get (*(const guint *) b)->on;

  return (first != 0 && (first & of_use) == 0) - (second != 0 && (second & of_use) == 0);
}

void
pp_night_begin (PpNight *self, const PpNightPlan *plan)
{
  /* Guests and offers have a stream of their own, so a seed gives the same with any cards. */
  PpRandom random = pp_random_from_seed (plan->seed);
  guint families = 0;

  *self = (PpNight){ *plan, .random = pp_random_from_seed (pp_random_next (&random)) };
  self->plan.menu |= PP_MENU_HOUSE;

  /* A short menu is dealt several times over. */
  while (self->served.count < LEAST_DECK)
    for (guint topping = 0; topping < PP_N_DISHES; topping++)
      if (self->plan.menu & PP_MENU_DISH (topping))
        {
          push (&self->served, topping);
          families |= 1U << pp_topping_get (topping)->family;
        }

  for (guint i = 0; i < PP_N_SPECIALS; i++)
    self->offers[i] = i;
  pp_random_shuffle (&random, self->offers, PP_N_SPECIALS);
  if (plan->level == 0)
    g_sort_array (self->offers, PP_N_SPECIALS, sizeof (guint), compare_use,
                  GUINT_TO_POINTER (families));
  pp_diners_invite (self->diners, plan->level, families, &random);
  seat_guest (self);
}

static gboolean
can_pick (const PpCourse *picks, guint most, guint n_places)
{
  if (picks->count == 0 || picks->count > MIN (most, PP_MAX_COURSE))
    return FALSE;

  for (guint i = 0; i < picks->count; i++)
    if (picks->places[i] >= n_places || pp_course_find (picks, picks->places[i]) != (int) i)
      return FALSE;

  return TRUE;
}

static gboolean
swap (PpNight *self, const PpCourse *picks)
{
  if (self->phase != PP_NIGHT_SERVING || !can_pick (picks, self->swaps_left, self->hand.count))
    return FALSE;

  self->swaps_left -= picks->count;
  discard (self, picks, picks->count);

  return TRUE;
}

static gboolean
serve (PpNight *self, const PpCourse *picks)
{
  PpSitting sitting;
  PpScore score;

  if (self->phase != PP_NIGHT_SERVING)
    return FALSE;

  sitting = pp_night_get_sitting (self, self->n_pleased);
  if (!can_pick (picks, pp_sitting_get_longest_course (&sitting), self->hand.count))
    return FALSE;

  score = pp_sitting_score (&sitting, picks, NULL);
  self->scores[self->n_pleased] = pp_score_get_total (score);
  self->swaps_left = score.swaps;
  discard (self, picks, 0);
  if (self->scores[self->n_pleased] < self->diners[self->n_pleased].target)
    self->phase = PP_NIGHT_LOST;
  else
    self->phase = ++self->n_pleased == PP_N_DINERS ? PP_NIGHT_WON : PP_NIGHT_PICKING;

  return TRUE;
}

static gboolean
pick (PpNight *self, const PpCourse *picks)
{
  if (self->phase != PP_NIGHT_PICKING || !can_pick (picks, 1, PP_N_OFFERS))
    return FALSE;

  self->specials[self->n_specials] = pp_night_get_offer (self, picks->places[0]);
  self->n_specials++;
  seat_guest (self);

  return TRUE;
}

gboolean
pp_night_play (PpNight *self, const PpNightMove *move)
{
  static gboolean (*const plays[]) (PpNight *, const PpCourse *) = {
    [PP_MOVE_SWAP] = swap,
    [PP_MOVE_SERVE] = serve,
    [PP_MOVE_PICK] = pick,
  };

  if (self->n_moves == PP_MAX_NIGHT_MOVES || !plays[move->kind](self, &move->picks))
    return FALSE;

  self->moves[self->n_moves++] = *move;

  return TRUE;
}

gboolean
pp_night_is_in_play (const PpNight *self)
{
  return self->phase == PP_NIGHT_SERVING || self->phase == PP_NIGHT_PICKING;
}

PpSitting
pp_night_get_sitting (const PpNight *self, guint place)
{
  PpSitting sitting = get_rules (self, place);

  for (guint i = 0; i < self->hand.count; i++)
    pp_sitting_add_card (&sitting, self->plan.servings[self->hand.cards[i]], &self->diners[place],
                         self->plan.season);

  return sitting;
}

guint
pp_night_get_offer (const PpNight *self, guint place)
{
  return self->offers[self->n_specials * PP_N_OFFERS + place];
}

gint64
pp_night_get_total (const PpNight *self)
{
  gint64 total = 0;

  for (guint place = 0; place < PP_N_DINERS; place++)
    total += self->scores[place];

  return total;
}

guint64
pp_night_seed_of_day (gint64 day)
{
  PpRandom random = pp_random_from_text ("omakase");

  return pp_random_next (&random) + (guint64) day;
}
