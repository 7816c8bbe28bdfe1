/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-book.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-earned-set.h"
#include "core/economy/pp-booster.h"
#include "core/islands/pp-island.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"

#define SEARCH_KEYS "pp-book-search-keys"

/* Unicode counts these as letters of their own, so decomposing leaves their strokes on. */
static const struct
{
  gunichar letter;
  const char *plain;
} stroked[] = {
  { 0x00e6, "ae" }, { 0x00f0, "d" }, { 0x00f8, "o" },  { 0x0111, "d" }, { 0x0127, "h" },
  { 0x0131, "i" },  { 0x0142, "l" }, { 0x0153, "oe" }, { 0x2019, "'" },
};

static void
append_plain (GString *key, gunichar letter)
{
  /* Only accents go. The marks of other scripts spell different words. */
  if (letter >= 0x0300 && letter <= 0x036f)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (stroked); i++)
    if (stroked[i].letter == letter)
      {
        g_string_append (key, stroked[i].plain);
        return;
      }

  g_string_append_unichar (key, letter);
}

static char *
make_key (const char *text)
{
  g_autofree char *valid = NULL;
  g_autofree char *apart = NULL;
  g_autofree char *folded = NULL;
  GString *key;

  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  valid = g_utf8_make_valid (text, -1);
  apart = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  folded = g_utf8_casefold (apart, -1);
  key = g_string_new (NULL);
  for (const char *at = folded; *at != '\0'; at = g_utf8_next_char (at))
    append_plain (key, g_utf8_get_char (at));

  return g_string_free_and_steal (key);
}

/* Its name, and a line for each of its values. */
static char *
make_card_key (const PpCard *card)
{
  g_autoptr (GString) text = g_string_new (card->name);

  for (guint i = 0; i < pp_card_set_get_design (card->set)->n_fields; i++)
    {
      g_autofree char *value = pp_card_dup_value (card, i);

      if (value != NULL)
        g_string_append (g_string_append_c (text, '\n'), value);
    }

  return make_key (text->str);
}

/* A set never changes, so its keys are made at the first search and kept with it. */
static GStrv
get_keys (PpCardSet *set)
{
  GStrv keys = g_object_get_data (G_OBJECT (set), SEARCH_KEYS);
  guint size = pp_card_set_get_size (set);

  if (keys == NULL)
    {
      keys = g_new0 (char *, size + 1);
      for (guint i = 0; i < size; i++)
        keys[i] = make_card_key (pp_card_set_get_card (set, i));
      g_object_set_data_full (G_OBJECT (set), SEARCH_KEYS, keys, (GDestroyNotify) g_strfreev);
    }

  return keys;
}

/* A missing card keeps its values secret, so only its first line is searched. */
static gboolean
holds_all (const char *key, gboolean is_owned, GStrv words)
{
  gssize length = is_owned ? -1 : (gssize) strcspn (key, "\n");

  for (; *words != NULL; words++)
    if (**words != '\0' && g_strstr_len (key, length, *words) == NULL)
      return FALSE;

  return TRUE;
}

static GStrv
split_words (const PpBookQuery *query)
{
  g_autofree char *key = make_key (query->words != NULL ? query->words : "");

  return g_strsplit (g_strstrip (key), " ", -1);
}

static gboolean
wants_tier (const PpBookQuery *query, PpRarity tier)
{
  return query->tiers == 0 || (query->tiers & 1U << tier) != 0;
}

static gboolean
is_shown (const PpCard *card, gboolean owned, const PpBookQuery *query)
{
  if (!wants_tier (query, card->rarity))
    return FALSE;

  return owned ? query->show != PP_BOOK_MISSING
               : query->show != PP_BOOK_OWNED && pp_book_is_obtainable (card);
}

static gboolean
is_owned (const PpAlbum *album, const PpCard *card)
{
  if (album == NULL || album->owned[card->index] == 0)
    return FALSE;

  return card->finish == PP_FINISH_PLAIN || pp_album_count_copies (album, card) > 0;
}

static void
list_finishes (const PpAlbum *album, const PpCard *card, GPtrArray *cards)
{
  for (int finish = PP_FINISH_FULL_ART; finish >= 0; finish--)
    if ((finish == PP_FINISH_PLAIN || album->in_finish[finish] != NULL) &&
        pp_album_count_copies (album, pp_card_in_finish (card, finish)) > 0)
      g_ptr_array_add (cards, (gpointer) pp_card_in_finish (card, finish));
}

static void
list_missing_finishes (const PpAlbum *album, const PpCard *card, GPtrArray *cards)
{
  for (PpFinish finish = PP_FINISH_FULL_ART; finish > PP_FINISH_PLAIN; finish--)
    if (!is_owned (album, pp_card_in_finish (card, finish)))
      g_ptr_array_add (cards, (gpointer) pp_card_in_finish (card, finish));
}

/* Once a set is complete and its finishes are begun, they are what is missing from it. */
static gboolean
asks_for_finishes (const PpAlbum *album, const PpBookQuery *query)
{
  return query->show == PP_BOOK_MISSING && query->finish == PP_FINISH_PLAIN &&
         query->set_id != NULL && album != NULL && pp_album_get_honour (album) != PP_HONOUR_NONE &&
         pp_album_count_finishes (album) > 0;
}

static void
search_set (PpCardSet *set,
            const PpAlbum *album,
            const PpBookQuery *query,
            GStrv words,
            GPtrArray *by_tier[PP_N_RARITIES])
{
  guint size = pp_card_set_get_size (set);
  gboolean of_finishes = asks_for_finishes (album, query);
  GStrv keys;

  if (album == NULL && query->show == PP_BOOK_OWNED)
    return;

  keys = words[0] != NULL ? get_keys (set) : NULL;
  for (guint i = 0; i < size; i++)
    {
      const PpCard *card = pp_card_in_finish (pp_card_set_get_card (set, i), query->finish);
      gboolean owned = is_owned (album, card);

      if (!is_shown (card, owned && !of_finishes, query) ||
          (keys != NULL && !holds_all (keys[i], owned, words)))
        continue;

      if (of_finishes)
        list_missing_finishes (album, card, by_tier[card->rarity]);
      else if (owned && query->lists_finishes)
        list_finishes (album, card, by_tier[card->rarity]);
      else
        g_ptr_array_add (by_tier[card->rarity], (gpointer) card);
    }
}

static gboolean
is_meant (PpCardSet *set, const char *set_id)
{
  return set_id == NULL || g_str_equal (pp_card_set_get_id (set), set_id);
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const PpFieldRank *ranks = data;

  return pp_field_rank_compare (&ranks[((const PpCard *) a)->index],
                                &ranks[((const PpCard *) b)->index]);
}

/* @cards are of one set. Equals keep their order. */
static void
sort_by_field (GPtrArray *cards, const PpPlayer *player, const char *name)
{
  PpCardSet *set = ((const PpCard *) cards->pdata[0])->set;
  const PpAlbum *album = pp_player_find_album (player, set);
  int field = pp_set_design_find_field (pp_card_set_get_design (set), name);
  guint size = pp_card_set_get_size (set);
  g_autofree PpFieldRank *ranks = g_new0 (PpFieldRank, size);

  for (guint i = 0; field >= 0 && i < size; i++)
    if (is_owned (album, pp_card_set_get_card (set, i)))
      ranks[i] = pp_card_rank (pp_card_set_get_card (set, i), field);

  g_ptr_array_sort_values_with_data (cards, compare_ranks, ranks);
  for (guint i = 0; i < size; i++)
    pp_field_rank_clear (&ranks[i]);
}

GPtrArray *
pp_book_find_cards (PpParty *party, const PpPlayer *player, const PpBookQuery *query)
{
  g_auto (GStrv) words = split_words (query);
  GPtrArray *cards = g_ptr_array_new ();
  GPtrArray *by_tier[PP_N_RARITIES];

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    by_tier[tier] = g_ptr_array_new ();

  for (guint i = 0; i < party->sets->len; i++)
    {
      PpCardSet *set = party->sets->pdata[i];
      const PpAlbum *album = pp_player_find_album (player, set);

      if (is_meant (set, query->set_id))
        search_set (album != NULL ? album->set : set, album, query, words, by_tier);
    }

  for (int tier = PP_RARITY_MYTHIC; tier >= 0; tier--)
    g_ptr_array_extend_and_steal (cards, by_tier[tier]);
  if (query->sort_by != NULL && query->set_id != NULL && cards->len > 0)
    sort_by_field (cards, player, query->sort_by);

  return cards;
}

static gboolean
owns_any (const PpAlbum *album)
{
  PpCardCounts counts = { 0 };

  if (album != NULL)
    pp_album_tally (album, &counts);

  return counts.unique > 0;
}

GPtrArray *
pp_book_list_sets (PpParty *party, const PpPlayer *player)
{
  GPtrArray *sets = g_ptr_array_new ();

  for (guint i = 0; i < party->sets->len; i++)
    {
      PpCardSet *set = party->sets->pdata[i];

      if (pp_card_set_get_kind (set) != PP_SET_DELETED ||
          owns_any (pp_player_find_album (player, set)))
        g_ptr_array_add (sets, set);
    }

  return sets;
}

static void
add_to_summary (PpBookSummary *summary, PpCardSet *set, const PpAlbum *album)
{
  if (album != NULL)
    {
      pp_album_tally (album, &summary->counts);
      summary->pearls = pp_number_add (summary->pearls, album->pearls);
    }

  if (pp_card_set_get_kind (set) == PP_SET_DELETED)
    return;

  summary->finishes.found += album != NULL ? pp_album_count_finishes (album) : 0;
  summary->finishes.size += (gint64) pp_card_set_count (set) * PP_N_SPECIAL_FINISHES;
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      guint found = album != NULL ? album->unique_in_tier[tier] : 0;
      guint size = pp_card_set_count_tier (set, tier);

      summary->tiers[tier].found += found;
      summary->tiers[tier].size += size;
      summary->progress.found += found;
      summary->progress.size += size;
    }
}

PpBookSummary
pp_book_summarize (PpParty *party, const PpPlayer *player, const char *set_id)
{
  PpBookSummary summary = { 0 };

  for (guint i = 0; i < party->sets->len; i++)
    if (is_meant (party->sets->pdata[i], set_id))
      add_to_summary (&summary, party->sets->pdata[i],
                      pp_player_find_album (player, party->sets->pdata[i]));

  return summary;
}

static int
compare_yields (gconstpointer a, gconstpointer b)
{
  return (int) ((const PpCard *) b)->island->yield.total -
         (int) ((const PpCard *) a)->island->yield.total;
}

GPtrArray *
pp_book_find_islands (const PpPlayer *player, const PpBookQuery *query)
{
  g_auto (GStrv) words = split_words (query);
  GPtrArray *cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_card_unref);

  for (guint i = 0; i < player->islands->len; i++)
    {
      PpIsland *island = player->islands->pdata[i];
      g_autofree char *key = make_key (island->name);

      if (wants_tier (query, island->yield.rarity) && holds_all (key, TRUE, words))
        g_ptr_array_add (cards, (gpointer) pp_card_ref (&island->card));
    }
  g_ptr_array_sort_values (cards, compare_yields);

  return cards;
}

PpBookSummary
pp_book_summarize_islands (const PpPlayer *player)
{
  PpBookSummary summary = { .counts = { player->islands->len, player->islands->len } };

  for (guint i = 0; i < player->islands->len; i++)
    summary.counts.by_tier[((const PpIsland *) player->islands->pdata[i])->yield.rarity]++;

  return summary;
}

gboolean
pp_book_is_obtainable (const PpCard *card)
{
  return !card->retired && pp_card_set_get_kind (card->set) != PP_SET_DELETED;
}

gboolean
pp_book_takes_wishes (const PpCard *card)
{
  return pp_book_is_obtainable (card) && pp_card_set_allows (card->set, PP_USE_PLAY) &&
         !pp_card_set_is_earned (card->set);
}

guint
pp_book_get_finishes (const PpPlayer *player, const PpCard *card)
{
  const PpAlbum *album = pp_player_find_album (player, card->set);
  guint finishes = 0;

  for (PpFinish finish = 0; album != NULL && finish < PP_N_FINISHES; finish++)
    if ((finish == PP_FINISH_PLAIN || album->in_finish[finish] != NULL) &&
        pp_player_count_copies (player, pp_card_in_finish (card, finish)) > 0)
      finishes |= 1U << finish;

  return finishes;
}

const PpCard *
pp_book_get_shown (const PpPlayer *player, const PpCard *card)
{
  const PpAlbum *album = pp_player_find_album (player, card->set);

  return card->finish == PP_FINISH_PLAIN && album != NULL && album->set == card->set
             ? pp_album_get_finest (album, card)
             : card;
}

char *
pp_book_dup_title (const PpCard *card)
{
  if (card->finish == PP_FINISH_PLAIN)
    return g_strdup (card->name);

  /* Translators: a card's name and its finish, such as "Gilded". */
  return pp_sentence_new (_ ("%s (%s)"), card->name, pp_finish_get_label (card->finish));
}

gint64
pp_book_count_pearls (const PpPlayer *player, PpCardSet *set)
{
  const PpAlbum *album = pp_player_find_album (player, set);

  return album != NULL ? album->pearls : 0;
}

gboolean
pp_book_can_buy (const PpPlayer *player, const PpCard *card)
{
  return pp_book_is_obtainable (card) && card->finish == PP_FINISH_PLAIN &&
         pp_book_count_pearls (player, card->set) >= pp_pearl_price (card->rarity);
}
