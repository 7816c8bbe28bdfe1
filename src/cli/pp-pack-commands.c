/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/pp-cli.h"
#include "core/economy/pp-slot-layout.h"
#include "core/economy/pp-opening.h"
#include "core/economy/pp-weekly-shop.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-players.h"
#include "core/play/pp-booster-trial.h"
#include "core/pp-error.h"

#define PACKS_A_BATCH 1024
#define TRIAL_COUNT 100000
#define LONGEST_TRIAL 100000000

/* What the command line asks for. */
typedef struct
{
  PpCardSet *set;
  PpPack pack;
  gint64 count;
  PpRandom random;
} Order;

static char *
create_featured_id (guint index)
{
  return g_strdup_printf ("featured-%u", index + 1);
}

static gboolean
find_pack (const char *id, PpCardSet *set, PpPack *pack, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  PpWeeklyShop shop = pp_weekly_shop_get (pp_week_at (now), set);
  g_autoptr (GString) known = g_string_new ("booster, collector");

  *pack =
      g_str_equal (id, pp_pack_collector ().type->id) ? pp_pack_collector () : pp_pack_booster ();
  if (g_str_equal (id, pack->type->id))
    return TRUE;

  for (guint i = 0; i < PP_N_STANDARD_PACKS + PP_N_FEATURED_PACKS; i++)
    {
      gboolean is_standard = i < PP_N_STANDARD_PACKS;
      g_autofree char *candidate = NULL;

      *pack = is_standard ? pp_pack_standard (i) : shop.packs[i - PP_N_STANDARD_PACKS];
      candidate =
          is_standard ? g_strdup (pack->type->id) : create_featured_id (i - PP_N_STANDARD_PACKS);
      if (g_str_equal (id, candidate))
        return TRUE;

      g_string_append_printf (known, ", %s", candidate);
    }

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
               /* Translators: what was typed, then a list of identifiers. */
               _ ("There is no pack called “%s”. The packs are: %s"), id, known->str);

  return FALSE;
}

static gboolean
choose_pack (Order *order, const PpCall *call, PpStore *store, GError **error)
{
  order->set = pp_call_get_set (call, pp_store_get_party (store), error);

  return order->set != NULL && find_pack (call->operands[0], order->set, &order->pack, error) &&
         pp_pack_check_set (order->pack, order->set, error);
}

static void
write_pack (PpJsonWriter *json, const PpOpening *opening, guint index)
{
  const PpPull *pulls = &opening->pulls[(gsize) index * opening->cards_per_pack];
  gint64 pearls = 0;
  gint64 tickets = 0;

  pp_json_begin_object (json, NULL);
  pp_json_begin_list (json, "cards");
  for (guint i = 0; i < opening->cards_per_pack; i++)
    {
      pp_json_begin_object (json, NULL);
      pp_json_put_string (json, "id", pulls[i].card->id);
      pp_json_put_string (json, "name", pulls[i].card->name);
      pp_json_put_string (json, "rarity", pp_rarity_get_id (pulls[i].card->rarity));
      pp_json_put_boolean (json, "new",
                           opening->pack.type->kind == PP_PACK_COLLECTOR ? pulls[i].is_new_finish
                                                                         : pulls[i].is_new);
      pp_json_put_string (json, "finish", pp_finish_get_id (pulls[i].card->finish));
      pp_json_end_object (json);
      pearls += pulls[i].pearls;
      tickets += pulls[i].tickets;
    }
  pp_json_end_list (json);
  pp_json_put_int (json, "pearls", pearls);
  if (opening->pack.type->kind == PP_PACK_COLLECTOR)
    pp_json_put_int (json, "tickets", tickets);
  pp_json_end_object (json);
}

static gboolean
print_opening (const PpOpening *opening, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);

  for (guint i = 0; i < opening->n_packs; i++)
    {
      if (i > 0 && i % PACKS_A_BATCH == 0 && !pp_cli_print_json (&json, error))
        return FALSE;

      write_pack (&json, opening, i);
    }

  return pp_cli_print_json (&json, error);
}

static gboolean
open_for_show (const PpCall *call, Order *order, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  g_autoptr (PpStore) scratch = pp_store_new_scratch ();
  PpParty *party = pp_store_get_party (scratch);
  PpPlayer *player = pp_party_get_active_player (party);

  if (store == NULL || !choose_pack (order, call, store, error))
    return FALSE;

  pp_store_get_chance (scratch)->random = order->random;
  if (pp_card_set_is_own (order->set))
    g_ptr_array_add (party->sets, g_object_ref (order->set));
  for (gint64 left = order->count; left > 0; left -= PACKS_A_BATCH)
    {
      g_autoptr (PpOutcome) outcome = NULL;

      player->coins = player->tickets = G_MAXINT64;
      outcome = pp_store_run_sync (scratch,
                                   PP_STEP (buy_packs, .pack = order->pack, .set = order->set,
                                            .number = MIN (left, PACKS_A_BATCH)),
                                   error);
      if (outcome == NULL || !print_opening (outcome->opening, error))
        return FALSE;
    }

  return TRUE;
}

/* The lock is let go on return, so a slow reader of the output does not keep the game out. */
static PpOutcome *
buy (const PpCall *call, Order *order, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_WRITE, error);
  PpOutcome *outcome;

  if (store == NULL || !choose_pack (order, call, store, error))
    return NULL;

  *pp_store_get_chance (store) =
      (PpChance){ call->seed != NULL ? PP_SEEDED_ALL : PP_SEEDED_NOT, order->random };
  if (call->sealed && order->pack.type->kind == PP_PACK_SINGLE)
    {
      pp_run_refuse (error, _ ("Only boosters and collector boosters are held sealed"));
      return NULL;
    }

  pp_store_begin_day (store);
  outcome = pp_store_run_sync (store,
                               &(PpStep){ call->sealed ? &pp_step_open_sealed : &pp_step_buy_packs,
                                          .pack = order->pack, .set = order->set,
                                          .number = order->count },
                               error);
  if (outcome != NULL)
    pp_cli_warn_of_failure (store);

  return outcome;
}

gboolean
pp_command_open (const PpCall *call, GError **error)
{
  Order order = { .count = 1 };
  g_autoptr (PpOutcome) outcome = NULL;

  if (!pp_call_get_count (call, &order.count, error) ||
      !pp_call_get_random (call, &order.random, error))
    return FALSE;
  if (call->dry_run)
    return open_for_show (call, &order, error);

  outcome = buy (call, &order, error);

  return outcome != NULL && print_opening (outcome->opening, error);
}

static PpPlayer *
find_player (PpParty *party, const char *typed, GError **error)
{
  g_autofree char *name = g_utf8_make_valid (typed, -1);
  PpPlayer *player = pp_party_find_player_by_name (party, name);
  PpPlayer *unnamed = pp_party_get_unnamed_player (party);

  if (player != NULL)
    return player;
  if (unnamed != NULL && g_str_equal (name, pp_party_get_portable_name (party, unnamed)))
    return unnamed;

  /* Translators: %s is what was typed. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("There is no player called “%s”"), name);

  return NULL;
}

gboolean
pp_command_give (const PpCall *call, GError **error)
{
  g_autoptr (GArray) players = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autoptr (PpStore) store = NULL;
  g_autoptr (PpOutcome) outcome = NULL;
  gint64 count = 1;
  PpParty *party;
  PpPlayer *player;
  PpCardSet *set;

  if (pp_call_get_count (call, &count, error))
    store = pp_cli_open_store (PP_STORE_READ_WRITE, error);
  if (store == NULL)
    return FALSE;

  party = pp_store_get_party (store);
  player = find_player (party, call->operands[0], error);
  set = player != NULL ? pp_call_get_set (call, party, error) : NULL;
  if (set == NULL)
    return FALSE;

  g_array_append_val (players, player->id);
  outcome = pp_store_run_sync (
      store, PP_STEP (give_packs, .set = set, .players = players, .number = count), error);
  if (outcome == NULL)
    return FALSE;

  pp_cli_warn_of_failure (store);
  party = pp_store_get_party (store);
  player = pp_party_find_player (party, g_array_index (players, PpPlayerId, 0));
  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "player", pp_party_get_portable_name (party, player));
  pp_json_put_int (&json, "sealed", pp_player_count_handed (player, set));
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

static void
write_chances (PpJsonWriter *json, const char *key, const double *chances)
{
  pp_json_begin_object (json, key);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    pp_json_put_double (json, pp_rarity_get_id (tier), chances[tier]);
  pp_json_end_object (json);
}

static void
write_layout (PpJsonWriter *json, PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_given (set);
  PpPromises promises = pp_booster_table (set).promises;

  pp_json_begin_list (json, "slots");
  for (const PpSlotGroup *group = layout.groups; group->count > 0; group++)
    {
      PpSlotGroup chances = pp_slot_group_normalize (*group);

      pp_json_begin_object (json, NULL);
      pp_json_put_int (json, "count", group->count);
      write_chances (json, "odds", chances.weights);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);

  pp_json_begin_object (json, "pity");
  pp_json_put_boolean (json, "epic", promises.epic_pity);
  pp_json_put_boolean (json, "legendary", promises.legendary_pity);
  pp_json_end_object (json);
}

gboolean
pp_command_odds (const PpCall *call, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  Order order = { 0 };
  PpOdds odds;

  if (store == NULL || !choose_pack (&order, call, store, error))
    return FALSE;

  odds = pp_pack_get_odds (order.pack, order.set);
  pp_json_begin_object (&json, NULL);
  write_chances (&json, "per_card", odds.per_card);
  write_chances (&json, "per_pack", odds.per_pack);
  pp_json_begin_object (&json, "finishes");
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    pp_json_put_double (&json, pp_finish_get_id (finish), odds.finishes[finish]);
  pp_json_end_object (&json);
  if (order.pack.type->kind == PP_PACK_BOOSTER)
    write_layout (&json, order.set);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

static void
write_trial (PpJsonWriter *json, const PpBoosterTrial *trial)
{
  write_chances (json, "per_card", trial->rates.per_card);
  write_chances (json, "per_pack", trial->rates.per_pack);

  pp_json_begin_object (json, "longest_drought");
  pp_json_put_int (json, "epic", trial->longest_without_epic);
  pp_json_put_int (json, "legendary", trial->longest_without_legendary);
  pp_json_end_object (json);

  pp_json_begin_object (json, "packs_to_finish");
  pp_json_put_int (json, "collectors", trial->n_collectors);
  pp_json_put_double (json, "without_pearls", trial->packs_to_finish);
  pp_json_put_double (json, "with_pearls", trial->packs_to_finish_with_pearls);
  pp_json_put_int (json, "cards_left_out", trial->n_left_out);
  pp_json_end_object (json);

  pp_json_put_double (json, "pearls_per_pack", trial->pearls_per_pack);
  pp_json_put_double (json, "pearls_per_pack_while_collecting", trial->pearls_per_pack_collecting);
}

gboolean
pp_command_simulate_packs (const PpCall *call, GError **error)
{
  g_autoptr (PpStore) store = NULL;
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  Order order = { .count = TRIAL_COUNT };
  PpBoosterTrial trial;

  if (!pp_call_get_count (call, &order.count, error) ||
      !pp_call_get_random (call, &order.random, error))
    return FALSE;

  if (order.count > LONGEST_TRIAL)
    {
      /* Translators: %d is the limit. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("%d boosters can be simulated at most"),
                   LONGEST_TRIAL);
      return FALSE;
    }

  store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  order.set = store != NULL ? pp_call_get_set (call, pp_store_get_party (store), error) : NULL;
  if (order.set == NULL)
    return FALSE;

  trial = pp_booster_trial_run (order.set, order.count, &order.random);
  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "set", pp_card_set_get_name (order.set));
  pp_json_put_int (&json, "count", order.count);
  write_trial (&json, &trial);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

static void
write_week (PpJsonWriter *json, PpWeek week)
{
  g_autofree char *name = g_strdup_printf ("%04d-W%02d", week.year, week.number);
  /* The calendar's last week has no Monday after it. */
  g_autoptr (GDateTime) end = g_date_time_new_from_unix_local (week.ends_at);
  g_autofree char *resets_at = end != NULL ? g_date_time_format (end, "%C%y-%m-%dT%T%:z") : NULL;

  pp_json_put_string (json, "week", name);
  pp_json_put_string (json, "resets_at", resets_at);
}

static void
write_offers (PpJsonWriter *json, PpWeeklyShop shop)
{
  pp_json_begin_list (json, "packs");
  for (guint i = 0; i < PP_N_FEATURED_PACKS; i++)
    {
      g_autofree char *id = create_featured_id (i);

      pp_json_begin_object (json, NULL);
      pp_json_put_string (json, "id", id);
      pp_json_put_string (json, "base", shop.packs[i].type->id);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);

  pp_json_begin_list (json, "cards");
  for (guint i = 0; i < PP_N_FEATURED_CARDS; i++)
    {
      pp_json_begin_object (json, NULL);
      pp_json_put_string (json, "name", shop.cards[i].card->name);
      pp_json_put_string (json, "rarity", pp_rarity_get_id (shop.cards[i].card->rarity));
      pp_json_put_int (json, "price", shop.cards[i].price);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);
}

gboolean
pp_command_shop (const PpCall *call, GError **error)
{
  g_autoptr (GDateTime) time = pp_call_get_time (call, error);
  g_autoptr (PpStore) store = time != NULL ? pp_cli_open_store (PP_STORE_READ_ONLY, error) : NULL;
  PpCardSet *set = store != NULL ? pp_call_get_set (call, pp_store_get_party (store), error) : NULL;
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  PpWeek week;

  if (set == NULL || !pp_pack_check_set (pp_pack_standard (0), set, error))
    return FALSE;

  week = pp_week_at (time);
  pp_json_begin_object (&json, NULL);
  write_week (&json, week);
  write_offers (&json, pp_weekly_shop_get (week, set));
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}
