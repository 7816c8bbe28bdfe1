/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-rarity-guess.h"

#include <math.h>
#include <string.h>

#include "core/cards/pp-rarity-color.h"
#include "core/cards/pp-rarity-words.h"

#define MAX_CODE_LENGTH 4
#define ENOUGH_TO_COUNT 15

/* A column with more spellings is no ladder. */
#define MAX_TO_RANK 40

/* A spelling that has a tier only by its place among the others. */
typedef struct
{
  PpSpelling *spelling;
  PpRank rank;
} Step;

/* Where a list has the code @beside, @code means @tier. */
static const struct
{
  const char *code;
  const char *beside;
  PpRarity tier;
} code_shifts[] = {
  { "ur", "ssr", PP_RARITY_MYTHIC },
  { "lr", "ssr", PP_RARITY_MYTHIC },
  { "lr", "ur", PP_RARITY_MYTHIC },
  { "hr", "sr", PP_RARITY_LEGENDARY },
  { "sr", "rr", PP_RARITY_LEGENDARY },
  { "ur", "rr", PP_RARITY_MYTHIC },
  /* Majestic, below legendary and fabled. */
  { "m", "f", PP_RARITY_EPIC },
};

PpSpelling *
pp_spelling_new (const char *word)
{
  PpSpelling *self = g_new0 (PpSpelling, 1);

  self->word = g_strdup (word);

  return self;
}

void
pp_spelling_free (PpSpelling *self)
{
  g_free (self->word);
  g_free (self);
}

/* An A or a B is no game's code, so with one of them C and S are grades too. */
static gboolean
has_grades (GPtrArray *spellings)
{
  gboolean has_a_or_b = FALSE;

  for (guint i = 0; i < spellings->len; i++)
    {
      const char *word = ((PpSpelling *) spellings->pdata[i])->word;
      PpRarity tier;
      g_autofree char *code = pp_rarity_read_code (word, &tier);
      PpRank rank;

      if (pp_rarity_read_grade (word, &rank))
        has_a_or_b |= strpbrk (word, "ABab") != NULL;
      else if (code != NULL)
        return FALSE;
    }

  return has_a_or_b;
}

/* Gold is the third of the medals, but among colours it is above purple. */
static gboolean
has_colors (GPtrArray *spellings)
{
  guint n_colors = 0;
  PpRarity tier;

  for (guint i = 0; i < spellings->len; i++)
    n_colors += pp_rarity_read_color (((PpSpelling *) spellings->pdata[i])->word, &tier);

  return n_colors > 1 && n_colors * 2 > spellings->len;
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  const PpRank *one = &((const Step *) a)->rank;
  const PpRank *other = &((const Step *) b)->rank;

  if (one->mark != other->mark)
    return one->mark < other->mark ? -1 : 1;

  return (one->amount > other->amount) - (one->amount < other->amount);
}

/* One to six stars, and 0 to 5 or 1 to 6, are the ladder itself, even where some are missing. */
static gboolean
place_by_amount (Step *steps, guint n_steps)
{
  const PpRank *first = &steps[0].rank;
  const PpRank *last = &steps[n_steps - 1].rank;
  double bottom = MIN (first->amount, 1);

  if (first->mark != last->mark || first->mark == PP_MARK_CHANCE || first->mark == PP_MARK_GRADE ||
      first->mark == PP_MARK_CROWN || first->amount < 0 || last->amount - bottom > PP_RARITY_MYTHIC)
    return FALSE;

  for (guint i = 0; i < n_steps; i++)
    steps[i].spelling->tier = (PpRarity) (steps[i].rank.amount - bottom);

  return TRUE;
}

/* Large numbers are weights if many more cards have the largest than the smallest. */
static gboolean
runs_downwards (const Step *first, const Step *last)
{
  return last->rank.mark == PP_MARK_CHANCE || first->rank.mark == PP_MARK_CHANCE ||
         (last->rank.mark == PP_MARK_NUMBER && last->rank.amount > 10 &&
          last->spelling->count > 2 * first->spelling->count);
}

static void
place_by_order (Step *steps, guint n_steps)
{
  gboolean downwards = runs_downwards (&steps[0], &steps[n_steps - 1]);
  guint top = 0;
  guint place = 0;

  for (guint i = 1; i < n_steps; i++)
    top += compare_steps (&steps[i - 1], &steps[i]) != 0;

  for (guint i = 0; i < n_steps; i++)
    {
      guint height;

      place += i > 0 && compare_steps (&steps[i - 1], &steps[i]) != 0;
      height = downwards ? top - place : place;
      /* Rounded up, so that only the lowest is common. */
      steps[i].spelling->tier =
          top <= PP_RARITY_MYTHIC ? height : (height * PP_RARITY_MYTHIC + top - 1) / top;
      if (steps[i].rank.mark == PP_MARK_CROWN)
        steps[i].spelling->tier = PP_RARITY_MYTHIC;
    }
}

static void
place_steps (GArray *steps)
{
  gboolean has_numbers = FALSE;

  /* Beside −3 or 40, 0.5 is a number and no chance. */
  for (guint i = 0; i < steps->len; i++)
    {
      PpRank rank = g_array_index (steps, Step, i).rank;

      has_numbers |= rank.mark == PP_MARK_NUMBER && (rank.amount < 0 || rank.amount > 1);
    }
  for (guint i = 0; i < steps->len && has_numbers; i++)
    if (g_array_index (steps, Step, i).rank.mark == PP_MARK_CHANCE &&
        strchr (g_array_index (steps, Step, i).spelling->word, '%') == NULL)
      g_array_index (steps, Step, i).rank.mark = PP_MARK_NUMBER;

  g_array_sort (steps, compare_steps);
  if (steps->len > 0 && !place_by_amount (&g_array_index (steps, Step, 0), steps->len))
    place_by_order (&g_array_index (steps, Step, 0), steps->len);
}

static gboolean
is_magic_ladder (GHashTable *codes)
{
  static const char *const ladder[] = { "c", "u", "r", "m", "l", "t", "s", "p" };
  guint n_found = 0;

  for (guint i = 0; i < G_N_ELEMENTS (ladder); i++)
    if (g_hash_table_contains (codes, ladder[i]))
      n_found++;
    else if (i < 4)
      return FALSE;

  return n_found == g_hash_table_size (codes);
}

/* @coded has the code of each spelling that is one. */
static void
shift_codes (GHashTable *coded)
{
  g_autoptr (GHashTable) present = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer spelling;
  gpointer code;

  g_hash_table_iter_init (&iter, coded);
  while (g_hash_table_iter_next (&iter, NULL, &code))
    g_hash_table_add (present, code);

  g_hash_table_iter_init (&iter, coded);
  while (g_hash_table_iter_next (&iter, &spelling, &code))
    for (guint i = 0; i < G_N_ELEMENTS (code_shifts); i++)
      if (g_str_equal (code, code_shifts[i].code) &&
          g_hash_table_contains (present, code_shifts[i].beside))
        ((PpSpelling *) spelling)->tier = code_shifts[i].tier;

  /* On Magic's ladder, which has nothing between R and M, an L is a basic land. */
  if (!is_magic_ladder (present))
    return;

  g_hash_table_iter_init (&iter, coded);
  while (g_hash_table_iter_next (&iter, &spelling, &code))
    if (g_str_equal (code, "l"))
      {
        ((PpSpelling *) spelling)->tier = PP_RARITY_COMMON;
        ((PpSpelling *) spelling)->is_fallback = TRUE;
      }
}

static void
guess_one (PpSpelling *spelling, gboolean graded, GArray *steps, GHashTable *coded)
{
  const char *word = spelling->word;
  Step step = { .spelling = spelling };
  gboolean is_plain;
  char *code;

  if ((graded && pp_rarity_read_grade (word, &step.rank)) || pp_rarity_read_rank (word, &step.rank))
    {
      g_array_append_val (steps, step);
      return;
    }

  code = pp_rarity_read_code (word, &spelling->tier);
  if (code != NULL)
    g_hash_table_insert (coded, spelling, code);
  else if (!pp_rarity_read_words (word, &spelling->tier, &is_plain) &&
           !pp_rarity_read_color (word, &spelling->tier))
    {
      spelling->tier = PP_RARITY_COMMON;
      spelling->is_fallback = TRUE;
    }
}

/* A lone “Diamond” or “Star” among words, as after bronze, silver and gold, tops them. */
static gboolean
crown_the_words (GArray *steps, GPtrArray *spellings)
{
  Step *step;

  if (steps->len != 1 || spellings->len < 3)
    return FALSE;

  step = &g_array_index (steps, Step, 0);
  if (step->rank.mark < PP_MARK_DIAMOND || step->rank.amount > 1)
    return FALSE;

  step->spelling->tier = PP_RARITY_MYTHIC;
  step->spelling->is_fallback = TRUE;

  return TRUE;
}

static gboolean
looks_like_code (const char *word)
{
  return strlen (word) <= MAX_CODE_LENGTH && word[strspn (word, G_CSET_A_2_Z)] == '\0';
}

/* A slip of the keys leaves the first letters and about the length. */
static const PpSpelling *
find_intended (GPtrArray *spellings, const char *word)
{
  for (guint i = 0; i < spellings->len; i++)
    {
      const PpSpelling *known = spellings->pdata[i];
      gsize length = strlen (known->word);
      gsize n_shared = 0;

      for (const char *at = word; *at != '\0'; at++)
        n_shared += strchr (known->word, g_ascii_tolower (*at)) != NULL ||
                    strchr (known->word, g_ascii_toupper (*at)) != NULL;

      if (!known->is_fallback && length > 3 && g_ascii_strncasecmp (known->word, word, 1) == 0 &&
          ABS ((int) length - (int) strlen (word)) <= 1 && n_shared + 1 >= strlen (word) &&
          n_shared > 2)
        return known;
    }

  return NULL;
}

/* The tier of the known word that about as many cards carry; of two, the higher. */
static PpRarity
find_tier_by_count (GPtrArray *spellings, guint count)
{
  PpRarity tier = PP_RARITY_COMMON;
  double least = HUGE_VAL;

  for (guint i = 0; i < spellings->len; i++)
    {
      const PpSpelling *known = spellings->pdata[i];
      double distance = fabs (log ((known->count + 1.0) / (count + 1.0)));

      if (!known->is_fallback && (distance < least || (distance == least && known->tier > tier)))
        {
          least = distance;
          tier = known->tier;
        }
    }

  return tier;
}

/* Games keep inventing codes: PSR is a finer SR, and one that ends in R is some kind of rare. */
static PpRarity
find_least_tier (const char *code)
{
  PpRarity tier = PP_RARITY_COMMON;
  g_autofree char *root = strlen (code) > 2 ? pp_rarity_read_code (code + 1, &tier) : NULL;

  if (root != NULL)
    return MIN (tier + 1, PP_RARITY_MYTHIC);

  return g_str_has_suffix (code, "R") ? PP_RARITY_RARE : PP_RARITY_COMMON;
}

static int
compare_most_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const PpSpelling *) b)->count - (int) ((const PpSpelling *) a)->count;
}

/* How few cards carry a word says a lot about its rank, once there are enough cards to count. */
static void
place_unknown (GPtrArray *spellings, GPtrArray *unknown, guint n_codes)
{
  guint n_known = 0;
  guint n_cards = 0;

  if (unknown->len == 0 || spellings->len > MAX_TO_RANK)
    return;

  for (guint i = 0; i < spellings->len; i++)
    {
      n_known += !((PpSpelling *) spellings->pdata[i])->is_fallback;
      n_cards += ((PpSpelling *) spellings->pdata[i])->count;
    }

  g_ptr_array_sort_values (unknown, compare_most_first);
  for (guint i = 0, place = 0; i < unknown->len; i++)
    {
      PpSpelling *spelling = unknown->pdata[i];
      const PpSpelling *intended = find_intended (spellings, spelling->word);
      gboolean is_code = looks_like_code (spelling->word);

      place += i > 0 && spelling->count * 5 <= ((PpSpelling *) unknown->pdata[i - 1])->count * 4;
      if (intended != NULL)
        spelling->tier = intended->tier;
      else if (n_known >= 2 && (n_cards >= ENOUGH_TO_COUNT || (is_code && n_codes >= 2)))
        spelling->tier = find_tier_by_count (spellings, spelling->count);
      else if (n_cards >= ENOUGH_TO_COUNT)
        spelling->tier = MIN (place + n_known, PP_RARITY_MYTHIC);
      if (is_code)
        spelling->tier = MAX (spelling->tier, find_least_tier (spelling->word));
    }
}

void
pp_rarity_guess (GPtrArray *spellings)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GHashTable) coded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) unknown = NULL;
  gboolean graded = has_grades (spellings);
  gboolean colored = has_colors (spellings);

  for (guint i = 0; i < spellings->len; i++)
    {
      PpSpelling *spelling = spellings->pdata[i];

      spelling->is_fallback = FALSE;
      if (!colored || !pp_rarity_read_color (spelling->word, &spelling->tier))
        guess_one (spelling, graded, steps, coded);
    }

  unknown = g_ptr_array_new ();
  for (guint i = 0; i < spellings->len; i++)
    if (((PpSpelling *) spellings->pdata[i])->is_fallback &&
        *((PpSpelling *) spellings->pdata[i])->word != '\0')
      g_ptr_array_add (unknown, spellings->pdata[i]);

  shift_codes (coded);
  if (!crown_the_words (steps, spellings))
    place_steps (steps);
  place_unknown (spellings, unknown, g_hash_table_size (coded));
}

PpRarityLook
pp_rarity_get_look (const char *text)
{
  PpRarity tier;
  g_autofree char *code = pp_rarity_read_code (text, &tier);
  gboolean is_plain;
  PpRank rank;

  if (code != NULL)
    return PP_RARITY_LOOK_CODE;
  if (pp_rarity_read_words (text, &tier, &is_plain) && is_plain)
    return PP_RARITY_LOOK_WORD;
  if (pp_rarity_read_color (text, &tier))
    return PP_RARITY_LOOK_COLOR;
  if (!pp_rarity_read_rank (text, &rank))
    return PP_RARITY_LOOK_NONE;
  if (rank.mark >= PP_MARK_CIRCLE)
    return PP_RARITY_LOOK_WORD;

  return rank.mark == PP_MARK_NUMBER && rank.amount >= 0 && rank.amount <= PP_N_RARITIES
             ? PP_RARITY_LOOK_NUMBER
             : PP_RARITY_LOOK_NONE;
}
