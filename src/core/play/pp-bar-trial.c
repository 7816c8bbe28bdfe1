/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/play/pp-bar-trial.h"

#include "core/party/pp-holdings.h"
#include "core/steps/pp-steps.h"

#define TICKS_PER_MINUTE (60 * PP_BAR_TICKS_PER_SECOND)

GArray *
pp_bar_trial_run (guint minutes, PpRandom *random)
{
  GArray *purchases = g_array_new (FALSE, FALSE, sizeof (PpBarPurchase));
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpAlbum *album = pp_player_ensure_album (player, pp_neta_get_set ());
  PpBar bar = pp_bar_open (pp_menu_of (player), pp_random_next (random));
  PpChance chance = { .random = *random };
  gint64 price = 0;

  for (; bar.tick <= (gint64) minutes * (gint64) TICKS_PER_MINUTE;
       player->tickets += pp_bar_tick (&bar).paid)
    if (player->tickets >= price)
      {
        PpBarPurchase purchase = { (double) bar.tick / TICKS_PER_MINUTE, price };
        g_autoptr (PpOutcome) outcome = pp_outcome_new (
            PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = album->set, .number = 1));

        pp_outcome_run (outcome, party, &chance, 0);
        pp_player_stock_bar (player, &bar);
        purchase.income = pp_player_get_income (player);
        g_array_append_val (purchases, purchase);
        price = pp_pack_get_price (pp_pack_booster (), album->set, album->boosters, 1).amount;
      }

  return purchases;
}
