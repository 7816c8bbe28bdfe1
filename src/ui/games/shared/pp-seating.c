/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-seating.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "ui/common/session/pp-session.h"
#include "ui/games/shared/pp-lobby-memory.h"

#define CHOOSING_SECONDS 3.0
#define ANSWER_SECONDS 0.14

/* Taps this close to the first count as together. */
#define ROLL_CALL_SECONDS 0.6

static void
seat_contestant (PpSeating *self, PpContestant who)
{
  if (pp_contestant_get_name (who, pp_current_party ()) == NULL)
    return;

  pp_lineup_add (&self->lineup, who);
  self->states[self->lineup.count - 1].needs_button =
      !pp_lobby_memory_recall_button (&self->lineup);
}

static gboolean
has_left_room (PpPlayerId id)
{
  PpRoom *room = pp_party_get_active_room (pp_current_party ());
  const PpSeat *seat = room != NULL ? pp_room_find_seat (room, id) : NULL;

  return seat != NULL &&
         pp_party_get_room_of (pp_current_party (),
                               pp_party_find_player (pp_current_party (), id)) != room;
}

void
pp_seating_init (PpSeating *self, GArray *contestants)
{
  const PpLineup *company = pp_lobby_memory_get_company ();

  *self = (PpSeating){ .is_open = contestants == NULL };
  for (guint i = 0; contestants == NULL && i < company->count; i++)
    if (!has_left_room (company->seats[i].who.player))
      seat_contestant (self, company->seats[i].who);
  for (guint i = 0; contestants != NULL && i < MIN (contestants->len, PP_MAX_SEATS); i++)
    seat_contestant (self, g_array_index (contestants, PpContestant, i));
}

int
pp_seating_find_asked (const PpSeating *self)
{
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (self->states[seat].needs_button)
      return (int) seat;

  return -1;
}

static int
find_named (const PpSeating *self, const char *name)
{
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (pp_name_equal (self->lineup.seats[seat].name, name))
      return (int) seat;

  return -1;
}

gboolean
pp_seating_can_join (const PpSeating *self)
{
  return self->is_open && self->lineup.count < PP_MAX_SEATS;
}

gboolean
pp_seating_is_everyone_heard (const PpSeating *self)
{
  guint n_heard = 0;

  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (self->states[seat].is_heard)
      n_heard++;
    else if (self->lineup.seats[seat].button.kind != PP_BUTTON_NONE)
      return FALSE;

  return n_heard > 0;
}

guint
pp_seating_count_choosing (const PpSeating *self)
{
  guint count = 0;

  for (guint seat = 0; seat < self->lineup.count; seat++)
    count += self->states[seat].choosing > 0;

  return count;
}

/* Returns: (transfer container) (element-type PpPlayer): those of @players who have no seat */
static GPtrArray *
filter_unseated (const PpSeating *self, GPtrArray *players)
{
  GPtrArray *unseated = g_ptr_array_new ();

  for (guint i = 0; i < players->len; i++)
    if (find_named (self, ((PpPlayer *) players->pdata[i])->name) < 0)
      g_ptr_array_add (unseated, players->pdata[i]);

  return unseated;
}

GPtrArray *
pp_seating_list_unseated (const PpSeating *self)
{
  return filter_unseated (self, pp_current_party ()->players);
}

/* Returns: (transfer container) (element-type PpPlayer): who plays in the room and has no seat */
static GPtrArray *
list_expected (const PpSeating *self)
{
  PpRoom *room = pp_party_get_active_room (pp_current_party ());
  g_autoptr (GPtrArray) playing =
      room != NULL ? pp_party_list_playing (pp_current_party (), room) : g_ptr_array_new ();

  return filter_unseated (self, playing);
}

const PpPlayer *
pp_seating_find_expected (const PpSeating *self)
{
  g_autoptr (GPtrArray) expected = list_expected (self);

  return self->is_open && expected->len > 0 && self->lineup.count + expected->len <= PP_MAX_SEATS
             ? expected->pdata[0]
             : NULL;
}

static void
set_name (PpSeating *self, guint seat, const char *name)
{
  const PpPlayer *player = pp_party_find_player_by_name (pp_current_party (), name);

  self->lineup.seats[seat].who.player = player != NULL ? player->id : 0;
  g_utf8_strncpy (self->lineup.seats[seat].name, player != NULL ? player->name : name,
                  PP_MAX_PLAYER_NAME);
}

static char *
invent_name (const PpSeating *self)
{
  for (guint number = 2;; number++)
    {
      /* Translators: the name of a new player who has not typed one. */
      g_autofree char *name = g_strdup_printf (_ ("Player %u"), number);

      if (find_named (self, name) < 0 &&
          pp_party_find_player_by_name (pp_current_party (), name) == NULL)
        return g_steal_pointer (&name);
    }
}

/* The names go round the device's players, from the active one, and then to a newcomer. */
static void
take_device_name (PpSeating *self, guint seat, const PpPlayer *present)
{
  g_autoptr (GPtrArray) players = pp_seating_list_unseated (self);
  g_autofree char *newcomer = invent_name (self);
  guint next = 0;

  if (g_ptr_array_remove (players, pp_current_player ()))
    g_ptr_array_insert (players, 0, pp_current_player ());
  if (g_ptr_array_find (players, present, &next))
    next++;
  set_name (self, seat, next < players->len ? ((PpPlayer *) players->pdata[next])->name : newcomer);
  self->states[seat].choosing = players->len > 0;
}

/* While the room has players without a seat, a stray tap makes nobody a stranger. */
static void
take_next_name (PpSeating *self, guint seat)
{
  PpLineupSeat *taken = &self->lineup.seats[seat];
  const PpPlayer *present = pp_party_find_player (pp_current_party (), taken->who.player);
  g_autoptr (GPtrArray) expected = NULL;
  guint next = 0;

  *taken->name = '\0';
  expected = list_expected (self);
  if (expected->len == 0)
    {
      take_device_name (self, seat, present);
      return;
    }

  if (g_ptr_array_find (expected, present, &next))
    next = (next + 1) % expected->len;
  set_name (self, seat, ((PpPlayer *) expected->pdata[next])->name);
  self->states[seat].choosing = 1;

  /* With the last of them seated, there is no other name to choose. */
  for (guint other = 0; expected->len == 1 && other < self->lineup.count; other++)
    self->states[other].choosing = 0;
}

guint
pp_seating_choose_name (PpSeating *self, guint seat, const char *name)
{
  int holder = find_named (self, name);

  self->states[seat].choosing = 0;
  if (holder >= 0 && holder != (int) seat)
    return (guint) holder;

  set_name (self, seat, name);

  return seat;
}

static void
forget_roll_call (PpSeating *self)
{
  self->roll_call = 0;
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    self->states[seat].is_heard = FALSE;
}

void
pp_seating_tap (PpSeating *self, guint seat)
{
  self->states[seat].answering = ANSWER_SECONDS;
  if (self->states[seat].choosing > 0)
    take_next_name (self, seat);
  else if (pp_seating_find_asked (self) < 0 && !pp_seating_is_everyone_heard (self))
    {
      if (self->roll_call <= 0)
        {
          forget_roll_call (self);
          self->roll_call = ROLL_CALL_SECONDS;
        }
      self->states[seat].is_heard = TRUE;
    }
}

int
pp_seating_give_button (PpSeating *self, const PpButton *button)
{
  int seat = pp_seating_find_asked (self);

  if (seat < 0 && !pp_seating_can_join (self))
    return -1;

  if (seat < 0)
    {
      seat = (int) self->lineup.count;
      self->states[seat] = (PpLobbyState){ 0 };
      pp_lineup_add (&self->lineup, (PpContestant){ 0 });
      take_next_name (self, seat);
    }
  self->lineup.seats[seat].button = *button;
  self->states[seat].needs_button = FALSE;
  self->states[seat].answering = ANSWER_SECONDS;
  forget_roll_call (self);

  return seat;
}

void
pp_seating_ask_for_button (PpSeating *self, guint seat)
{
  self->lineup.seats[seat].button = (PpButton){ 0 };
  self->states[seat] = (PpLobbyState){ .needs_button = TRUE };
}

void
pp_seating_remove (PpSeating *self, guint seat)
{
  for (self->lineup.count--; seat < self->lineup.count; seat++)
    {
      self->lineup.seats[seat] = self->lineup.seats[seat + 1];
      self->states[seat] = self->states[seat + 1];
    }
}

void
pp_seating_follow_players (PpSeating *self)
{
  for (guint left = self->lineup.count; self->is_open && left > 0; left--)
    {
      PpLineupSeat *seat = &self->lineup.seats[left - 1];
      g_autofree char *name =
          g_strdup (seat->who.player != 0 ? pp_contestant_get_name (seat->who, pp_current_party ())
                                          : seat->name);

      if (name != NULL)
        set_name (self, left - 1, name);
      else
        pp_seating_remove (self, left - 1);
    }
}

gboolean
pp_seating_advance (PpSeating *self, double seconds)
{
  gboolean is_busy = (self->roll_call -= seconds) > 0;

  for (guint seat = 0; seat < self->lineup.count; seat++)
    {
      PpLobbyState *state = &self->states[seat];

      state->answering = MAX (state->answering - seconds, 0);
      state->choosing = MAX (state->choosing - seconds / CHOOSING_SECONDS, 0);
      is_busy |= state->answering > 0 || state->choosing > 0;
    }

  return is_busy;
}
