/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/pp-cli.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-number.h"
#include "io/save/pp-history.h"
#include "io/save/pp-save-archive.h"

static void
write_collection (PpJsonWriter *json, const PpPlayer *player)
{
  g_autoptr (GPtrArray) cards = pp_player_list_cards (player);

  pp_json_begin_list (json, "collection");
  for (guint i = 0; i < cards->len; i++)
    {
      const PpCard *card = cards->pdata[i];

      pp_json_begin_object (json, NULL);
      pp_json_put_string (json, "set", pp_card_set_get_name (card->set));
      pp_json_put_string (json, "id", card->id);
      pp_json_put_string (json, "name", card->name);
      pp_json_put_string (json, "rarity", pp_rarity_get_id (card->rarity));
      pp_json_put_int (json, "owned", pp_player_count_owned (player, card));
      pp_json_begin_object (json, "finishes");
      for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
        {
          gint64 copies = pp_player_count_copies (player, pp_card_in_finish (card, finish));

          if (copies > 0)
            pp_json_put_int (json, pp_finish_get_id (finish), copies);
        }
      pp_json_end_object (json);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);
}

static void
write_pile (PpJsonWriter *json, PpPack pack, PpCardSet *set, gint64 count, gboolean is_for_any_set)
{
  if (count == 0 || !pp_card_set_is_playable (set) || !pp_pack_check_set (pack, set, NULL))
    return;

  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "set", pp_card_set_get_name (set));
  pp_json_put_string (json, "pack", pack.type->id);
  pp_json_put_int (json, "count", count);
  pp_json_put_boolean (json, "any_set", is_for_any_set);
  pp_json_end_object (json);
}

static void
write_sealed (PpJsonWriter *json, PpParty *party, const PpPlayer *player)
{
  pp_json_begin_list (json, "sealed");
  write_pile (json, pp_pack_collector (), pp_party_get_sold_set_of (party, player),
              pp_number_add (player->progress.daily_packs, player->progress.prize_packs), TRUE);
  for (guint i = 0; i < player->albums->len; i++)
    {
      const PpAlbum *album = player->albums->pdata[i];

      write_pile (json, pp_pack_collector (), album->set, album->sealed, FALSE);
      write_pile (json, pp_pack_booster (), album->set, album->handed, FALSE);
    }
  pp_json_end_list (json);
}

static void
write_state (PpJsonWriter *json, PpParty *party)
{
  const PpPlayer *player = pp_party_get_active_player (party);

  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "player", pp_party_get_portable_name (party, player));
  pp_json_put_int (json, "coins", player->coins);
  pp_json_put_int (json, "tickets", player->tickets);
  pp_json_put_int (json, "packs_opened", player->packs_opened);
  pp_json_put_string (json, "active_set", pp_card_set_get_name (pp_party_get_active_set (party)));
  pp_json_put_string (json, "room", player->room_code);
  write_sealed (json, party, player);
  write_collection (json, player);
  pp_json_end_object (json);
}

gboolean
pp_command_state (const PpCall *call, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);

  if (store == NULL)
    return FALSE;

  pp_store_begin_day (store);
  write_state (&json, pp_store_get_party (store));

  return pp_cli_print_json (&json, error);
}

static gboolean
print_summary (const char *key, const char *path, PpParty *party, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autofree char *name = g_filename_display_name (path);

  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, key, name);
  pp_json_put_int (&json, "players", party->players->len);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

gboolean
pp_command_export_save (const PpCall *call, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_ALL, error);
  const char *path = call->operands[0];

  return store != NULL && pp_save_archive_export (store, path, error) &&
         print_summary ("exported", path, pp_store_get_party (store), error);
}

gboolean
pp_command_import_save (const PpCall *call, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_WRITE, error);
  const char *path = call->operands[0];

  if (store == NULL || !pp_save_archive_import (store, path, error))
    return FALSE;

  pp_cli_warn_of_failure (store);

  return print_summary ("imported", path, pp_store_get_party (store), error);
}

static void
write_point (PpJsonWriter *json, const PpRestorePoint *point)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (point->at / G_USEC_PER_SEC);
  g_autofree char *at = time != NULL ? g_date_time_format (time, "%FT%T%:z") : NULL;

  pp_json_begin_object (json, NULL);
  pp_json_put_int (json, "id", point->id);
  pp_json_put_string (json, "at", at);
  pp_json_put_string (json, "reason", pp_loss_kind_get_id (point->loss.kind));
  pp_json_put_string (json, "subject", point->loss.subject);
  pp_json_put_int (json, "players", point->census.players);
  pp_json_put_int (json, "cards", point->census.cards);
  pp_json_put_int (json, "sets", point->census.custom_sets);
  pp_json_put_int (json, "islands", point->census.islands);
  pp_json_end_object (json);
}

gboolean
pp_command_history (const PpCall *call, GError **error)
{
  g_autoptr (PpStore) store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  g_auto (PpJsonWriter) json = pp_json_writer_start (1);
  g_autoptr (GPtrArray) points = NULL;

  if (store == NULL)
    return FALSE;

  points = pp_history_list (pp_store_get_folder (store));
  pp_json_begin_list (&json, NULL);
  for (guint i = 0; i < points->len; i++)
    write_point (&json, points->pdata[i]);
  pp_json_end_list (&json);

  return pp_cli_print_json (&json, error);
}

gboolean
pp_command_restore (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autoptr (PpStore) store = NULL;
  g_autoptr (PpGameCopy) game = NULL;
  g_autofree char *losses = NULL;
  guint64 id;

  if (!g_ascii_string_to_unsigned (call->operands[0], 10, 0, G_MAXUINT, &id, NULL))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                   /* Translators: %s is what was typed. */
                   _ ("“%s” is not the id of a restore point. The command history lists them."),
                   call->operands[0]);
      return FALSE;
    }

  store = pp_cli_open_store (PP_STORE_READ_WRITE, error);
  game = store != NULL ? pp_history_read (pp_store_get_folder (store), id, error) : NULL;
  if (game == NULL || !pp_save_archive_install (store, game, NULL, error))
    return FALSE;

  losses = pp_game_copy_describe_losses (game);
  if (losses != NULL)
    pp_cli_say (losses);
  pp_cli_warn_of_failure (store);

  pp_json_begin_object (&json, NULL);
  pp_json_put_int (&json, "restored", (gint64) id);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}
