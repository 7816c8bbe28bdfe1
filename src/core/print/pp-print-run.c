/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/print/pp-print-run.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/economy/pp-pack.h"
#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/pp-number.h"

/* It stops one past the limit, however many are asked for. */
static void
add_copies (GPtrArray *cards, const PpCard *card, gint64 count)
{
  for (gint64 i = 0; i < count && cards->len <= PP_PRINT_MAX_CARDS; i++)
    g_ptr_array_add (cards, (gpointer) card);
}

static void
roll_boosters (GPtrArray *cards, PpCardSet *set, guint count, PpRandom *random)
{
  g_autoptr (PpAlbum) scratch = pp_album_new (set);
  PpBoosterTable table = pp_booster_table (set);
  PpPull pulls[PP_MAX_PULLS];

  for (guint i = 0; i < count && cards->len <= PP_PRINT_MAX_CARDS; i++)
    {
      pp_booster_open (&table, scratch, random, pulls);
      for (guint slot = 0; slot < table.n_slots; slot++)
        add_copies (cards, pulls[slot].card, 1);
    }
}

/* A whole name means that card alone: “Ann” is not Anna too. Returns: whether any matched */
static gboolean
mark_named (GPtrArray *folded_names, const char *name, gboolean *is_named)
{
  g_autofree char *wanted = pp_name_fold (name);
  gboolean is_whole = g_ptr_array_find_with_equal_func (folded_names, wanted, g_str_equal, NULL);
  gboolean found = FALSE;

  for (guint i = 0; i < folded_names->len; i++)
    if (is_whole ? g_str_equal (folded_names->pdata[i], wanted)
                 : strstr (folded_names->pdata[i], wanted) != NULL)
      found = is_named[i] = TRUE;

  return found;
}

static gboolean
keep_named (GPtrArray *cards, const char *names, GError **error)
{
  g_autofree char *text = g_utf8_make_valid (names, -1);
  g_auto (GStrv) words = g_regex_split_simple ("[,、，]", text, 0, 0);
  g_autoptr (GPtrArray) folded = g_ptr_array_new_with_free_func (g_free);
  g_autofree gboolean *is_named = g_new0 (gboolean, cards->len + 1);
  guint n_kept = 0;

  for (guint i = 0; i < cards->len; i++)
    g_ptr_array_add (folded, pp_name_fold (((const PpCard *) cards->pdata[i])->name));
  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0' && !mark_named (folded, *word, is_named))
      {
        /* Translators: %s is what was typed. */
        g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("No card has “%s” in its name"), *word);
        return FALSE;
      }

  for (guint i = 0; i < cards->len; i++)
    if (is_named[i])
      cards->pdata[n_kept++] = cards->pdata[i];
  if (n_kept > 0)
    g_ptr_array_set_size (cards, (int) n_kept);

  return TRUE;
}

/* A row's cards follow each other in a set. */
static void
keep_one_each (GPtrArray *cards, PpRandom *random)
{
  guint n_kept = 0;

  for (guint first = 0, end = 0; first < cards->len; first = end)
    {
      const PpCardRow *row = ((const PpCard *) cards->pdata[first])->row;

      while (end < cards->len && ((const PpCard *) cards->pdata[end])->row == row)
        end++;
      cards->pdata[n_kept++] = cards->pdata[first + pp_random_below (random, end - first)];
    }
  g_ptr_array_set_size (cards, (int) n_kept);
}

static gboolean
is_wanted (const PpPrintRun *self, const PpCard *card, const PpAlbum *album)
{
  return (self->skipped_tiers & 1U << card->rarity) == 0 &&
         (self->source != PP_PRINT_OWNED || (album != NULL && album->owned[card->index] > 0));
}

static void
add_owned (const PpPrintRun *self, GPtrArray *cards, const PpCard *plain, const PpAlbum *album)
{
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    {
      const PpCard *card = pp_card_in_finish (plain, finish);
      gint64 owned = pp_album_count_copies (album, card);

      add_copies (
          cards, card,
          pp_number_multiply (self->with_copies ? owned : MIN (owned, 1), MAX (self->copies, 1)));
    }
}

static gboolean
choose (const PpPrintRun *self,
        GPtrArray *cards,
        PpCardSet *set,
        const PpAlbum *album,
        PpRandom *random,
        GError **error)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  guint n_wanted = 0;

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    if (!pp_card_set_get_card (set, i)->retired)
      g_ptr_array_add (chosen, (gpointer) pp_card_set_get_card (set, i));
  if (self->names != NULL && *self->names != '\0' && !keep_named (chosen, self->names, error))
    return FALSE;

  for (guint i = 0; i < chosen->len; i++)
    if (is_wanted (self, chosen->pdata[i], album))
      chosen->pdata[n_wanted++] = chosen->pdata[i];
  g_ptr_array_set_size (chosen, (int) n_wanted);
  if (self->one_each)
    keep_one_each (chosen, random);

  for (guint i = 0; i < chosen->len && cards->len <= PP_PRINT_MAX_CARDS; i++)
    {
      const PpCard *card = chosen->pdata[i];
      gint64 own_copies = self->with_copies ? MAX (card->row->copies, 1) : 1;
      PpFinish finish = self->rolls_finishes ? pp_finish_roll (random) : self->finish;

      if (self->source == PP_PRINT_OWNED)
        add_owned (self, cards, card, album);
      else
        add_copies (cards, pp_card_in_finish (card, finish), own_copies * MAX (self->copies, 1));
    }

  return TRUE;
}

GPtrArray *
pp_print_run_list (const PpPrintRun *self, PpCardSet *set, const PpAlbum *album, GError **error)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  g_autoptr (PpAlbum) owned =
      album != NULL && self->source == PP_PRINT_OWNED ? pp_album_copy_for (album, set) : NULL;
  g_autofree char *limit = pp_number_format (PP_PRINT_MAX_CARDS);
  PpRandom random = pp_random_from_seed (self->seed);

  if (self->source == PP_PRINT_BOOSTERS)
    roll_boosters (cards, set, self->n_boosters, &random);
  else if (!choose (self, cards, set, owned, &random, error))
    return NULL;

  if (cards->len > PP_PRINT_MAX_CARDS)
    /* Translators: %s is the limit, a large number. */
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("At most %s cards can be printed at once"),
                 limit);
  else if (cards->len == 0)
    g_set_error_literal (error, PP_ERROR, PP_ERROR_INVALID,
                         self->source == PP_PRINT_OWNED ? _ ("You own none of these cards yet")
                                                        : _ ("No cards are chosen"));
  else
    return g_steal_pointer (&cards);

  return NULL;
}

guint
pp_print_run_get_booster_size (const PpPrintRun *self, PpCardSet *set)
{
  return self->source == PP_PRINT_BOOSTERS ? pp_pack_count_cards (pp_pack_booster (), set) : 0;
}

GPtrArray *
pp_print_list_distinct (GPtrArray *cards)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *distinct = g_ptr_array_new ();

  for (guint i = 0; i < cards->len; i++)
    if (g_hash_table_add (seen, cards->pdata[i]))
      g_ptr_array_add (distinct, cards->pdata[i]);

  return distinct;
}
