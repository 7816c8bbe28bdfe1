/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-battle.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

int
pp_battle_tier_points (PpRarity tier)
{
  static const int points[PP_N_RARITIES] = { 1, 3, 6, 12, 25, 50 };

  return points[tier];
}

gint64
pp_battle_get_price (PpCardSet *set)
{
  return pp_pack_get_price (pp_pack_booster (), set, 0, 1).amount;
}

static gboolean
check_set (PpParty *party, PpCardSet *set, GError **error)
{
  if (pp_card_set_allows (set, PP_USE_PLAY))
    return pp_party_check_set (party, set, error) && pp_card_set_check_sold (set, error);

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               /* Translators: %s is the name of a set. */
               _ ("A battle needs a set that is sold for coins, and “%s” is not"),
               pp_card_set_get_name (set));

  return FALSE;
}

static gboolean
check_players (PpParty *party, const PpPlayerId *players, guint n_players, GError **error)
{
  if (n_players < 1 || n_players > PP_BATTLE_MAX_SIDES)
    {
      /* Translators: %d is the limit. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A battle takes from 1 to %d players"),
                   PP_BATTLE_MAX_SIDES);
      return FALSE;
    }

  for (guint i = 0; i < n_players; i++)
    {
      const PpPlayer *player = pp_party_find_player (party, players[i]);

      if (player == NULL)
        {
          g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                       _ ("One of the battle’s players has been removed"));
          return FALSE;
        }

      for (guint earlier = 0; earlier < i; earlier++)
        if (players[earlier] == players[i])
          {
            /* Translators: %s is a player's name. */
            g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("%s can take only one side"),
                         player->name);
            return FALSE;
          }
    }

  return TRUE;
}

static gboolean
check_funds (
    PpParty *party, const PpPlayerId *players, guint n_players, gint64 price, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *amount = pp_number_format (price);
  guint n_short = 0;

  for (guint i = 0; i < n_players; i++)
    {
      const PpPlayer *player = pp_party_find_player (party, players[i]);

      if (player->coins < price)
        g_string_append_printf (names, "%s%s", n_short++ > 0 ? C_ ("between names", ", ") : "",
                                player->name);
    }

  if (n_short > 0)
    g_set_error (error, PP_ERROR, PP_ERROR_FUNDS,
                 /* Translators: a name or a list of names, then the price of a booster. */
                 ngettext ("%s cannot pay for a booster (%s coins)",
                           "%s cannot pay for a booster (%s coins each)", n_short),
                 names->str, amount);

  return n_short == 0;
}

GPtrArray *
pp_battle_list_candidates (PpParty *party)
{
  PpRoom *room = pp_party_get_active_room (party);
  GPtrArray *everyone;

  if (room != NULL)
    return pp_party_list_present (party, room);

  everyone = g_ptr_array_new ();
  g_ptr_array_extend (everyone, party->players, NULL, NULL);

  return everyone;
}

gboolean
pp_battle_check (
    PpParty *party, const PpPlayerId *players, guint n_players, PpCardSet *set, GError **error)
{
  return check_set (party, set, error) && check_players (party, players, n_players, error) &&
         check_funds (party, players, n_players, pp_battle_get_price (set), error);
}

PpBattle *
pp_battle_ref (PpBattle *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_battle (gpointer data)
{
  PpBattle *self = data;

  for (guint i = 0; i < self->n_sides; i++)
    g_free (self->sides[i].name);
  g_object_unref (self->set);
}

void
pp_battle_unref (PpBattle *self)
{
  g_rc_box_release_full (self, clear_battle);
}

int
pp_battle_get_total (const PpBattle *self, guint side, guint n_slots)
{
  int total = n_slots == self->n_slots && self->sides[side].won_tie_break;

  for (guint slot = 0; slot < n_slots; slot++)
    total += pp_battle_tier_points (self->sides[side].pulls[slot].card->rarity);

  return total;
}

guint
pp_battle_get_place (const PpBattle *self, guint side, guint n_slots)
{
  int total = pp_battle_get_total (self, side, n_slots);
  guint place = 1;

  for (guint other = 0; other < self->n_sides; other++)
    place += pp_battle_get_total (self, other, n_slots) > total;

  return place;
}

guint
pp_battle_count_leaders (const PpBattle *self, guint n_slots)
{
  guint count = 0;

  for (guint side = 0; side < self->n_sides; side++)
    count += pp_battle_get_place (self, side, n_slots) == 1;

  return count;
}

int
pp_battle_side_count_pearls (const PpBattleSide *side)
{
  int pearls = 0;

  for (guint slot = 0; slot < PP_MAX_PULLS; slot++)
    pearls += side->pulls[slot].pearls;

  return pearls;
}

const PpBattleSide *
pp_battle_find_side (const PpBattle *self, PpPlayerId player)
{
  for (guint i = 0; i < self->n_sides; i++)
    if (self->sides[i].player == player)
      return &self->sides[i];

  return NULL;
}
