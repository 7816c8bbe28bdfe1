/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-rarity-guess.h"

#include <string.h>

#include "core/cards/pp-rarity-color.h"
#include "core/cards/pp-rarity-words.h"

#define MAX_CODE_LENGTH 4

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
      first->mark == PP_MARK_CROWN || last->amount - bottom > PP_RARITY_MYTHIC)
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
  g_array_sort (steps, compare_steps);
  if (steps->len > 0 && !place_by_amount (&g_array_index (steps, Step, 0), steps->len))
    place_by_order (&g_array_index (steps, Step, 0), steps->len);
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
}

/* Games keep inventing codes, and those that end in R are some kind of rare. */
static gboolean
is_unknown_rare (const char *word)
{
  gsize length = strlen (word);

  return length <= MAX_CODE_LENGTH && g_str_has_suffix (word, "R") &&
         strspn (word, G_CSET_A_2_Z) == length;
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
      spelling->tier = is_unknown_rare (word) ? PP_RARITY_RARE : PP_RARITY_COMMON;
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

void
pp_rarity_guess (GPtrArray *spellings)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GHashTable) coded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  gboolean graded = has_grades (spellings);
  gboolean colored = has_colors (spellings);

  for (guint i = 0; i < spellings->len; i++)
    {
      PpSpelling *spelling = spellings->pdata[i];

      spelling->is_fallback = FALSE;
      if (!colored || !pp_rarity_read_color (spelling->word, &spelling->tier))
        guess_one (spelling, graded, steps, coded);
    }

  shift_codes (coded);
  if (!crown_the_words (steps, spellings))
    place_steps (steps);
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

  return rank.mark == PP_MARK_NUMBER && rank.amount <= PP_N_RARITIES ? PP_RARITY_LOOK_NUMBER
                                                                     : PP_RARITY_LOOK_NONE;
}
