/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save-sections.h"

#include <glib/gi18n.h>

static const PpSaveCounter counters[] = {
  { "day", offsetof (PpProgress, day) },
  { "daily_packs", offsetof (PpProgress, daily_packs) },
  { "prize_packs", offsetof (PpProgress, prize_packs) },
  { "collectors_bought", offsetof (PpProgress, collectors_bought) },
  { "round_day", offsetof (PpProgress, round_day) },
  { "round_best", offsetof (PpProgress, round_best) },
  { NULL },
};

static void
write_effort (PpJsonWriter *json, const char *key, const PpEffort *effort)
{
  pp_json_begin_object (json, key);
  if (key == NULL)
    pp_json_put_string (json, "id", effort->goal != NULL ? effort->goal->id : NULL);
  pp_json_put_int (json, "count", effort->count);
  pp_json_put_boolean (json, "collected", effort->is_collected);
  pp_json_end_object (json);
}

void
pp_save_write_progress (PpJsonWriter *json, const PpProgress *progress)
{
  pp_save_write_counters (json, counters, progress);

  pp_json_begin_list (json, "goals");
  for (guint slot = 0; slot < PP_N_DAILY_GOALS && progress->day > 0; slot++)
    write_effort (json, NULL, &progress->efforts[slot]);
  pp_json_end_list (json);

  pp_json_begin_object (json, "stamps");
  for (guint i = PP_N_DAILY_GOALS; i < PP_N_EFFORTS; i++)
    if (progress->efforts[i].count > 0)
      write_effort (json, progress->efforts[i].goal->id, &progress->efforts[i]);
  pp_json_end_object (json);
}

static void
read_effort (const PpJson *object, PpEffort *effort)
{
  gint64 count = pp_json_int_or (object, "count", 0, G_MAXINT64, 0);

  effort->is_collected = pp_json_boolean_or (object, "collected", FALSE);
  effort->count = effort->is_collected ? effort->goal->target : MIN (count, effort->goal->target);
}

void
pp_save_read_progress (const PpJson *player, PpProgress *progress)
{
  PpJson goals = pp_json_member (player, "goals");
  PpJson stamps = pp_json_member (player, "stamps");

  pp_save_read_counters (player, counters, progress);

  /* A goal that the game no longer has gives way to one of tomorrow's. */
  for (guint slot = 0; slot < pp_json_length (&goals, PP_N_DAILY_GOALS); slot++)
    {
      PpJson item = pp_json_item (&goals, slot);

      progress->efforts[slot].goal =
          pp_daily_goal_find (pp_json_string_or (&item, "id", PP_SAVE_MAX_ID, NULL));
      if (progress->efforts[slot].goal != NULL)
        read_effort (&item, &progress->efforts[slot]);
    }

  for (guint i = PP_N_DAILY_GOALS; i < PP_N_EFFORTS; i++)
    if (pp_json_has (&stamps, progress->efforts[i].goal->id))
      {
        PpJson item = pp_json_member (&stamps, progress->efforts[i].goal->id);

        read_effort (&item, &progress->efforts[i]);
      }
}

void
pp_save_write_finishes (PpJsonWriter *json, const PpAlbum *album)
{
  pp_json_put_string (json, "wish", album->wish != NULL ? album->wish->id : NULL);
  pp_json_put_string (json, "wish_finish",
                      album->wish != NULL ? pp_finish_get_id (album->wish->finish) : NULL);

  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    {
      if (album->in_finish[finish] == NULL)
        continue;

      pp_json_begin_object (json, pp_finish_get_id (finish));
      for (guint i = 0; i < pp_card_set_get_size (album->set); i++)
        if (album->in_finish[finish][i] > 0)
          pp_json_put_int (json, pp_card_set_get_card (album->set, i)->id,
                           album->in_finish[finish][i]);
      pp_json_end_object (json);
    }
}

static void
read_finish (const PpJson *object, PpAlbum *album, PpFinish finish)
{
  PpJson copies = pp_json_member (object, pp_finish_get_id (finish));
  g_autoptr (GList) ids = pp_json_keys (&copies);

  for (GList *id = ids; id != NULL && pp_json_ok (object); id = id->next)
    {
      const PpCard *card = pp_card_set_find (album->set, id->data);
      gint64 count;

      if (card == NULL)
        {
          pp_json_fail (&copies, id->data, _ ("The set has no such card"));
          return;
        }

      count = pp_json_int (&copies, id->data, 0, pp_album_count_copies (album, card));
      pp_album_add (album, card, -count);
      pp_album_add (album, pp_card_in_finish (card, finish), count);
    }
}

void
pp_save_read_finishes (const PpJson *object, PpAlbum *album)
{
  const PpCard *wish =
      pp_card_set_find (album->set, pp_json_string_or (object, "wish", PP_SAVE_MAX_ID, ""));
  PpFinish finish;

  for (finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    read_finish (object, album, finish);

  pp_finish_parse (pp_json_string_or (object, "wish_finish", PP_SAVE_MAX_ID, NULL), &finish);
  if (wish != NULL && !wish->retired && finish != PP_FINISH_PLAIN &&
      pp_album_count_copies (album, pp_card_in_finish (wish, finish)) == 0)
    album->wish = pp_card_in_finish (wish, finish);
}
