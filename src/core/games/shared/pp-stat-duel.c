/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-stat-duel.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/economy/pp-booster.h"
#include "core/pp-error.h"

#define CALL_SECONDS 10
#define LIGHT_TICKS 48
#define DEAF_TICKS 30 /* while the leader's card turns up, so that a stray tap calls nothing */
#define HOUSE_TICKS 100
#define AWARDED_TICKS 180
#define HOUSE_BONUS 30
#define MOST_TRICKS (PP_DUEL_TRICKS + PP_DUEL_DECIDERS)
#define MOST_SECONDS                                                                               \
  (MOST_TRICKS * (CALL_SECONDS + (PP_DUEL_TURN_TICKS + AWARDED_TICKS) / PP_TICKS_PER_SECOND) + 1)

/* A field in which all cards are alike could only tie. */
static gboolean
is_stat (PpCardSet *set, guint field)
{
  const PpCard *first = NULL;

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (card->retired)
        continue;
      if (first == NULL)
        first = card;
      else if (pp_card_compare_numbers (first, card, field) != 0)
        return TRUE;
    }

  return FALSE;
}

static guint
list_stats (PpCardSet *set, guint *stats)
{
  guint count = 0;

  for (guint field = 0; field < pp_card_set_get_design (set)->n_fields; field++)
    if (is_stat (set, field))
      stats[count++] = field;

  return count;
}

static gboolean
check_set (PpCardSet *set, GError **error)
{
  guint stats[PP_MAX_FIELDS];

  if (list_stats (set, stats) > 0)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               /* Translators: %s is the name of a set. */
               _ ("Stat Duel needs a field of numbers that differ, and “%s” has none"),
               pp_card_set_get_name (set));

  return FALSE;
}

/* From as many boosters as it takes, each shuffled. They open into an album that is thrown away. */
static void
lend (PpRound *round, const PpBoosterTable *table, const PpCard **cards, guint count)
{
  g_autoptr (PpAlbum) album = pp_album_new (pp_round_get_setup (round)->set);

  for (guint dealt = 0; dealt < count;)
    {
      PpPull pulls[PP_MAX_PULLS];
      guint order[PP_MAX_PULLS] = { 0 };

      pp_booster_open (table, album, pp_round_get_random (round), pulls);
      for (guint i = 0; i < table->n_slots; i++)
        order[i] = i;
      pp_random_shuffle (pp_round_get_random (round), order, table->n_slots);
      for (guint i = 0; i < table->n_slots && dealt < count; i++)
        cards[dealt++] = pulls[order[i]].card;
    }
}

const PpCard *
pp_stat_duel_get_card (const PpStatDuel *self, guint seat)
{
  return self->hands[seat][self->trick];
}

gboolean
pp_stat_duel_is_house (const PpStatDuel *self, guint seat)
{
  return self->is_solo && seat == PP_DUEL_HOUSE;
}

guint
pp_stat_duel_advise (const PpStatDuel *self)
{
  const PpCard *card = pp_stat_duel_get_card (self, self->leader);
  int best_margin = G_MININT;
  guint best = 0;

  for (guint stat = 0; stat < self->n_stats; stat++)
    {
      int margin = 0;

      for (guint i = 0; i < PP_DUEL_SAMPLE; i++)
        margin += pp_card_compare_numbers (card, self->sample[i], self->stats[stat]);
      if (margin > best_margin)
        {
          best_margin = margin;
          best = stat;
        }
    }

  return best;
}

/* Returns: those of @seats whose count is the highest or, for a @sign of −1, the lowest */
static guint
keep_extreme (guint seats, const guint *counts, int sign)
{
  int extreme = G_MININT;
  guint kept = 0;

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    {
      int count = sign * (int) counts[seat];

      if (!(seats & 1U << seat) || count < extreme)
        continue;
      kept = (count > extreme ? 0 : kept) | 1U << seat;
      extreme = count;
    }

  return kept;
}

static void
enter (PpStatDuel *self, PpDuelPhase phase)
{
  self->phase = phase;
  self->ticks = 0;
}

/* Whoever took the last trick leads. Where that is several or none, it is whoever has led least. */
static void
begin_trick (PpRound *round, PpStatDuel *self)
{
  guint tired = self->calls_running >= PP_DUEL_MOST_CALLS_RUNNING ? 1U << self->leader : 0;
  guint allowed = self->playing & ~tired;
  guint heirs = (self->takers & allowed) != 0 ? self->takers & allowed : allowed;
  guint leader = pp_round_draw_seat (
      round, keep_extreme (heirs != 0 ? heirs : self->playing, self->calls, -1));

  self->calls_running = leader == self->leader ? self->calls_running + 1 : 1;
  self->leader = leader;
  self->calls[leader]++;
  self->stat = self->takers = self->call_ticks = 0;
  enter (self, PP_DUEL_CALLING);
}

static void
start (PpRound *round, gpointer state)
{
  PpStatDuel *self = state;
  const PpRoundSetup *setup = pp_round_get_setup (round);
  PpBoosterTable table = pp_booster_table (setup->set);

  self->is_solo = setup->n_seats < 2;
  self->n_seats = MAX (setup->n_seats, 2);
  self->n_stats = list_stats (setup->set, self->stats);
  self->playing = (1U << self->n_seats) - 1;
  for (guint seat = 0; seat < self->n_seats; seat++)
    lend (round, &table, self->hands[seat], MOST_TRICKS);
  lend (round, &table, self->sample, PP_DUEL_SAMPLE);

  /* A lone player calls first, and so learns the game by playing it. */
  self->takers = self->is_solo ? 1 : 0;
  begin_trick (round, self);
}

static void
call (PpRound *round, PpStatDuel *self, guint stat)
{
  self->stat = stat;
  enter (self, PP_DUEL_TURNING);
  pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_TURN, 0, (int) stat, .seat = self->leader });
}

static gboolean
awaits_player (const PpStatDuel *self)
{
  return self->phase == PP_DUEL_CALLING && !pp_stat_duel_is_house (self, self->leader);
}

static void
input (PpRound *round, gpointer state, const PpInput *input)
{
  PpStatDuel *self = state;

  if (input->kind == PP_INPUT_CHOOSE && awaits_player (self) && (guint) input->x < self->n_stats)
    call (round, self, input->x);
}

static void
press (PpRound *round, gpointer state, guint seats)
{
  PpStatDuel *self = state;

  if (awaits_player (self) && (seats & 1U << self->leader) && self->ticks >= DEAF_TICKS)
    call (round, self, self->stat);
}

/* All who have the best number take the trick. A card with no number never does. */
static guint
find_takers (const PpStatDuel *self)
{
  guint field = self->stats[self->stat];
  const PpCard *best = NULL;
  guint takers = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      const PpCard *card = pp_stat_duel_get_card (self, seat);
      double number;
      int order;

      if (!(self->playing & 1U << seat) || !pp_card_get_number (card, field, &number))
        continue;

      order = best != NULL ? pp_card_compare_numbers (card, best, field) : 1;
      if (order >= 0)
        {
          takers = (order > 0 ? 0 : takers) | 1U << seat;
          best = card;
        }
    }

  return takers;
}

static void
award (PpRound *round, PpStatDuel *self)
{
  self->takers = find_takers (self);
  enter (self, PP_DUEL_AWARDED);
  if (self->takers == 0)
    pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, PP_NO_SUBJECT });

  for (guint seat = 0; seat < self->n_seats; seat++)
    if (self->takers & 1U << seat)
      {
        self->taken[seat]++;
        pp_round_emit (round, pp_stat_duel_is_house (self, seat)
                                  ? (PpRoundEvent){ PP_FEEDBACK_MISS, 0, PP_NO_SUBJECT }
                                  : (PpRoundEvent){ PP_FEEDBACK_HIT, PP_DUEL_TRICK_COINS,
                                                    (int) seat, .seat = seat });
      }
}

static void
move_on (PpRound *round, PpStatDuel *self)
{
  guint ahead = keep_extreme (self->playing, self->taken, 1);
  gboolean is_tied = (ahead & (ahead - 1)) != 0;
  guint played = self->trick + 1;

  if (played < PP_DUEL_TRICKS || (is_tied && played < MOST_TRICKS))
    {
      self->playing = played < PP_DUEL_TRICKS ? self->playing : ahead;
      self->trick++;
      begin_trick (round, self);
    }
  else if (ahead == 1 && pp_round_get_setup (round)->n_seats == 0)
    pp_round_win (round, HOUSE_BONUS);
  else
    pp_round_end (round);
}

static void
wait_for_call (PpRound *round, PpStatDuel *self)
{
  gboolean has_light = pp_round_get_setup (round)->n_seats > 0;

  self->call_ticks = self->ticks;
  if (!awaits_player (self))
    {
      if (self->ticks >= HOUSE_TICKS)
        call (round, self, pp_stat_duel_advise (self));
    }
  else if (self->ticks >= CALL_SECONDS * PP_TICKS_PER_SECOND)
    call (round, self, self->stat);
  else if (has_light && self->ticks >= DEAF_TICKS)
    self->stat = (self->ticks - DEAF_TICKS) / LIGHT_TICKS % self->n_stats;
}

static void
tick (PpRound *round, gpointer state)
{
  PpStatDuel *self = state;

  self->ticks++;
  if (self->phase == PP_DUEL_CALLING)
    wait_for_call (round, self);
  else if (self->phase == PP_DUEL_TURNING && self->ticks >= PP_DUEL_TURN_TICKS)
    award (round, self);
  else if (self->phase == PP_DUEL_AWARDED && self->ticks >= AWARDED_TICKS)
    move_on (round, self);
}

static PpClock
get_clock (gconstpointer state)
{
  return (PpClock){ CALL_SECONDS, ((const PpStatDuel *) state)->call_ticks };
}

const PpGameRules pp_stat_duel_rules = {
  .id = "stat-duel",
  .title = N_ ("Stat Duel"),
  .blurb = N_ ("Call your card’s best stat, and take the trick."),
  .how_to = N_ (
      "When you lead, press as the light reaches your best stat. The best card takes the trick."),
  .seconds = MOST_SECONDS,
  .check_set = check_set,
  .state_size = sizeof (PpStatDuel),
  .start = start,
  .press = press,
  .tick = tick,
  .get_clock = get_clock,
};

const PpGameRules pp_house_duel_rules = {
  .id = "house-duel",
  .title = N_ ("Stat Duel"),
  .blurb = N_ ("Call your card’s best stat, and take more tricks than the house."),
  .how_to = N_ ("When you lead, choose your best stat. The better card takes the trick and leads. "
                "The boosters are lent: nothing is paid, kept or lost."),
  .seconds = MOST_SECONDS,
  .check_set = check_set,
  .state_size = sizeof (PpStatDuel),
  .start = start,
  .input = input,
  .tick = tick,
  .get_clock = get_clock,
};
