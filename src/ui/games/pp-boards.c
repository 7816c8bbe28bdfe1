/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-boards.h"

static const struct
{
  const char *id;
  GType (*get_type) (void);
} boards[] = {
  { "cart-race", pp_cart_race_board_get_type },
  { "memory-race", pp_memory_race_board_get_type },
  { "fishing-race", pp_fishing_race_board_get_type },
  { "signal-race", pp_signal_race_board_get_type },
  { "signal-hack", pp_signal_board_get_type },
  { "treasure-fishing", pp_fishing_board_get_type },
  { "memory-mix", pp_memory_board_get_type },
  { "coin-drop", pp_drop_board_get_type },
  { "card-quiz", pp_quiz_board_get_type },
  { "buzzer-quiz", pp_buzzer_board_get_type },
  { "stat-duel", pp_duel_board_get_type },
  { "house-duel", pp_duel_board_get_type },
};

GType
pp_boards_find (const PpGameRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    if (g_str_equal (boards[i].id, rules->id))
      return boards[i].get_type ();

  g_return_val_if_reached (G_TYPE_INVALID);
}
