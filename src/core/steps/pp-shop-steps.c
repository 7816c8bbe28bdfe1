/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/islands/pp-generator.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

#define NOT_BOUGHT N_ ("Nothing was bought, because the game could not be saved")

/* An opening keeps every pull in memory. */
#define MOST_CARDS_AT_ONCE 5000000

static gboolean
check_count (PpPack pack, PpCardSet *set, gint64 count, GError **error)
{
  gint64 most =
      MIN (PP_MAX_PACKS_AT_ONCE, MOST_CARDS_AT_ONCE / MAX (pp_pack_count_cards (pack, set), 1));
  g_autofree char *limit = NULL;

  if (count >= 1 && count <= most)
    return TRUE;

  limit = pp_number_format (most);
  /* Translators: %s is the limit, a large number. */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("From 1 to %s packs can be opened at once"),
               limit);

  return FALSE;
}

/* Takes @opening. */
static gboolean
hand_over (PpRun *run, PpOpening *opening)
{
  run->outcome->opening = opening;
  if (opening->pack.type->kind != PP_PACK_OUTRIGHT)
    pp_outcome_tell (run->outcome,
                     (PpNews){ PP_NEWS_PACKS_OPENED, run->player->id, opening->n_packs,
                               opening->pack.type->id, opening->pulls[0].card });
  pp_outcome_tell_pulls (run->outcome, run->player->id, opening->pulls,
                         (gsize) opening->n_packs * opening->cards_per_pack);

  return TRUE;
}

static gboolean
open_packs (PpRun *run, PpPack pack, const PpStep *step, PpRandom *random)
{
  PpOpening *opening = pp_opening_new (step->set, pack, step->number);

  pp_opening_fill (opening, pp_player_ensure_album (run->player, step->set), random);
  for (gsize i = 0; i < (gsize) opening->n_packs * opening->cards_per_pack; i++)
    run->player->tickets = pp_number_add (run->player->tickets, opening->pulls[i].tickets);

  return hand_over (run, opening);
}

static gboolean
buy_packs (PpRun *run, const PpStep *step, GError **error)
{
  PpPlayer *player = run->player;
  PpPrice price = pp_player_get_price (player, step->pack, step->set, step->number);
  PpRandom *random = pp_run_get_random (run, price.currency, error);
  gint64 *purse = price.currency == PP_COINS ? &player->coins : &player->tickets;
  gint64 left = *purse;

  if (random == NULL || !pp_party_check_set (run->party, step->set, error) ||
      !pp_card_set_check_sold (step->set, error) ||
      !pp_pack_check_set (step->pack, step->set, error) || !pp_price_pay (price, &left, error) ||
      !check_count (step->pack, step->set, step->number, error))
    return FALSE;

  *purse = left;
  if (step->pack.type->kind == PP_PACK_COLLECTOR)
    player->progress.collectors_bought =
        pp_number_add (player->progress.collectors_bought, step->number);

  return open_packs (run, step->pack, step, random);
}

static gint64
take_up_to (gint64 *held, gint64 wanted)
{
  gint64 taken = MIN (*held, wanted);

  *held -= taken;

  return taken;
}

static void
take_collectors (PpPlayer *player, PpAlbum *album, gint64 left)
{
  /* The daily ones go before the prizes, which makes room for tomorrow's. */
  left -= take_up_to (&album->sealed, left);
  left -= take_up_to (&player->progress.daily_packs, left);
  take_up_to (&player->progress.prize_packs, left);
}

static gboolean
open_sealed (PpRun *run, const PpStep *step, GError **error)
{
  gboolean is_booster = step->pack.type == pp_pack_booster ().type;
  PpPack pack = is_booster ? pp_pack_booster () : pp_pack_collector ();
  PpRandom *random = pp_run_get_random (run, is_booster ? PP_COINS : PP_TICKETS, error);
  gint64 n_held = pp_player_count_held (run->player, pack, step->set);
  PpAlbum *album;

  if (random == NULL || !pp_party_check_set (run->party, step->set, error) ||
      !pp_pack_check_set (pack, step->set, error) ||
      !check_count (pack, step->set, step->number, error))
    return FALSE;
  if (n_held < step->number)
    {
      g_autofree char *held = pp_number_format (n_held);

      /* Translators: %s is a number. */
      g_set_error (error, PP_ERROR, PP_ERROR_FUNDS, _ ("Not enough sealed packs: you have %s"),
                   held);
      return FALSE;
    }

  album = pp_player_ensure_album (run->player, step->set);
  if (is_booster)
    album->handed -= step->number;
  else
    take_collectors (run->player, album, step->number);
  open_packs (run, pack, step, random);
  run->outcome->opening->was_sealed = TRUE;

  return TRUE;
}

static gboolean
wish (PpRun *run, const PpStep *step, GError **error)
{
  if (!pp_party_check_set (run->party, step->set, error) ||
      !pp_pack_check_set (pp_pack_collector (), step->set, error))
    return FALSE;
  if (step->card != NULL &&
      (step->card->set != step->set || step->card->finish == PP_FINISH_PLAIN ||
       step->card->retired || pp_player_count_copies (run->player, step->card) > 0))
    return pp_run_refuse (error, _ ("A wish is for a finish that you are missing"));

  pp_player_ensure_album (run->player, step->set)->wish = step->card;

  return TRUE;
}

/* No finish is ever for sale. */
static gboolean
buy_card (PpRun *run, const PpCard *card, PpPrice price, gint64 *purse, GError **error)
{
  PpOpening *opening;

  if (!pp_party_check_set (run->party, card->set, error) || !pp_price_pay (price, purse, error))
    return FALSE;

  opening = pp_opening_new (card->set, pp_pack_outright (), 1);
  opening->pulls[0] = pp_pull_into (pp_player_ensure_album (run->player, card->set),
                                    pp_card_in_finish (card, PP_FINISH_PLAIN), FALSE);

  return hand_over (run, opening);
}

static gboolean
buy_offer (PpRun *run, const PpStep *step, GError **error)
{
  return pp_card_set_check_sold (step->card->set, error) &&
         buy_card (run, step->card, (PpPrice){ PP_COINS, step->number }, &run->player->coins,
                   error);
}

static gboolean
craft (PpRun *run, const PpStep *step, GError **error)
{
  PpAlbum *album = pp_player_find_album (run->player, step->card->set);
  gint64 no_pearls = 0;

  if (step->card->retired)
    /* Translators: %s is the name of a card. */
    return pp_run_refuse (error, _ ("“%s” is no longer in its set"), step->card->name);

  if (!buy_card (run, step->card, (PpPrice){ PP_PEARLS, pp_pearl_price (step->card->rarity) },
                 album != NULL ? &album->pearls : &no_pearls, error))
    return FALSE;

  pp_outcome_tell (run->outcome,
                   (PpNews){ PP_NEWS_CARD_CRAFTED, run->player->id, 1, .card = step->card });

  return TRUE;
}

static gboolean
check_room (const PpPlayer *player, GError **error)
{
  g_autofree char *limit = NULL;

  if (player->islands->len < PP_MAX_ISLANDS)
    return TRUE;

  limit = pp_number_format (PP_MAX_ISLANDS);
  /* Translators: %s is the limit, a large number. */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A player can collect up to %s islands"), limit);

  return FALSE;
}

static gboolean
buy_island (PpRun *run, const PpStep *step, GError **error)
{
  PpRandom *random = pp_run_get_random (run, PP_TICKETS, error);
  g_autofree char *seed = NULL;
  PpIsland *island;

  if (random == NULL || !check_room (run->player, error) ||
      !pp_price_pay (pp_island_get_price (run->player), &run->player->tickets, error))
    return FALSE;

  seed = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", pp_random_next (random));
  island = pp_island_new (pp_generator_run (seed), MAX (run->now, 0));
  g_ptr_array_add (run->player->islands, island);

  return hand_over (run, pp_opening_new_island (island));
}

const PpStepKind pp_step_buy_packs = { buy_packs, PP_SAVE_FIRST, .if_undone = NOT_BOUGHT };
const PpStepKind pp_step_buy_offer = { buy_offer, PP_SAVE_FIRST, .if_undone = NOT_BOUGHT };
const PpStepKind pp_step_craft = { craft, PP_SAVE_FIRST, .if_undone = NOT_BOUGHT };
const PpStepKind pp_step_buy_island = { buy_island, PP_SAVE_FIRST, .if_undone = NOT_BOUGHT };

const PpStepKind pp_step_open_sealed = {
  open_sealed, PP_SAVE_FIRST,
  .if_undone = N_ ("Nothing was opened, because the game could not be saved")
};
const PpStepKind pp_step_wish = { wish };
