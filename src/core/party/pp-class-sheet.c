/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-class-sheet.h"

#include <glib/gi18n.h>

#include "core/party/pp-battle.h"
#include "core/party/pp-contestant.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"

GArray *
pp_class_sheet_new (PpParty *party, PpCardSet *set)
{
  g_autoptr (GPtrArray) players = pp_battle_list_candidates (party);
  const PpRoom *room = pp_party_get_active_room (party);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PpSheetLine));

  pp_players_sort_by_name (players);
  for (guint i = 0; i < players->len; i++)
    {
      PpSheetLine line = { players->pdata[i] };
      const PpAlbum *album = pp_player_find_album (line.player, set);
      const PpSeat *seat = room != NULL ? pp_room_find_seat (room, line.player->id) : NULL;

      if (seat != NULL)
        {
          line.team = (guint) CLAMP (seat->team, 0, PP_MAX_SEATS);
          line.is_skipped = seat->skipped;
        }
      if (album != NULL)
        {
          line.sealed = album->handed;
          line.opened = album->boosters;
          line.found = pp_album_count_found (album);
        }
      g_array_append_val (lines, line);
    }

  return lines;
}

GPtrArray *
pp_class_sheet_tabulate (PpParty *party, PpCardSet *set)
{
  g_autoptr (GArray) lines = pp_class_sheet_new (party, set);
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_strv_builder_add_many (cells, C_ ("sheet", "Name"), C_ ("sheet", "Team"),
                           C_ ("sheet", "Sealed"), C_ ("sheet", "Opened"), C_ ("sheet", "Found"),
                           C_ ("sheet", "Cards in the set"), NULL);
  g_ptr_array_add (rows, g_strv_builder_end (cells));
  for (guint i = 0; i < lines->len; i++)
    {
      PpSheetLine line = g_array_index (lines, PpSheetLine, i);
      gint64 numbers[] = { line.sealed, line.opened, line.found, pp_card_set_count (set) };

      g_strv_builder_add (cells, line.player->name);
      g_strv_builder_add (
          cells,
          line.team > 0 ? pp_contestant_get_name ((PpContestant){ .team = line.team }, party) : "");
      for (guint j = 0; j < G_N_ELEMENTS (numbers); j++)
        g_strv_builder_take (cells, g_strdup_printf ("%" G_GINT64_FORMAT, numbers[j]));
      g_ptr_array_add (rows, g_strv_builder_end (cells));
    }

  return rows;
}
