/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island.h"
#include "core/party/pp-binder.h"
#include "io/save/pp-save-sections.h"

static void
write_pocket (PpJsonWriter *json, const PpPlayer *player, guint place, const PpCard *card)
{
  guint index;

  pp_json_begin_object (json, NULL);
  pp_json_put_int (json, "pocket", place);
  if (card->island != NULL && g_ptr_array_find (player->islands, card->island, &index))
    {
      pp_json_put_int (json, "island", index);
      pp_json_put_int (json, "opened_at", card->island->opened_at);
    }
  else
    {
      pp_json_put_string (json, "set", pp_card_set_get_id (card->set));
      pp_json_put_string (json, "card", card->id);
      pp_json_put_string (json, "finish", pp_finish_get_id (card->finish));
    }
  pp_json_end_object (json);
}

/* Only what is still owned is written, so a card that was erased leaves not even its id. */
void
pp_save_write_binder (PpJsonWriter *json, const PpPlayer *player)
{
  pp_json_begin_list (json, "binder");
  for (guint place = 0; place < player->binder->len; place++)
    {
      const PpCard *card = pp_binder_get_kept (player, place);

      if (card != NULL)
        write_pocket (json, player, place, card);
    }
  pp_json_end_list (json);
}

/* Where the file of an earlier island is lost, this one has moved down the list. */
static const PpCard *
read_island (const PpJson *item, const PpPlayer *player)
{
  guint index = pp_json_int (item, "island", 0, PP_SAVE_MAX_ITEMS - 1);
  gint64 opened_at = pp_json_int_or (item, "opened_at", 0, G_MAXINT64, 0);

  for (guint left = MIN (index + 1, player->islands->len); left > 0; left--)
    {
      const PpIsland *island = player->islands->pdata[left - 1];

      if (island->opened_at == opened_at)
        return &island->card;
    }

  return NULL;
}

static const PpCard *
find_in_albums (GPtrArray *albums, const PpPocket *pocket)
{
  const PpCard *card = NULL;

  for (guint i = 0; i < albums->len && card == NULL; i++)
    card = pp_pocket_find_in (pocket, ((const PpAlbum *) albums->pdata[i])->set);

  return card;
}

static const PpCard *
read_card (const PpJson *item, const PpPlayer *player)
{
  PpPocket pocket = { (char *) pp_json_string (item, "set", PP_SAVE_MAX_ID),
                      (char *) pp_json_string (item, "card", PP_SAVE_MAX_ID) };
  const char *finish =
      pp_json_string_or (item, "finish", PP_SAVE_MAX_ID, pp_finish_get_id (PP_FINISH_PLAIN));
  const PpCard *card;

  if (!pp_finish_parse (finish, &pocket.finish))
    pp_json_fail (item, "finish", _ ("There is no such finish"));

  card = find_in_albums (player->albums, &pocket);

  return card != NULL ? card : find_in_albums (player->lost_albums, &pocket);
}

/* A pocket whose card is not owned is left empty, since no game is worth refusing for that. */
void
pp_save_read_binder (const PpJson *object, PpPlayer *player)
{
  PpJson binder = pp_json_member (object, "binder");
  gboolean is_listed[PP_BINDER_POCKETS] = { FALSE };

  for (guint i = 0; i < pp_json_length (&binder, PP_BINDER_POCKETS); i++)
    {
      PpJson item = pp_json_item (&binder, i);
      guint place = pp_json_int (&item, "pocket", 0, PP_BINDER_POCKETS - 1);

      if (is_listed[place])
        pp_json_fail (&item, "pocket", _ ("It is listed twice"));
      is_listed[place] = TRUE;
      pp_pockets_put (player->binder, place,
                      pp_json_has (&item, "island") ? read_island (&item, player)
                                                    : read_card (&item, player));
    }
  pp_binder_tidy (player);
}
