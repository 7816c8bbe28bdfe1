/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-run.h"

G_BEGIN_DECLS

/* Every way that a party can change, a file for each family. All act for the step's player. */

/* pp-shop-steps.c */

/* @number of @pack, of @set. */
extern const PpStepKind pp_step_buy_packs;
/* @card, for @number coins. */
extern const PpStepKind pp_step_buy_offer;
/* @card, for pearls. */
extern const PpStepKind pp_step_craft;
extern const PpStepKind pp_step_buy_island;
/* @number of the packs that they hold, of @set: boosters if that is @pack, or else collector
 * boosters. */
extern const PpStepKind pp_step_open_sealed;
/* For @card of @set, in a finish, or for nothing. The count toward a wish outlasts a change of
 * mind. */
extern const PpStepKind pp_step_wish;

/* pp-earning-steps.c */

/* Pays @number coins for the game @id, which @is_on if it had relaxed timers. */
extern const PpStepKind pp_step_score_round;
/* The same for the round of @day. */
extern const PpStepKind pp_step_score_daily_round;
/* The same for a shared game: each of @scores pays every member of its contestant. */
extern const PpStepKind pp_step_score_shared_round;
/* Brings a sealed pack for each day up to @day that has not paid, and goals for those collected. */
extern const PpStepKind pp_step_begin_day;
/* The reward of every effort of theirs that is done. */
extern const PpStepKind pp_step_collect_all;
/* The bar has taken @number tickets @until then, and shown @dishes for the first time. */
extern const PpStepKind pp_step_run_bar, pp_step_save_bar;

/* pp-handing-steps.c */

/* Hands each of @players @number sealed boosters of @set, which may be of an earlier edition. The
 * second undoes it, for those that are still sealed. */
extern const PpStepKind pp_step_give_packs, pp_step_take_back_packs;
/* The packs of @set can no longer be bought if @is_on, and else can again. */
extern const PpStepKind pp_step_mark_earned;

/* pp-night-steps.c */

/* Omakase on @day, at the level @number or, if @is_on, the night that everyone shares. @card may be
 * that of an island, which then supplies it. */
extern const PpStepKind pp_step_begin_night;
/* @move, if @number have been made before it. */
extern const PpStepKind pp_step_play_night;
/* Whether it is over or not. What it has paid stays paid. */
extern const PpStepKind pp_step_close_night;

/* pp-binder-steps.c */

/* Puts @card, or nothing, in @pocket. */
extern const PpStepKind pp_step_fill_pocket;
/* @pocket and @other_pocket, either of which may be empty. */
extern const PpStepKind pp_step_swap_pockets;

/* pp-kitchen-steps.c */

/* The chef tastes @recipe, which goes in the book unless he refuses it. */
extern const PpStepKind pp_step_taste;
/* @recipe is called @text, or loses its name for %NULL. */
extern const PpStepKind pp_step_name_dish;
/* For praise. */
extern const PpStepKind pp_step_open_pantry_pack;

/* pp-player-steps.c */

/* To @text. A new player is not made active. */
extern const PpStepKind pp_step_add_player, pp_step_rename_player;
extern const PpStepKind pp_step_switch_player, pp_step_delete_player;

/* pp-room-steps.c */

/* Both take the player out of any other room, and make them active. */
extern const PpStepKind pp_step_create_room, pp_step_join_room;
/* Seats everyone in @text who can join, with the photo of their card if @set has one. The active
 * player stays. */
extern const PpStepKind pp_step_add_guests;
/* Their seat and score are kept. After the second, the device stays in the room. */
extern const PpStepKind pp_step_leave_room, pp_step_remove_guest;
/* They sit out if @is_on. */
extern const PpStepKind pp_step_skip_guest;
/* Deals the room into @number teams, at random if @is_on, or with 0 clears them. */
extern const PpStepKind pp_step_make_teams;
/* To the team @number. */
extern const PpStepKind pp_step_move_to_team;

/* pp-set-steps.c */

/* @set becomes the player's, and their room's, where only the host may choose. */
extern const PpStepKind pp_step_use_set;
/* @draft, which becomes active if @is_on. The rows in @erased leave every game that is kept. */
extern const PpStepKind pp_step_save_set;
/* @set. Its cards stay owned, unless @is_on, which erases them everywhere. */
extern const PpStepKind pp_step_delete_set;

/* pp-contest-steps.c */

/* Each of @players buys a booster of @set. A lone one meets the house. */
extern const PpStepKind pp_step_battle;
/* An agreed @trade. Duplicates pay no pearls, or a card could pass to and fro for ever. */
extern const PpStepKind pp_step_trade;

/* pp-tournament-steps.c */

/* Enters whoever is playing, for @plan or else the last one. */
extern const PpStepKind pp_step_start_tournament, pp_step_rematch;
/* If a game is next. Unless it is shared, this makes the next player active. */
extern const PpStepKind pp_step_begin_turn;
/* Records @number coins for @turn or, at a shared game, @scores, once. It pays the players wherever
 * they are by now, unless it is a redo. */
extern const PpStepKind pp_step_score_turn;
/* Takes back the latest turn of this round, or all of a shared one. What it paid stays paid. */
extern const PpStepKind pp_step_redo_turn;
/* The next player sits this round out or, if it has no turns, everyone does. */
extern const PpStepKind pp_step_skip_turn;
extern const PpStepKind pp_step_tournament_battle;
/* Catches up with players who were skipped, removed or deleted. Never take it during a turn. */
extern const PpStepKind pp_step_settle_tournament;
/* From the standings. Reaching the podium, by any step, hands each winner a sealed booster. */
extern const PpStepKind pp_step_continue_tournament;
/* Goes to the podium without the round in play. With no round finished, it abandons. */
extern const PpStepKind pp_step_end_tournament;
/* Both make the host active. Rewards stay paid. */
extern const PpStepKind pp_step_hand_back, pp_step_abandon_tournament;

/* pp-save-steps.c */

/* Becomes @game, if there is one, from the file called @text, and gains @worlds. */
extern const PpStepKind pp_step_restore;
/* Leaves a restore point for the world @id, called @text, which is about to be deleted. */
extern const PpStepKind pp_step_keep_world;
/* Goes on without the pictures and islands whose files are @lost everywhere. */
extern const PpStepKind pp_step_drop_lost;

G_END_DECLS
