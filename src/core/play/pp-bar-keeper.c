/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/play/pp-bar-keeper.h"

#include "core/party/pp-holdings.h"

#define TICK_TIME (G_USEC_PER_SEC / PP_BAR_TICKS_PER_SECOND)
#define SHORTEST_ABSENCE G_TIME_SPAN_MINUTE
#define SAVE_EVERY G_TIME_SPAN_MINUTE
#define NAMED_GUEST_PERCENT 75

struct _PpBarKeeper
{
  GObject parent_instance;

  PpParty *party;
  gboolean is_for_show;
  PpRandom random;
  PpBar bar;
  PpPlayerId player;
  gint64 show_time; /* stands in for the party's in a seeded run */
  gint64 saved_at;
  double fraction;
  PpAbsence absence;

  gboolean watched;
  PpMenu debuted; /* in this advance */
  gboolean debuts[PP_BAR_SEATS];
  const PpCard *guest_cards[PP_BAR_SEATS];
  GPtrArray *regulars; /* of PpCard; %NULL until a guest needs a name */
};

G_DEFINE_FINAL_TYPE (PpBarKeeper, pp_bar_keeper, G_TYPE_OBJECT)

static guint debut_signal;

static void
set_guest_card (PpBarKeeper *self, guint seat, const PpCard *card)
{
  if (card != NULL)
    pp_card_ref (card);
  g_clear_pointer (&self->guest_cards[seat], pp_card_unref);
  self->guest_cards[seat] = card;
}

static const PpCard *
pick_regular (PpBarKeeper *self)
{
  const PpCard *card;

  if (self->regulars == NULL)
    self->regulars = pp_player_list_regulars (pp_party_get_active_player (self->party));
  if (self->regulars->len == 0 || pp_random_below (&self->random, 100) >= NAMED_GUEST_PERCENT)
    return NULL;

  card = self->regulars->pdata[pp_random_below (&self->random, self->regulars->len)];
  for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
    if (self->guest_cards[seat] != NULL && g_str_equal (self->guest_cards[seat]->name, card->name))
      return NULL;

  return card;
}

static PpMenu
unseen_dishes (PpBarKeeper *self)
{
  return self->bar.menu & ~PP_MENU_HOUSE & ~self->debuted &
         ~(PpMenu) pp_party_get_active_player (self->party)->dishes_seen;
}

/* Returns: (nullable): @card as its set now has it, if @player still owns it */
static const PpCard *
find_current (const PpPlayer *player, const PpCard *card)
{
  if (card == NULL || pp_player_count_owned (player, card) == 0)
    return NULL;

  return pp_card_set_find (pp_player_find_album (player, card->set)->set, card->id);
}

void
pp_bar_keeper_follow (PpBarKeeper *self)
{
  PpPlayer *player = pp_party_get_active_player (self->party);
  gboolean is_same = self->player == player->id;

  g_clear_pointer (&self->regulars, g_ptr_array_unref);
  for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
    set_guest_card (self, seat, is_same ? find_current (player, self->guest_cards[seat]) : NULL);

  if (!is_same)
    {
      self->player = player->id;
      self->bar = pp_bar_open (pp_menu_of (player), pp_random_next (&self->random));
      pp_bar_keeper_set_watched (self, self->watched);
    }

  pp_player_stock_bar (player, &self->bar);
}

static void
follow_guest (PpBarKeeper *self, guint seat, gboolean in_sight)
{
  const PpGuest *guest = &self->bar.guests[seat];

  if (guest->phase != PP_GUEST_WAITING && guest->phase != PP_GUEST_EATING)
    self->debuts[seat] = FALSE;
  if (guest->ticks > 0)
    return;

  if (guest->phase == PP_GUEST_NONE)
    set_guest_card (self, seat, NULL);
  else if (guest->phase == PP_GUEST_ARRIVING)
    set_guest_card (self, seat, pick_regular (self));
  else if (guest->phase == PP_GUEST_WAITING && in_sight &&
           unseen_dishes (self) & PP_MENU_DISH (guest->dish))
    {
      self->debuted |= PP_MENU_DISH (guest->dish);
      self->debuts[seat] = TRUE;
      g_signal_emit (self, debut_signal, 0, guest->dish);
    }
}

static gint64
run (PpBarKeeper *self, gint64 ticks, gboolean in_sight)
{
  gint64 takings = 0;

  for (; ticks > 0; ticks--)
    {
      takings += pp_bar_tick (&self->bar).paid;
      for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
        follow_guest (self, seat, in_sight);
    }

  return takings;
}

static void
note_absence (PpBarKeeper *self, gint64 takings, gint64 time_away)
{
  if (self->absence.player != self->player)
    self->absence = (PpAbsence){ .player = self->player };
  self->absence.seconds += time_away / G_USEC_PER_SEC;
  self->absence.tickets += takings;
}

PpStep
pp_bar_keeper_advance (PpBarKeeper *self, gint64 now)
{
  gint64 settled_at = self->is_for_show ? self->show_time : self->party->bar_settled_at;
  gint64 passed = settled_at > 0 && now > settled_at ? now - settled_at : 0;
  gboolean was_away = passed >= SHORTEST_ABSENCE;
  PpStep step = { &pp_step_run_bar, .until = MAX (now - passed % TICK_TIME, 0) };

  self->show_time = step.until;
  self->fraction = (double) (passed % TICK_TIME) * PP_BAR_TICKS_PER_SECOND / G_USEC_PER_SEC;
  step.number = run (
      self, MIN (passed / TICK_TIME, (gint64) PP_BAR_LONGEST_ABSENCE * PP_BAR_TICKS_PER_SECOND),
      self->watched && !was_away);
  step.dishes = self->debuted;
  self->debuted = 0;
  if (was_away)
    pp_bar_keeper_set_watched (self, self->watched);
  if (was_away && step.number > 0 && !self->is_for_show)
    note_absence (self, step.number, passed);

  /* After a crash, what was not saved is paid again as an absence, and that has its limit. */
  if (ABS (now - self->saved_at) >= SAVE_EVERY && !self->is_for_show)
    {
      self->saved_at = now;
      step.kind = &pp_step_save_bar;
    }

  return step;
}

static void
pp_bar_keeper_finalize (GObject *object)
{
  PpBarKeeper *self = PP_BAR_KEEPER (object);

  for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
    set_guest_card (self, seat, NULL);
  g_clear_pointer (&self->regulars, g_ptr_array_unref);
  g_clear_object (&self->party);

  G_OBJECT_CLASS (pp_bar_keeper_parent_class)->finalize (object);
}

static void
pp_bar_keeper_class_init (PpBarKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_bar_keeper_finalize;

  debut_signal = g_signal_new ("debut", PP_TYPE_BAR_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
pp_bar_keeper_init (PpBarKeeper *self)
{
}

PpBarKeeper *
pp_bar_keeper_new (PpParty *party, gboolean is_for_show, guint64 seed)
{
  PpBarKeeper *self = g_object_new (PP_TYPE_BAR_KEEPER, NULL);

  self->party = g_object_ref (party);
  self->is_for_show = is_for_show;
  self->random = pp_random_from_seed (seed);
  pp_bar_keeper_follow (self);

  return self;
}

const PpBar *
pp_bar_keeper_get_bar (PpBarKeeper *self)
{
  return &self->bar;
}

double
pp_bar_keeper_get_fraction (PpBarKeeper *self)
{
  return self->fraction;
}

const PpCard *
pp_bar_keeper_get_guest_card (PpBarKeeper *self, int seat)
{
  return self->guest_cards[seat];
}

gboolean
pp_bar_keeper_is_debut (PpBarKeeper *self, int seat)
{
  return self->debuts[seat];
}

gboolean
pp_bar_keeper_hurry (PpBarKeeper *self, int seat)
{
  return pp_bar_hurry (&self->bar, seat);
}

void
pp_bar_keeper_set_watched (PpBarKeeper *self, gboolean watched)
{
  self->watched = watched;
  if (watched)
    pp_bar_recommend (&self->bar, unseen_dishes (self));
}

PpAbsence
pp_bar_keeper_take_absence (PpBarKeeper *self)
{
  PpAbsence absence = self->absence;

  self->absence = (PpAbsence){ 0 };

  return absence;
}
