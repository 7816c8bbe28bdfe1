/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/games/pp-board.h"

G_BEGIN_DECLS

G_DECLARE_FINAL_TYPE (PpSignalRaceBoard, pp_signal_race_board, PP, SIGNAL_RACE_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpFishingRaceBoard, pp_fishing_race_board, PP, FISHING_RACE_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpMemoryRaceBoard, pp_memory_race_board, PP, MEMORY_RACE_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpCartRaceBoard, pp_cart_race_board, PP, CART_RACE_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpSignalBoard, pp_signal_board, PP, SIGNAL_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpFishingBoard, pp_fishing_board, PP, FISHING_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpMemoryBoard, pp_memory_board, PP, MEMORY_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpDropBoard, pp_drop_board, PP, DROP_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpQuizBoard, pp_quiz_board, PP, QUIZ_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpBuzzerBoard, pp_buzzer_board, PP, BUZZER_BOARD, PpBoard)
G_DECLARE_FINAL_TYPE (PpDuelBoard, pp_duel_board, PP, DUEL_BOARD, PpBoard)

/* The kind of #PpBoard that plays @rules. */
GType pp_boards_find (const PpGameRules *rules);

G_END_DECLS
