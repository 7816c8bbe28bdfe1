/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-guests.h"

#include <glib/gi18n.h>

#include "core/party/pp-guest-list.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"
#include "core/pp-name.h"

static void
clear_guest (gpointer data)
{
  PpInvitee *guest = data;

  g_free (guest->name);
  g_clear_error (&guest->refusal);
  g_clear_pointer (&guest->card, pp_card_unref);
}

gboolean
pp_invitee_is_joining (const PpInvitee *self)
{
  return self->kind == PP_INVITEE_NEW || self->kind == PP_INVITEE_KNOWN;
}

static gboolean
is_in_room (const PpPlayer *player, const PpRoom *room)
{
  return player != NULL && g_strcmp0 (player->room_code, room->code) == 0;
}

static gboolean
check_count (guint seated, GError **error)
{
  if (seated < PP_MAX_GUESTS)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
               /* Translators: %u is the limit. */
               ngettext ("The room is full: it seats %u player",
                         "The room is full: it seats %u players", PP_MAX_GUESTS),
               PP_MAX_GUESTS);

  return FALSE;
}

gboolean
pp_party_check_space (PpParty *self, const PpRoom *room, const PpPlayer *player, GError **error)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (self, room);

  return is_in_room (player, room) || check_count (present->len, error);
}

static PpInvitee
judge_name (PpParty *self, const PpRoom *room, const char *name, GHashTable *seen, guint seated)
{
  PpPlayer *known = pp_party_find_player_by_name (self, name);
  PpInvitee guest = { g_strdup (known != NULL ? known->name : name), PP_INVITEE_REFUSED };
  g_autofree char *clean = pp_name_clean (name, PP_MAX_PLAYER_NAME, &guest.refusal);

  if (clean == NULL)
    return guest;

  if (!g_hash_table_add (seen, pp_name_fold (clean)))
    guest.kind = PP_INVITEE_REPEATED;
  else if (is_in_room (known, room))
    guest.kind = PP_INVITEE_PRESENT;
  else if (check_count (seated, &guest.refusal))
    guest.kind = known != NULL ? PP_INVITEE_KNOWN : PP_INVITEE_NEW;

  return guest;
}

/* Returns: (transfer container) (element-type PpCard): the first of each row that is in the set */
static GPtrArray *
list_rows (PpCardSet *set)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *cards = g_ptr_array_new ();

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (!card->retired && g_hash_table_add (seen, (gpointer) card->row))
        g_ptr_array_add (cards, (gpointer) card);
    }

  return cards;
}

/* Returns: (transfer full): a name for each of @cards. Namesakes get numbers, as in "Ben 2". */
static GStrv
name_guests (GPtrArray *cards)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GStrv names = g_new0 (char *, cards->len + 1);

  for (guint i = 0; i < cards->len; i++)
    {
      const char *name = ((const PpCard *) cards->pdata[i])->row->name;
      char *key = pp_name_fold (name);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1;

      g_hash_table_insert (counts, key, GUINT_TO_POINTER (count));
      names[i] = count > 1 ? g_strdup_printf ("%s %u", name, count) : g_strdup (name);
    }

  return names;
}

char *
pp_guest_list_from_set (PpCardSet *set, gsize max_chars)
{
  g_autoptr (GPtrArray) cards = list_rows (set);
  g_auto (GStrv) names = name_guests (cards);
  GString *text = g_string_new (NULL);
  gsize n_chars = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      n_chars += g_utf8_strlen (names[i], -1) + 1;
      if (n_chars > max_chars)
        break;
      g_string_append_printf (text, "%s\n", names[i]);
    }

  return g_string_free_and_steal (text);
}

static GHashTable *
index_by_name (PpCardSet *set)
{
  g_autoptr (GPtrArray) rows = set != NULL ? list_rows (set) : g_ptr_array_new ();
  g_autofree GStrv names = name_guests (rows);
  GHashTable *cards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < rows->len; i++)
    g_hash_table_insert (cards, names[i], rows->pdata[i]);

  return cards;
}

static GStrv
split_around_cards (const char *text, GHashTable *cards)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) typed = pp_guest_list_split (lines[i]);

      if (g_hash_table_contains (cards, lines[i]))
        g_strv_builder_add (names, lines[i]);
      else
        g_strv_builder_addv (names, (const char **) typed);
    }

  return g_strv_builder_end (names);
}

GArray *
pp_party_preview_guests (PpParty *self, const PpRoom *room, const char *text, PpCardSet *set)
{
  g_autoptr (GHashTable) cards = index_by_name (set);
  g_auto (GStrv) names =
      set != NULL ? split_around_cards (text, cards) : pp_guest_list_split (text);
  g_autoptr (GPtrArray) present = pp_party_list_present (self, room);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *guests = g_array_new (FALSE, FALSE, sizeof (PpInvitee));
  guint seated = present->len;

  g_array_set_clear_func (guests, clear_guest);
  for (guint i = 0; names[i] != NULL; i++)
    {
      PpInvitee guest = judge_name (self, room, names[i], seen, seated);
      const PpCard *card = g_hash_table_lookup (cards, names[i]);

      if (card != NULL && (pp_invitee_is_joining (&guest) || guest.kind == PP_INVITEE_PRESENT))
        guest.card = pp_card_ref (card);
      seated += pp_invitee_is_joining (&guest);
      g_array_append_val (guests, guest);
    }

  return guests;
}

static gint64
get_score (const PpRoom *room, const PpPlayer *player)
{
  return pp_room_find_seat (room, player->id)->score;
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer room)
{
  return (get_score (room, a) < get_score (room, b)) - (get_score (room, a) > get_score (room, b));
}

GPtrArray *
pp_party_list_by_score (PpParty *self, const PpRoom *room)
{
  GPtrArray *present = pp_party_list_present (self, room);

  g_ptr_array_sort_values_with_data (present, compare_scores, (gpointer) room);

  return present;
}

guint
pp_party_get_place (PpParty *self, const PpRoom *room, const PpPlayer *player)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (self, room);
  guint place = 1;

  if (get_score (room, player) == 0)
    return 0;

  for (guint i = 0; i < present->len; i++)
    place += get_score (room, present->pdata[i]) > get_score (room, player);

  return place;
}
