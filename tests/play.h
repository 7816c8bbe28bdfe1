/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-weekly-shop.h"
#include "core/party/pp-party-rooms.h"
#include "core/steps/pp-steps.h"

G_BEGIN_DECLS

/* Steps in a line each, taken straight on a party, to set a scene or to test a rule. */

#define BOOSTER_SIZE 5 /* unless a set has a layout of its own */

/* Whoever keeps a party may set these as its data "play-keeper". */
typedef struct
{
  gpointer data;
  void (*hear) (gpointer data);
  /* Nullable: takes the steps in place of the party. Returns: (transfer full) (nullable) */
  PpOutcome *(*run) (gpointer data, const PpStep *step, PpChance *chance, GError **error);
} PlayKeeper;

/* Says that @party has changed, as it has if a test wrote into it. */
static inline void
play_touch (PpParty *party)
{
  PlayKeeper *keeper = g_object_get_data (G_OBJECT (party), "play-keeper");

  if (keeper != NULL)
    keeper->hear (keeper->data);
}

/* From now on, @count is raised by each step that happens. */
static inline void
play_count_steps (PpParty *party, guint *count)
{
  g_object_set_data (G_OBJECT (party), "play-count", count);
}

/* Returns: (transfer none) (nullable): that of the last step, if it happened */
static inline PpOutcome *
play_get_outcome (PpParty *party)
{
  return g_object_get_data (G_OBJECT (party), "play-outcome");
}

static inline PpOutcome *
play_step_at (PpParty *party,
              const PpStep *step,
              PpRandom *random,
              PpSeeding seeding,
              gint64 now,
              GError **error)
{
  PlayKeeper *keeper = g_object_get_data (G_OBJECT (party), "play-keeper");
  guint *count = g_object_get_data (G_OBJECT (party), "play-count");
  PpChance chance = { seeding, random != NULL ? *random : pp_random_from_seed (1),
                      pp_random_from_seed (2) };
  g_autoptr (PpOutcome) outcome = NULL;

  if (keeper != NULL && keeper->run != NULL)
    outcome = keeper->run (keeper->data, step, &chance, error);
  else if (pp_outcome_run (outcome = pp_outcome_new (step), party, &chance, now))
    play_touch (party);
  else if (outcome->error != NULL)
    g_propagate_error (error, g_steal_pointer (&outcome->error));

  if (random != NULL)
    *random = chance.random;
  if (outcome != NULL && !outcome->happened)
    g_clear_pointer (&outcome, pp_outcome_unref);
  if (outcome != NULL && count != NULL)
    (*count)++;
  g_object_set_data_full (G_OBJECT (party), "play-outcome", g_steal_pointer (&outcome),
                          (GDestroyNotify) pp_outcome_unref);

  return play_get_outcome (party);
}

/* @random is nullable. Returns: as play_get_outcome() */
static inline PpOutcome *
play_step (PpParty *party, const PpStep *step, PpRandom *random, GError **error)
{
  return play_step_at (party, step, random, PP_SEEDED_NOT, 0, error);
}

/* Gives @draft the ids that it was saved with. */
static inline PpCardSet *
take_saved_draft (PpSetDraft *draft, PpOutcome *outcome)
{
  GPtrArray *rows = draft->rows;

  draft->rows = outcome->step->draft->rows;
  outcome->step->draft->rows = rows;
  g_set_str (&draft->id, outcome->step->draft->id);

  return outcome->set;
}

static inline PpOpening *
play_buy_packs (
    PpParty *party, PpPack pack, PpCardSet *set, gint64 count, PpRandom *random, GError **error)
{
  PpOutcome *outcome = play_step (
      party, PP_STEP (buy_packs, .pack = pack, .set = set, .number = count), random, error);

  return outcome != NULL ? pp_opening_ref (outcome->opening) : NULL;
}

static inline PpOpening *
play_craft (PpParty *party, const PpCard *card, GError **error)
{
  PpOutcome *outcome = play_step (party, PP_STEP (craft, .card = card), NULL, error);

  return outcome != NULL ? pp_opening_ref (outcome->opening) : NULL;
}

static inline PpIsland *
play_buy_island (PpParty *party, PpRandom *random, gint64 now, GError **error)
{
  PpOutcome *outcome =
      play_step_at (party, PP_STEP (buy_island), random, PP_SEEDED_NOT, now, error);

  return outcome != NULL ? g_object_ref (outcome->opening->pulls[0].card->island) : NULL;
}

static inline PpPlayer *
play_add_player (PpParty *party, const char *name, GError **error)
{
  PpOutcome *outcome = play_step (party, PP_STEP (add_player, .text = name), NULL, error);

  return outcome != NULL ? pp_party_find_player (party, outcome->player) : NULL;
}

static inline gboolean
play_rename_player (PpParty *party, const PpPlayer *player, const char *name, GError **error)
{
  return play_step (party, PP_STEP (rename_player, .player = player->id, .text = name), NULL,
                    error) != NULL;
}

static inline gboolean
play_delete_player (PpParty *party, const PpPlayer *player, GError **error)
{
  return play_step (party, PP_STEP (delete_player, .player = player->id), NULL, error) != NULL;
}

static inline gboolean
play_switch_player (PpParty *party, const PpPlayer *player)
{
  return play_step (party, PP_STEP (switch_player, .player = player->id), NULL, NULL) != NULL;
}

static inline gboolean
play_leave_room (PpParty *party, const PpPlayer *player)
{
  return play_step (party, PP_STEP (leave_room, .player = player->id), NULL, NULL) != NULL;
}

static inline gboolean
play_remove_guest (PpParty *party, const PpPlayer *player)
{
  return play_step (party, PP_STEP (remove_guest, .player = player->id), NULL, NULL) != NULL;
}

static inline gboolean
play_skip_guest (PpParty *party, const PpPlayer *player, gboolean skips)
{
  return play_step (party, PP_STEP (skip_guest, .player = player->id, .is_on = skips), NULL,
                    NULL) != NULL;
}

static inline PpRoom *
play_create_room (PpParty *party, const PpPlayer *player, PpRandom *random)
{
  PpOutcome *outcome = play_step (party, PP_STEP (create_room, .player = player->id), random, NULL);

  return outcome != NULL ? pp_party_get_active_room (party) : NULL;
}

static inline gboolean
play_join_room (PpParty *party, const PpPlayer *player, const PpRoom *room)
{
  return play_step (party, PP_STEP (join_room, .player = player->id, .room = room->code), NULL,
                    NULL) != NULL;
}

static inline GArray *
play_add_guests (PpParty *party, const PpRoom *room, const char *text)
{
  PpOutcome *outcome =
      play_step (party, PP_STEP (add_guests, .room = room->code, .text = text), NULL, NULL);

  return outcome != NULL ? g_array_ref (outcome->guests) : NULL;
}

static inline gboolean
play_use_set (PpParty *party, PpCardSet *set, GError **error)
{
  return play_step (party, PP_STEP (use_set, .set = set), NULL, error) != NULL;
}

static inline gboolean
play_delete_set (PpParty *party, PpCardSet *set, GError **error)
{
  return play_step (party, PP_STEP (delete_set, .set = set), NULL, error) != NULL;
}

static inline gboolean
play_erase_set (PpParty *party, PpCardSet *set, GError **error)
{
  return play_step (party, PP_STEP (delete_set, .set = set, .is_on = TRUE), NULL, error) != NULL;
}

static inline PpCardSet *
play_save_set_erasing (PpParty *party, PpSetDraft *draft, GHashTable *erased, GError **error)
{
  PpOutcome *outcome = play_step (
      party, PP_STEP (save_set, .draft = draft, .erased = erased, .is_on = TRUE), NULL, error);

  return outcome != NULL ? take_saved_draft (draft, outcome) : NULL;
}

static inline PpCardSet *
play_save_set_aside (PpParty *party, PpSetDraft *draft, GHashTable *erased, GError **error)
{
  PpOutcome *outcome =
      play_step (party, PP_STEP (save_set, .draft = draft, .erased = erased), NULL, error);

  return outcome != NULL ? take_saved_draft (draft, outcome) : NULL;
}

static inline PpCardSet *
play_save_set (PpParty *party, PpSetDraft *draft, GError **error)
{
  return play_save_set_erasing (party, draft, NULL, error);
}

static inline gboolean
play_trade (PpParty *party, PpTrade *trade, GError **error)
{
  return play_step (party, PP_STEP (trade, .trade = trade), NULL, error) != NULL;
}

static inline PpBattle *
play_battle (PpParty *party,
             const PpPlayerId *ids,
             guint n_ids,
             PpCardSet *set,
             PpRandom *random,
             GError **error)
{
  g_autoptr (GArray) players =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *ids), ids, n_ids);
  PpOutcome *outcome =
      play_step (party, PP_STEP (battle, .players = players, .set = set), random, error);

  return outcome != NULL ? pp_battle_ref (outcome->battle) : NULL;
}

static inline PpOutcome *
play_score_round (PpParty *party, PpPlayerId player, const char *game, gint64 coins)
{
  return play_step (party, PP_STEP (score_round, .player = player, .id = game, .number = coins),
                    NULL, NULL);
}

static inline gboolean
play_start_tournament (PpParty *party,
                       const PpRoom *room,
                       const PpTournamentPlan *plan,
                       PpRandom *random,
                       GError **error)
{
  return play_step (party, PP_STEP (start_tournament, .room = room->code, .plan = *plan), random,
                    error) != NULL;
}

static inline gboolean
play_rematch (PpParty *party, const PpRoom *room, PpRandom *random, GError **error)
{
  return play_step (party, PP_STEP (rematch, .room = room->code), random, error) != NULL;
}

static inline gboolean
play_begin_turn (PpParty *party, const PpRoom *room, PpTurn *turn)
{
  PpOutcome *outcome = play_step (party, PP_STEP (begin_turn, .room = room->code), NULL, NULL);

  if (outcome != NULL)
    *turn = outcome->turn;

  return outcome != NULL;
}

static inline gboolean
play_score_turn (PpParty *party, const PpTurn *turn, gint64 coins)
{
  return play_step (party, PP_STEP (score_turn, .turn = *turn, .number = coins), NULL, NULL) !=
         NULL;
}

static inline gboolean
play_skip_turn (PpParty *party, const PpRoom *room)
{
  return play_step (party, PP_STEP (skip_turn, .room = room->code), NULL, NULL) != NULL;
}

static inline gboolean
play_settle_tournament (PpParty *party, const PpRoom *room)
{
  return play_step (party, PP_STEP (settle_tournament, .room = room->code), NULL, NULL) != NULL;
}

static inline gboolean
play_end_tournament (PpParty *party, const PpRoom *room)
{
  return play_step (party, PP_STEP (end_tournament, .room = room->code), NULL, NULL) != NULL;
}

static inline gboolean
play_abandon_tournament (PpParty *party, const PpRoom *room)
{
  return play_step (party, PP_STEP (abandon_tournament, .room = room->code), NULL, NULL) != NULL;
}

static inline gboolean
play_continue_tournament (PpParty *party, const PpRoom *room, GError **error)
{
  return play_step (party, PP_STEP (continue_tournament, .room = room->code), NULL, error) != NULL;
}

static inline PpBattle *
play_tournament_battle (PpParty *party, const PpRoom *room, PpRandom *random, GError **error)
{
  PpOutcome *outcome =
      play_step (party, PP_STEP (tournament_battle, .room = room->code), random, error);

  return outcome != NULL ? pp_battle_ref (outcome->battle) : NULL;
}

G_END_DECLS
