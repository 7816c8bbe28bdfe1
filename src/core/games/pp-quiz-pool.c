/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-pool.h"

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-rarity-words.h"
#include "core/games/pp-quiz-line.h"
#include "core/games/pp-quiz-own.h"
#include "core/pp-error.h"
#include "core/pp-lexicon.h"
#include "core/pp-name.h"

#include <glib/gi18n.h>
#include <string.h>

/* With fewer, every "which is rarer" would have the same answer. */
#define MIN_RARER_NAMES 2

/* No more names are asked about for each field or tier, so that the pool is quick to make. */
#define MAX_SAMPLE 1000

/* A choice stands only beside others of its sort. */
typedef enum
{
  SORT_WORDS,
  SORT_NUMBER,
  SORT_TRUTH,
  SORT_ASSENT,
  N_SORTS,
} Sort;

static const PpLexiconEntry entries[] = {
  { SORT_TRUTH, "true|false|verdadero|falso|vrai|faux|wahr|richtig|falsch|vero|verdadeiro" },
  { SORT_ASSENT, "yes|no|sí|oui|non|ja|nein|はい|いいえ" },
};

static PpLexicon sort_words = PP_LEXICON_INIT (entries);

/* The items of one kind and field, while they are gathered. */
typedef struct
{
  PpQuizPool *pool;
  PpQuestionKind kind;
  guint field;
  guint first; /* of its items, in the pool's */
  GPtrArray *peers[N_SORTS];
  GHashTable *keys;
} Topic;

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

      /* A question is no name to ask about. */
      if (card->retired ||
          (card->row != NULL && pp_card_row_get_question (card->row) == card->row->name))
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

/* The stand-in portrait of a custom card is made up, and says nothing of whom it names. A picture
 * of a whole card has the name on it. */
static char *
dup_picture_clue (const PpCard *card)
{
  if (card->picture != NULL)
    return card->row->is_whole_card ? NULL : g_strdup (card->picture->hash);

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

/* Returns: (transfer full): @names with only the cards whose clue no other of @all_names has */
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

static void
free_item (gpointer data)
{
  g_free (((PpQuizItem *) data)->key);
  g_free (data);
}

static Topic
begin_topic (PpQuizPool *pool, PpQuestionKind kind, guint field)
{
  Topic self = { pool, kind, field, pool->items->len,
                 .keys = g_hash_table_new (g_str_hash, g_str_equal) };

  for (Sort sort = 0; sort < N_SORTS; sort++)
    g_ptr_array_add (pool->groups, self.peers[sort] = g_ptr_array_new ());

  return self;
}

/* Takes @key. */
static PpQuizItem *
add_item (Topic *topic, const PpCard *card, char *key, Sort sort)
{
  PpQuizItem *item = g_new (PpQuizItem, 1);

  *item = (PpQuizItem){ topic->kind, card, topic->field, 0, key, topic->peers[sort] };
  g_ptr_array_add (topic->pool->items, item);
  if (g_hash_table_add (topic->keys, key))
    g_ptr_array_add (item->peers, item);

  return item;
}

static char *
dup_number_key (double number)
{
  return g_strdup_printf ("%a", number + 0.0);
}

/* For a choice that shows as @text. “0.5” and “0.50” are one, and “12 kg” is a number too. */
static PpQuizItem *
add_text (Topic *topic, const PpCard *card, const char *text)
{
  g_autofree char *unit = pp_written_number_dup_unit (text);
  PpWrittenNumber number;

  if (pp_written_number_read (text, '\0', &number))
    return add_item (topic, card, dup_number_key (number.value), SORT_NUMBER);
  if (unit != NULL)
    return add_item (topic, card, pp_name_fold (text), SORT_NUMBER);

  /* No is nobelium too. */
  return add_item (topic, card, pp_name_fold (text),
                   topic->kind == PP_QUESTION_OWN ? pp_lexicon_find (&sort_words, text)
                                                  : SORT_WORDS);
}

/* Whoever is “Fire, Flying” is also “Fire”. */
static gboolean
share_a_listed_value (const char *a, const char *b)
{
  g_auto (GStrv) these = g_strsplit_set (a, ",;/", -1);
  g_auto (GStrv) those = g_strsplit_set (b, ",;/", -1);

  for (char **one = these; *one != NULL; one++)
    for (char **other = those; *other != NULL; other++)
      if (g_str_equal (g_strstrip (*one), g_strstrip (*other)))
        return TRUE;

  return FALSE;
}

gboolean
pp_quiz_item_is_rival (const PpQuizItem *self, const PpQuizItem *peer)
{
  if (self->kind == PP_QUESTION_COMPARE)
    return peer->number < self->number;
  if (g_str_equal (self->key, peer->key))
    return FALSE;
  if (self->kind == PP_QUESTION_OWN)
    return !pp_name_equal (pp_card_row_get_question (self->card->row),
                           pp_card_row_get_question (peer->card->row));

  return self->kind != PP_QUESTION_VALUE || !share_a_listed_value (self->key, peer->key);
}

static gboolean
has_rivals (const PpQuizItem *item, guint needed)
{
  const char *wrong[PP_MAX_WRONG_ANSWERS];

  if (item->kind == PP_QUESTION_OWN && pp_card_row_list_wrong (item->card->row, wrong) > 0)
    return TRUE;

  for (guint i = 0; needed > 0 && i < item->peers->len; i++)
    needed -= pp_quiz_item_is_rival (item, item->peers->pdata[i]);

  return needed == 0;
}

/* Those of its items that have @n_rivals become questions. */
static void
end_topic (Topic *topic, guint n_rivals)
{
  GPtrArray *items = topic->pool->items;

  for (guint i = topic->first; i < items->len; i++)
    if (has_rivals (items->pdata[i], n_rivals))
      g_ptr_array_add (topic->pool->answers[topic->kind], items->pdata[i]);
  g_hash_table_unref (topic->keys);
}

static void
add_clues (PpQuizPool *self, PpQuestionKind kind, const GPtrArray *names)
{
  Topic topic = begin_topic (self, kind, 0);

  for (guint i = 0; i < names->len; i++)
    {
      const PpCard *card = get_first_card (names->pdata[i]);
      g_autofree char *line = kind == PP_QUESTION_MEANING ? pp_quiz_dup_line (card) : NULL;

      add_text (&topic, card, line != NULL ? line : card->name);
    }
  end_topic (&topic, PP_MAX_WRONG_ANSWERS);
}

/* “Mythic Mainframe” tells its tier, and a common “Rare Bird” would be a trick. */
static gboolean
names_a_tier (const PpCard *card)
{
  PpRarity tier;
  gboolean is_plain;

  if (pp_rarity_read_words (card->name, &tier, &is_plain))
    return TRUE;

  for (tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_quiz_hints_at (card->name, pp_card_set_get_tier_label (card->set, tier)))
      return TRUE;

  return FALSE;
}

/* The two of a pair are always equally far apart among the tiers in use, so all are as hard. */
static void
add_tiers (PpQuizPool *self, const GPtrArray *names)
{
  GPtrArray *answers = self->answers[PP_QUESTION_RARER];
  GPtrArray *ladder[PP_N_RARITIES];
  guint n_rungs = 0;
  guint n_names = 0;
  guint gap;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      Topic topic = begin_topic (self, PP_QUESTION_RARER, 0);
      GPtrArray *rung = topic.peers[SORT_WORDS];

      for (guint i = 0; i < names->len && rung->len < MAX_SAMPLE; i++)
        {
          const PpCard *card = get_first_card (names->pdata[i]);

          if (card->rarity == tier && has_one_tier (names->pdata[i]) && !names_a_tier (card))
            add_item (&topic, card, pp_name_fold (card->name), SORT_WORDS);
        }
      g_hash_table_unref (topic.keys);
      n_names += rung->len;
      if (rung->len > 0)
        ladder[n_rungs++] = rung;
    }

  gap = n_rungs > 3 ? 2 : 1;
  for (guint i = gap; i < n_rungs; i++)
    for (guint j = 0; j < ladder[i]->len; j++)
      {
        ((PpQuizItem *) ladder[i]->pdata[j])->peers = ladder[i - gap];
        g_ptr_array_add (answers, ladder[i]->pdata[j]);
      }

  if (n_names < PP_MAX_CHOICES || answers->len < MIN_RARER_NAMES)
    g_ptr_array_set_size (answers, 0);
}

/* Returns: (transfer full) (nullable): the value that all of one name have, unless it is in it */
static char *
dup_fair_value (const GPtrArray *namesakes, guint field)
{
  const PpCard *card = get_first_card (namesakes);
  const char *typed = card->row != NULL ? card->row->fields[field] : NULL;

  if (typed == NULL || pp_written_number_is_unknown (typed) ||
      pp_quiz_hints_at (card->name, typed) ||
      pp_quiz_quotes (pp_card_set_get_design (card->set)->fields[field].name, typed))
    return NULL;

  for (guint i = 1; i < namesakes->len; i++)
    if (g_strcmp0 (((const PpCard *) namesakes->pdata[i])->row->fields[field], typed) != 0)
      return NULL;

  return pp_card_dup_value (card, field);
}

static void
add_field (
    PpQuizPool *self, PpQuestionKind kind, const GPtrArray *names, guint field, PpFieldKind holds)
{
  Topic topic = begin_topic (self, kind, field);

  for (guint i = 0; i < names->len; i += 1 + (names->len - 1) / MAX_SAMPLE)
    {
      const PpCard *card = get_first_card (names->pdata[i]);
      g_autofree char *value = dup_fair_value (names->pdata[i], field);
      double number;

      if (value != NULL && holds == PP_FIELD_TEXT)
        add_text (&topic, card, value);
      else if (value != NULL && pp_card_get_number (card, field, &number))
        add_item (&topic, card, dup_number_key (number), SORT_NUMBER)->number =
            holds == PP_FIELD_LOW_BEST ? -number : number;
    }
  end_topic (&topic, 1);
}

static void
add_own (PpQuizPool *self, PpCardSet *set)
{
  Topic topic = begin_topic (self, PP_QUESTION_OWN, 0);

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      /* With “everyone in every tier”, six cards share a row. */
      if (!card->retired && card->row != NULL && card->rarity == card->row->rarity &&
          pp_card_row_get_answer (card->row) != NULL)
        add_text (&topic, card, pp_card_row_get_answer (card->row));
    }
  end_topic (&topic, 1);
}

static PpQuizPool *
pool_new (PpCardSet *set)
{
  PpQuizPool *self = g_new0 (PpQuizPool, 1);
  const PpSetDesign *design = pp_card_set_get_design (set);
  g_autoptr (GPtrArray) names = group_by_name (set);
  g_autoptr (GPtrArray) with_picture = keep_own_clues (names, names, dup_picture_clue);
  /* Two cards can have one text and blank different words of it, or the other way round. */
  g_autoptr (GPtrArray) with_text = keep_own_clues (names, names, dup_whole_text);
  g_autoptr (GPtrArray) with_line = keep_own_clues (with_text, names, dup_line_clue);

  self->items = g_ptr_array_new_with_free_func (free_item);
  self->groups = new_name_list ();
  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    g_ptr_array_add (self->groups, self->answers[kind] = g_ptr_array_new ());

  add_clues (self, PP_QUESTION_PICTURE, with_picture);
  add_clues (self, PP_QUESTION_LINE, with_line);
  add_clues (self, PP_QUESTION_MEANING, with_line);
  add_tiers (self, names);
  add_own (self, set);
  for (guint field = 0; field < design->n_fields; field++)
    {
      add_field (self, PP_QUESTION_VALUE, names, field, design->fields[field].kind);
      if (design->fields[field].kind != PP_FIELD_TEXT)
        add_field (self, PP_QUESTION_COMPARE, names, field, design->fields[field].kind);
    }

  return self;
}

static void
pool_free (gpointer data)
{
  PpQuizPool *self = data;

  g_ptr_array_unref (self->groups);
  g_ptr_array_unref (self->items);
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

guint
pp_quiz_pool_count (PpCardSet *set, guint kinds)
{
  guint count = 0;

  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    if (kinds & 1U << kind)
      count += pp_quiz_pool_get (set)->answers[kind]->len;

  return count;
}

gboolean
pp_quiz_pool_check (PpCardSet *set, GError **error)
{
  g_autoptr (GPtrArray) names = NULL;

  if (pp_quiz_pool_count (set, PP_ALL_QUESTION_KINDS) > 0)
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
        _ ("For a quiz, “%s” needs four names with a picture, a line of text or a rarity of their "
           "own, or else a field, or questions with wrong answers."),
        pp_card_set_get_name (set));

  return FALSE;
}
