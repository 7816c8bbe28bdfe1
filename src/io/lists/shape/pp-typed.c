/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-typed.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-rarity-guess.h"
#include "io/lists/pp-cell.h"

/* Enough rows to tell how a list is written. */
#define ROWS_TO_SAMPLE 200

#define NO_NUMBER (-1)

static guint
get_first_card (const PpTable *table)
{
  return table->header == PP_HEADER_GIVEN;
}

static char *
get_line (const PpTable *table, guint row)
{
  return pp_table_get_row (table, row)->cells[0];
}

/* Returns: the length of the “4 ”, “4x ” or “SB: 4 ” before a name */
static gsize
measure_count (const char *line)
{
  gsize start = g_str_has_prefix (line, "SB: ") ? strlen ("SB: ") : 0;
  gsize end = start + strspn (line + start, G_CSET_DIGITS);

  if (end == start || end > start + 3)
    return 0;

  if (g_str_has_prefix (line + end, " x "))
    end++;
  end += line[end] == 'x';

  return line[end] == ' ' && !g_str_has_prefix (line + end, " of ") ? end + strspn (line + end, " ")
                                                                    : 0;
}

/* Returns: the 7 of “Creatures (7)”, “Creatures (7 cards)” or “Creatures: 7” */
static int
read_size (const char *line)
{
  const char *mark = strpbrk (line, "(:");
  const char *digits = mark != NULL ? mark + 1 + strspn (mark + 1, " ") : "";
  gsize n_digits = strspn (digits, G_CSET_DIGITS);
  const char *rest = digits + n_digits;

  if (mark == NULL || mark == line || n_digits == 0 || n_digits > 3)
    return NO_NUMBER;

  return (*mark == ':' ? *rest == '\0'
                       : strchr (" )", *rest) != NULL &&
                             strcspn (rest, ")") + strspn (rest + strcspn (rest, ")"), "):") ==
                                 strlen (rest))
             ? (int) g_ascii_strtoll (digits, NULL, 10)
             : NO_NUMBER;
}

static gboolean
is_marked_as_section (const char *line)
{
  gsize length = strlen (line);

  return g_str_has_suffix (line, ":") || g_str_has_suffix (line, "：") ||
         (length > 4 && strchr ("=-*~_", *line) != NULL && line[1] == *line &&
          line[length - 1] == *line) ||
         (g_str_has_prefix (line, "【") && g_str_has_suffix (line, "】"));
}

gboolean
pp_typed_looks_like_section (const char *line)
{
  return is_marked_as_section (line) || read_size (line) != NO_NUMBER;
}

/* How a list is written. */
typedef struct
{
  guint n_lines;
  guint n_counted;
  guint n_sized;     /* with no count, and in the form of a section */
  guint n_uncounted; /* with neither, in the middle of a paragraph that has counts */
} Habits;

static gboolean
opens_paragraph (const PpTable *table, guint row)
{
  return row == get_first_card (table) || pp_table_get_row (table, row)->follows_gap;
}

static Habits
survey (const PpTable *table)
{
  Habits habits = { table->rows->len - get_first_card (table) };
  gboolean paragraph_has_count = FALSE;

  for (guint row = get_first_card (table); row < table->rows->len; row++)
    {
      const char *line = get_line (table, row);
      gboolean is_counted = measure_count (line) > 0;

      paragraph_has_count = is_counted || (paragraph_has_count && !opens_paragraph (table, row));
      habits.n_counted += is_counted;
      if (!is_counted && pp_typed_looks_like_section (line))
        habits.n_sized++;
      else
        habits.n_uncounted += !is_counted && paragraph_has_count;
    }

  return habits;
}

static gboolean
is_deck (const Habits *habits)
{
  return habits->n_counted >= 2 && habits->n_counted * 2 > habits->n_lines - habits->n_sized;
}

/* Returns: how many cards the lines below @row hold, up to the next section */
static int
count_cards_below (const PpTable *table, guint row)
{
  int count = 0;

  for (guint next = row + 1; next < MIN (table->rows->len, row + ROWS_TO_SAMPLE); next++)
    {
      const char *line = get_line (table, next);

      if ((next > row + 1 && opens_paragraph (table, next)) || pp_typed_looks_like_section (line))
        break;
      count += measure_count (line) > 0 ? (int) g_ascii_strtoll (line, NULL, 10) : 1;
    }

  return count;
}

static gboolean
is_deck_word (const char *line)
{
  static const char *const words[] = { "deck",       "main deck", "mainboard", "sideboard",
                                       "maybeboard", "commander", "companion", NULL };
  g_autofree char *word = g_ascii_strdown (line, -1);

  return g_strv_contains (words, word);
}

/* Where every card has a count, a line that has none is no card. */
static gboolean
is_section_of_deck (const PpTable *table, guint row, const Habits *habits)
{
  const char *line = get_line (table, row);

  /* “24 Lands”, above lines that add up to 24. */
  if (measure_count (line) > 0)
    return opens_paragraph (table, row) && g_ascii_strtoll (line, NULL, 10) > PP_MIN_CARDS &&
           g_ascii_strtoll (line, NULL, 10) == count_cards_below (table, row);

  return pp_typed_looks_like_section (line) || is_deck_word (line) || habits->n_uncounted == 0;
}

static gboolean
is_section (const PpTable *table, guint row, const Habits *habits)
{
  const char *line = get_line (table, row);

  if (is_deck (habits))
    return is_section_of_deck (table, row, habits);
  if (habits->n_sized == 0 || habits->n_sized * 2 > habits->n_lines || row + 1 == table->rows->len)
    return FALSE;
  /* A lone one at the top is the title. */
  if (is_marked_as_section (line))
    return row > 0 || habits->n_sized > 1;

  return read_size (line) != NO_NUMBER && ((opens_paragraph (table, row) && habits->n_sized > 1) ||
                                           read_size (line) == count_cards_below (table, row));
}

static void
drop_sections (PpTable *table, const Habits *habits)
{
  g_autofree gboolean *drops = g_new0 (gboolean, table->rows->len);
  g_auto (PpExamples) sections = { 0 };
  g_autoptr (GArray) rows = NULL;

  for (guint row = get_first_card (table); row < table->rows->len; row++)
    drops[row] = is_section (table, row, habits);

  rows = pp_table_take_rows (table);
  for (guint i = 0; i < rows->len; i++)
    {
      PpRow *row = &g_array_index (rows, PpRow, i);

      if (drops[i])
        {
          pp_row_quote (row, &sections);
          continue;
        }
      /* What parted the sections is no longer a gap between cards. */
      row->follows_gap &= sections.count == 0;
      g_array_append_val (table->rows, *row);
      row->cells = NULL;
    }
  /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
  pp_examples_tell (&sections, table->notices, _ ("Left out as the heading of a section: %s."));
}

/* Where a form is taken for what it looks like. */
typedef enum
{
  IF_USUAL = 1 << 0, /* if most lines have it */
  IN_DECKS = 1 << 1, /* on any line of a list with counts */
  ANYWHERE = 1 << 2,
} Scope;

/* A form that a line may have. */
typedef struct
{
  const char *pattern;
  const char *clue; /* a line with none of these characters cannot match */
  Scope scope;
  PpRarityLook least_look;
} Form;

/* The ways to write a rarity beside a name. A code such as R counts only in a place of its own. */
static const Form rarities[] = {
  { "^(?<name>.*\\S)(?| +\\((?<rarity>.+)\\)| +\\[(?<rarity>.+)\\]| +[-–—=] +(?<rarity>.+)|: "
    "+(?<rarity>.+))$",
    .least_look = PP_RARITY_LOOK_WORD },
  { "^(?<name>.*\\S) +[([](?<rarity>[^][()]+)[])]$", .least_look = PP_RARITY_LOOK_CODE },
  { "^[([](?<rarity>[^][()]+)[])] +(?<name>.+)$", .least_look = PP_RARITY_LOOK_CODE },
  { "^(?<rarity>\\S+) +(?<name>\\[[^]]+\\] .+)$", .least_look = PP_RARITY_LOOK_CODE },
  { "^(?<rarity>[^:]+)(?:: +| +[-–—] +)(?<name>.+)$", .least_look = PP_RARITY_LOOK_WORD },
  { "^(?<name>.*\\S) +(?<rarity>(?i:(un)?common|rare|epic|legendary|mythic))$",
    .least_look = PP_RARITY_LOOK_WORD },
};

/* What deck builders put around a name, from the outside in. */
static const Form clutter[] = {
  { "( \\^[^^]*\\^)+$", "^", IN_DECKS | IF_USUAL },  /* a label */
  { "( #!?\\pL[^#]*)+$", "#", IN_DECKS | IF_USUAL }, /* tags */
  /* Finishes, categories and sets, in any order. */
  { "( \\*[A-Z]+\\*| \\((F|foil)\\)| \\[[^][]*\\]| <[^<>]*>)+$", "*([<", IN_DECKS | IF_USUAL },
  { "( \\*[A-Z]+\\*| F)+$", "*", ANYWHERE },
  { " \\([[:alnum:]]{2,6}\\) [\\w★-]*\\d[\\w★-]*( F)?$", "(", ANYWHERE },
  { " \\((?!\\d{4})[A-Z0-9]{2,6}\\)$", "(", IN_DECKS }, /* “Ann (UK)” is no deck */
  { "^\\[[^][]*\\] ", "[", IN_DECKS | IF_USUAL },
  { " ?\\|[^|]*(\\|.*)?$", "|", IN_DECKS },
  { " [A-Z][A-Z0-9-]{1,7} [A-Z]{0,4}\\d+[a-z]?( PH)?$", G_CSET_DIGITS, IF_USUAL },
  { " [x×] ?\\d{1,3}$", G_CSET_DIGITS, IF_USUAL },
};

static gboolean
match (GRegex *regex, const Form *form, const char *line, GMatchInfo **info)
{
  g_autofree char *rarity = NULL;

  if ((form->clue != NULL && strpbrk (line, form->clue) == NULL) ||
      strlen (line) >= PP_CELL_MAX_TO_MATCH || !g_regex_match (regex, line, 0, info))
    return FALSE;
  if (form->least_look == PP_RARITY_LOOK_NONE)
    return TRUE;

  rarity = g_strstrip (g_match_info_fetch_named (*info, "rarity"));

  return pp_rarity_get_look (rarity) >= form->least_look;
}

static gboolean
is_usual (const PpTable *table, GRegex *regex, const Form *form)
{
  guint end = MIN (table->rows->len, ROWS_TO_SAMPLE);
  guint n_found = 0;

  for (guint row = get_first_card (table); row < end; row++)
    {
      g_autoptr (GMatchInfo) info = NULL;

      n_found += match (regex, form, get_line (table, row), &info);
    }

  return n_found * 2 > end - get_first_card (table);
}

/* Returns: whether most lines have that @form, and so were split by it */
static gboolean
split_rarities (PpTable *table, const Form *form)
{
  g_autoptr (GRegex) regex = g_regex_new (form->pattern, 0, 0, NULL);

  if (!is_usual (table, regex, form))
    return FALSE;

  for (guint i = 0; i < table->rows->len; i++)
    {
      PpRow *row = pp_table_get_row (table, i);
      g_autoptr (GMatchInfo) info = NULL;
      GStrv cells;

      if (!match (regex, form, row->cells[0], &info))
        continue;

      cells = g_new0 (char *, 3);
      cells[0] = g_match_info_fetch_named (info, "name");
      cells[1] = g_strstrip (g_match_info_fetch_named (info, "rarity"));
      g_strfreev (row->cells);
      row->cells = cells;
    }

  return TRUE;
}

/* Which names lost something, so that the notice can show one before and after. */
typedef struct
{
  guint row;
  char *before; /* nullable */
} Change;

static void
cut (PpTable *table, guint row, gsize start, gsize end, Change *first)
{
  char *name = get_line (table, row);

  if (end == start || (start == 0 && name[end] == '\0'))
    return;

  if (first->before == NULL)
    *first = (Change){ row, g_strdup (name) };
  memmove (name + start, name + end, strlen (name + end) + 1);
  g_strstrip (name);
}

static void
strip_clutter (PpTable *table, const Form *form, gboolean is_of_deck, Change *first)
{
  g_autoptr (GRegex) regex = g_regex_new (form->pattern, 0, 0, NULL);

  if (form->scope != ANYWHERE && !(is_of_deck && (form->scope & IN_DECKS)) &&
      !((form->scope & IF_USUAL) && is_usual (table, regex, form)))
    return;

  for (guint row = get_first_card (table); row < table->rows->len; row++)
    {
      g_autoptr (GMatchInfo) info = NULL;
      int start, end;

      if (match (regex, form, get_line (table, row), &info) &&
          g_match_info_fetch_pos (info, 0, &start, &end))
        cut (table, row, start, end, first);
    }
}

void
pp_typed_tidy (PpTable *table)
{
  Habits habits = survey (table);
  Change first = { 0 };
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  drop_sections (table, &habits);
  for (guint row = get_first_card (table); is_deck (&habits) && row < table->rows->len; row++)
    cut (table, row, 0, measure_count (get_line (table, row)), &first);

  for (guint i = 0; i < G_N_ELEMENTS (rarities) && table->header == PP_HEADER_UNKNOWN; i++)
    if (split_rarities (table, &rarities[i]))
      break;
  for (guint i = 0; i < G_N_ELEMENTS (clutter); i++)
    strip_clutter (table, &clutter[i], is_deck (&habits), &first);

  if (first.before == NULL)
    return;

  before = pp_cell_shorten (first.before, 2 * PP_MAX_QUOTE);
  after = pp_cell_shorten (get_line (table, first.row), PP_MAX_QUOTE);
  pp_notices_add (
      table->notices,
      /* Translators: a line's number, its text, and the name that is left of it. */
      _ ("Counts, set codes and marks are left out of names: line %u (“%s”) is one card, “%s”."),
      pp_table_get_row (table, first.row)->line, before != NULL ? before : "",
      after != NULL ? after : "");
  g_free (first.before);
}
