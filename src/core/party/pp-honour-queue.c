/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-honour-queue.h"

#include "core/party/pp-party-sets.h"

typedef struct
{
  PpHonour honour;
  PpPlayerId player;
  char *set_id;
  gint64 prize;
} Entry;

struct _PpHonourQueue
{
  GArray *entries;
};

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->set_id);
}

PpHonourQueue *
pp_honour_queue_new (void)
{
  PpHonourQueue *self = g_new0 (PpHonourQueue, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);

  return self;
}

void
pp_honour_queue_free (PpHonourQueue *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

void
pp_honour_queue_hear (PpHonourQueue *self, const GArray *news)
{
  for (guint i = 0; i < news->len; i++)
    {
      const PpNews *item = &g_array_index (news, PpNews, i);

      if (item->kind == PP_NEWS_SET_COMPLETED || item->kind == PP_NEWS_SET_MASTERED)
        {
          Entry entry = { item->kind == PP_NEWS_SET_MASTERED ? PP_HONOUR_MASTERED
                                                             : PP_HONOUR_COMPLETE,
                          item->player, g_strdup (pp_card_set_get_id (item->card->set)),
                          item->amount };

          g_array_append_val (self->entries, entry);
        }
    }
}

static gboolean
still_stands (const PpHonourDue *due)
{
  const PpAlbum *album =
      due->player != NULL && due->set != NULL ? pp_player_find_album (due->player, due->set) : NULL;

  return album != NULL && album->honour >= due->honour &&
         pp_card_set_get_kind (due->set) != PP_SET_DELETED && pp_card_set_count (due->set) > 0;
}

gboolean
pp_honour_queue_peek (PpHonourQueue *self, PpParty *party, PpHonourDue *due)
{
  for (; self->entries->len > 0; pp_honour_queue_pop (self))
    {
      const Entry *entry = &g_array_index (self->entries, Entry, 0);
      PpHonourDue first = { entry->honour, pp_party_find_player (party, entry->player),
                            pp_party_find_set (party, entry->set_id), entry->prize };

      if (!still_stands (&first))
        continue;

      if (due != NULL)
        *due = first;
      return TRUE;
    }

  return FALSE;
}

void
pp_honour_queue_pop (PpHonourQueue *self)
{
  g_array_remove_index (self->entries, 0);
}
