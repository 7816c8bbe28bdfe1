/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-pool.h"

#include "core/games/pp-quiz-line.h"
#include "core/pp-error.h"
#include "core/pp-name.h"

#include <glib/gi18n.h>

/* With fewer, every "which is rarer" would have the same answer. */
#define MIN_RARER_NAMES 2

/* Returns: (transfer full) (nullable): a key that is equal for cards that show the same clue */
typedef char *(*ClueFunc) (const PpCard *card);

static GPtrArray *
new_name_list (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
}

static const PpCard *
get_first_card (const GPtrArray *namesakes)
{
  return namesakes->pdata[0];
}

static GPtrArray *
group_by_name (PpCardSet *set)
{
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *names = new_name_list ();

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);
      g_autofree char *key = pp_name_fold (card->name);
      GPtrArray *namesakes = g_hash_table_lookup (by_key, key);

      if (card->retired)
        continue;

      if (namesakes == NULL)
        {
          namesakes = g_ptr_array_new ();
          g_ptr_array_add (names, namesakes);
          g_hash_table_insert (by_key, g_steal_pointer (&key), namesakes);
        }
      g_ptr_array_add (namesakes, (gpointer) card);
    }

  return names;
}

/* The stand-in portrait of a custom card is made up, and says nothing of whom it names. */
static char *
dup_picture_clue (const PpCard *card)
{
  if (card->picture != NULL)
    return g_strdup (card->picture->hash);

  return pp_card_set_get_kind (card->set) == PP_SET_BUILT_IN ? g_strdup (card->id) : NULL;
}

static char *
dup_line_clue (const PpCard *card)
{
  g_autofree char *line = pp_quiz_dup_line (card);

  return line != NULL ? pp_name_fold (line) : NULL;
}

static char *
dup_whole_text (const PpCard *card)
{
  return card->text != NULL ? pp_name_fold (card->text) : NULL;
}

/* Returns: (transfer full): for each clue the one of @names that has it, or %NULL if several do */
static GHashTable *
find_owners (const GPtrArray *names, ClueFunc dup_clue)
{
  GHashTable *owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < names->len; i++)
    {
      GPtrArray *namesakes = names->pdata[i];

      for (guint j = 0; j < namesakes->len; j++)
        {
          char *clue = dup_clue (namesakes->pdata[j]);
          gpointer owner = namesakes;

          if (clue == NULL)
            continue;

          if (g_hash_table_contains (owners, clue) && g_hash_table_lookup (owners, clue) != owner)
            owner = NULL;
          g_hash_table_insert (owners, clue, owner);
        }
    }

  return owners;
}

/* Returns: (transfer full): @names with only the cards whose clue no other of @all_names has, or
 * nothing if too few are left to choose from */
static GPtrArray *
keep_own_clues (const GPtrArray *names, const GPtrArray *all_names, ClueFunc dup_clue)
{
  g_autoptr (GHashTable) owners = find_owners (all_names, dup_clue);
  GPtrArray *kept = new_name_list ();

  for (guint i = 0; i < names->len; i++)
    {
      const GPtrArray *namesakes = names->pdata[i];
      g_autoptr (GPtrArray) cards = g_ptr_array_new ();

      for (guint j = 0; j < namesakes->len; j++)
        {
          g_autofree char *clue = dup_clue (namesakes->pdata[j]);

          if (clue != NULL && g_hash_table_lookup (owners, clue) != NULL)
            g_ptr_array_add (cards, namesakes->pdata[j]);
        }
      if (cards->len > 0)
        g_ptr_array_add (kept, g_steal_pointer (&cards));
    }

  if (kept->len < PP_MAX_CHOICES)
    g_ptr_array_set_size (kept, 0);

  return kept;
}

static gboolean
has_one_tier (const GPtrArray *namesakes)
{
  for (guint i = 1; i < namesakes->len; i++)
    if (((const PpCard *) namesakes->pdata[i])->rarity != get_first_card (namesakes)->rarity)
      return FALSE;

  return TRUE;
}

/* The two of a pair are always equally far apart among the tiers in use, so all are as hard. */
static void
pair_tiers (PpQuizPool *self, const GPtrArray *names)
{
  g_autoptr (GPtrArray) ladder = new_name_list ();
  GPtrArray *answers = self->answers[PP_QUESTION_RARER] = new_name_list ();
  guint n_names = 0;
  guint gap;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      g_autoptr (GPtrArray) rung = new_name_list ();

      for (guint i = 0; i < names->len; i++)
        if (get_first_card (names->pdata[i])->rarity == tier && has_one_tier (names->pdata[i]))
          g_ptr_array_add (rung, g_ptr_array_ref (names->pdata[i]));
      n_names += rung->len;
      if (rung->len > 0)
        g_ptr_array_add (ladder, g_steal_pointer (&rung));
    }

  gap = ladder->len > 3 ? 2 : 1;
  for (guint i = gap; i < ladder->len; i++)
    {
      const GPtrArray *rung = ladder->pdata[i];

      self->rivals[get_first_card (rung->pdata[0])->rarity] =
          g_ptr_array_ref (ladder->pdata[i - gap]);
      for (guint j = 0; j < rung->len; j++)
        g_ptr_array_add (answers, g_ptr_array_ref (rung->pdata[j]));
    }

  if (n_names < PP_MAX_CHOICES || answers->len < MIN_RARER_NAMES)
    g_ptr_array_set_size (answers, 0);
}

static PpQuizPool *
pool_new (PpCardSet *set)
{
  PpQuizPool *self = g_new0 (PpQuizPool, 1);
  g_autoptr (GPtrArray) names = group_by_name (set);
  /* Two cards can have one text and blank different words of it, or the other way round. */
  g_autoptr (GPtrArray) with_text = keep_own_clues (names, names, dup_whole_text);

  self->answers[PP_QUESTION_PICTURE] = keep_own_clues (names, names, dup_picture_clue);
  self->answers[PP_QUESTION_LINE] = keep_own_clues (with_text, names, dup_line_clue);
  pair_tiers (self, names);

  return self;
}

static void
pool_free (gpointer data)
{
  PpQuizPool *self = data;

  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    g_ptr_array_unref (self->answers[kind]);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_clear_pointer (&self->rivals[tier], g_ptr_array_unref);
  g_free (self);
}

const PpQuizPool *
pp_quiz_pool_get (PpCardSet *set)
{
  GQuark key = g_quark_from_static_string ("pp-quiz-pool");

  if (g_object_get_qdata (G_OBJECT (set), key) == NULL)
    g_object_set_qdata_full (G_OBJECT (set), key, pool_new (set), pool_free);

  return g_object_get_qdata (G_OBJECT (set), key);
}

gboolean
pp_quiz_pool_check (PpCardSet *set, GError **error)
{
  const PpQuizPool *self = pp_quiz_pool_get (set);
  g_autoptr (GPtrArray) names = NULL;

  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    if (self->answers[kind]->len > 0)
      return TRUE;

  names = group_by_name (set);
  if (names->len < PP_MAX_CHOICES)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                 /* Translators: %s is the name of a card set */
                 _ ("For a quiz, “%s” needs four cards with different names."),
                 pp_card_set_get_name (set));
  else
    g_set_error (
        error, PP_ERROR, PP_ERROR_INVALID,
        /* Translators: %s is the name of a card set */
        _ ("For a quiz, “%s” needs four names with a picture of their own, four with a line of "
           "text of their own, or four with one rarity each, two of them above the lowest."),
        pp_card_set_get_name (set));

  return FALSE;
}
