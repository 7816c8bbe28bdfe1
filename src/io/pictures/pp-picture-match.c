/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-match.h"

#include <string.h>

#include "core/pp-name.h"
#include "io/pictures/pp-picture-import.h"

#define AMBIGUOUS (-2)
#define DIGITS "0123456789"

/* In bytes: how much of the end of a path is compared. */
#define MAX_TAIL 1024

/* A word that is in more names than this tells nobody apart. */
#define MAX_NAMESAKES 200

/* In characters: the longest part of a name that is written without spaces. */
#define MAX_WIDE_PART 4

typedef struct
{
  PpPictureWish *wishes;
  guint n_wishes;
  const char *const *paths;
  guint n_paths;
  gboolean *taken; /* by path */
} Match;

/* The best claim that an image column has made to a file. */
typedef struct
{
  gsize length;
  const char *image;
  gboolean disputed;
} Claim;

typedef char *(*KeyFunc) (const char *name);

gboolean
pp_picture_is_web_address (const char *text)
{
  static const char *const starts[] = { "http:", "https:", "ftp:", "www.", "//" };

  for (guint i = 0; text != NULL && i < G_N_ELEMENTS (starts); i++)
    if (g_ascii_strncasecmp (text, starts[i], strlen (starts[i])) == 0)
      return TRUE;

  return FALSE;
}

static char *
fold (const char *text)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);

  return g_strstrip (g_utf8_casefold (plain != NULL ? plain : "", -1));
}

char *
pp_picture_suggest_card_name (const char *file_name)
{
  g_autofree char *stem = g_strdup (file_name);

  pp_picture_cut_ending (stem);

  return pp_name_clean (g_strdelimit (stem, "_", ' '), PP_MAX_NAME, NULL);
}

int
pp_picture_compare_names (const char *a, const char *b)
{
  g_autofree char *folded_a = fold (a);
  g_autofree char *folded_b = fold (b);
  g_autofree char *key_a = g_utf8_collate_key_for_filename (folded_a, -1);
  g_autofree char *key_b = g_utf8_collate_key_for_filename (folded_b, -1);

  return strcmp (key_a, key_b);
}

static GHashTable *
index_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

static int
index_find (GHashTable *index, const char *key)
{
  gpointer value;

  return g_hash_table_lookup_extended (index, key, NULL, &value) ? GPOINTER_TO_INT (value)
                                                                 : PP_NO_PICTURE;
}

static void
index_add (GHashTable *index, const char *key, guint position)
{
  int value = index_find (index, key) == PP_NO_PICTURE ? (int) position : AMBIGUOUS;

  if (key[0] != '\0')
    g_hash_table_insert (index, g_strdup (key), GINT_TO_POINTER (value));
}

void
pp_picture_cut_ending (char *name)
{
  char *dot = strrchr (name, '.');

  if (dot != NULL && pp_picture_has_ending (name))
    *dot = '\0';
}

/* Returns: (nullable): @path without its first folder */
static const char *
next_tail (const char *path)
{
  const char *slash = strchr (path, '/');

  return slash != NULL ? slash + 1 : NULL;
}

/* Files are known by each tail of their paths, with and without the ending, which converting a
 * picture changes. */
static GHashTable *
index_tails (const Match *match)
{
  GHashTable *index = index_new ();

  for (guint i = 0; i < match->n_paths; i++)
    {
      g_autofree char *path = fold (match->paths[i]);

      for (const char *tail = path; tail != NULL; tail = next_tail (tail))
        {
          g_autofree char *stem = g_strdup (tail);

          pp_picture_cut_ending (stem);
          index_add (index, tail, i);
          if (!g_str_equal (stem, tail))
            index_add (index, stem, i);
        }
    }

  return index;
}

/* Returns: the file that shares the longest tail with @image, whose length goes in @length */
static int
find_image (GHashTable *index, const char *image, gsize *length)
{
  g_autofree char *path = g_strdelimit (fold (image), "\\", '/');

  for (const char *tail = path + strlen (path) - MIN (strlen (path), MAX_TAIL); tail != NULL;
       tail = next_tail (tail))
    {
      g_autofree char *stem = g_strdup (tail);
      int file = index_find (index, tail);

      pp_picture_cut_ending (stem);
      *length = strlen (tail);
      if (file == PP_NO_PICTURE)
        file = index_find (index, stem);
      if (file != PP_NO_PICTURE)
        return MAX (file, PP_NO_PICTURE);
    }

  return PP_NO_PICTURE;
}

/* Cards may share a file by naming it alike. Of different names, only the closest has it. */
static void
match_images (Match *match)
{
  g_autoptr (GHashTable) index = index_tails (match);
  g_autofree Claim *claims = g_new0 (Claim, match->n_paths + 1);

  for (guint i = 0; i < match->n_wishes; i++)
    {
      PpPictureWish *wish = &match->wishes[i];
      gsize length = 0;
      Claim *claim;

      wish->file = wish->image == NULL || pp_picture_is_web_address (wish->image)
                       ? PP_NO_PICTURE
                       : find_image (index, wish->image, &length);
      if (wish->file == PP_NO_PICTURE)
        continue;

      claim = &claims[wish->file];
      if (length > claim->length)
        *claim = (Claim){ length, wish->image, FALSE };
      else if (length == claim->length && g_strcmp0 (claim->image, wish->image) != 0)
        claim->disputed = TRUE;
    }

  for (guint i = 0; i < match->n_wishes; i++)
    {
      PpPictureWish *wish = &match->wishes[i];

      if (wish->file == PP_NO_PICTURE)
        continue;

      if (claims[wish->file].disputed || g_strcmp0 (claims[wish->file].image, wish->image) != 0)
        wish->file = PP_NO_PICTURE;
      else
        match->taken[wish->file] = TRUE;
    }
}

/* Accents, the optional vowels of Hebrew and Arabic, apostrophes and invisible characters. The
 * marks of other scripts make different letters, so they stay. */
static gboolean
is_ignored (gunichar c)
{
  return (g_unichar_ismark (c) && (c < 0x700 || (c >= 0xfe00 && c <= 0xfe0f))) ||
         g_unichar_type (c) == G_UNICODE_FORMAT || c == '\'' || c == 0x2019 || c == 0x2bc;
}

static gboolean
is_in_word (gunichar c)
{
  return g_unichar_isalnum (c) || g_unichar_ismark (c) ||
         g_unichar_type (c) == G_UNICODE_OTHER_SYMBOL;
}

/* GLib has no ASCII for the dotless ı or for đ, and spells ø as "oe", which is a last resort here.
 */
static gunichar
simplify_letter (gunichar c)
{
  static const gunichar plain[][2] = { { 0x131, 'i' }, { 0x111, 'd' }, { 0xf8, 'o' } };

  for (guint i = 0; i < G_N_ELEMENTS (plain); i++)
    if (g_unichar_tolower (c) == plain[i][0])
      return plain[i][1];

  return c;
}

/* Letters such as ł and æ have no accent to take off, and are spelled in ASCII. */
static void
append_letter (GString *text, gunichar c)
{
  char letter[8] = { 0 };
  g_autofree char *ascii = NULL;

  g_unichar_to_utf8 (simplify_letter (c), letter);
  if (c > 0x7f && g_unichar_get_script (c) == G_UNICODE_SCRIPT_LATIN)
    ascii = g_str_to_ascii (letter, "C");
  g_string_append (text, ascii != NULL && ascii[0] != '?' ? ascii : letter);
}

/* Returns: (transfer full): the plain words of @name, and some empty ones. A capital after a small
 * letter starts a word. */
static GStrv
split_words (const char *name)
{
  g_autofree char *plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKD);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *folded = NULL;
  gunichar last = 0;

  for (const char *at = plain; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (is_ignored (c))
        continue;

      if (!is_in_word (c) || (g_unichar_isupper (c) && g_unichar_islower (last)))
        g_string_append_c (text, ' ');
      if (is_in_word (c))
        append_letter (text, c);
      last = c;
    }

  folded = g_utf8_casefold (text->str, -1);

  return g_strsplit (folded, " ", -1);
}

static char *
join_words (const char *name)
{
  g_auto (GStrv) words = split_words (name);

  return g_strjoinv ("", words);
}

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static char *
sort_words (const char *name)
{
  g_auto (GStrv) words = split_words (name);

  qsort ((void *) words, g_strv_length (words), sizeof (char *), compare_words);

  return g_strstrip (g_strjoinv (" ", words));
}

/* For "McKay, Ann", whose capital does not start a word in "ann_mckay". */
static char *
sort_folded_words (const char *name)
{
  g_autofree char *folded = fold (name);

  return sort_words (folded);
}

/* For "Müller" in "mueller". */
static char *
sort_spelled_words (const char *name)
{
  static const char *const spellings[][2] = { { "a\u0308", "ae" },
                                              { "o\u0308", "oe" },
                                              { "u\u0308", "ue" },
                                              { "a\u030a", "aa" },
                                              { "ø", "oe" } };
  g_autoptr (GString) text = g_string_new_take (fold (name));

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (text, spellings[i][0], spellings[i][1], 0);

  return sort_words (text->str);
}

static char *
dup_stem (const char *path)
{
  char *stem = g_path_get_basename (path);

  pp_picture_cut_ending (stem);

  return stem;
}

static void
match_names (Match *match, KeyFunc make_key)
{
  g_autoptr (GHashTable) files = index_new ();
  g_autoptr (GHashTable) cards = index_new ();
  GHashTableIter iter;
  gpointer name;

  for (guint i = 0; i < match->n_paths; i++)
    {
      g_autofree char *stem = dup_stem (match->paths[i]);
      g_autofree char *key = make_key (stem);

      index_add (files, key, i);
    }

  for (guint i = 0; i < match->n_wishes; i++)
    {
      g_autofree char *key = make_key (match->wishes[i].name);

      index_add (cards, key, i);
    }

  g_hash_table_iter_init (&iter, cards);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      int card = index_find (cards, name);
      int file = index_find (files, name);

      if (card >= 0 && file >= 0 && match->wishes[card].file == PP_NO_PICTURE &&
          !match->taken[file])
        {
          match->wishes[card].file = file;
          match->taken[file] = TRUE;
        }
    }
}

static gboolean
is_number (const char *word)
{
  return g_ascii_isdigit (word[0]);
}

/* Returns: (transfer full): the words that could be of a name. A number is a word of its own. */
static GStrv
list_words (const char *name)
{
  static const char *const fillers[] = { "copy",  "dsc", "foto",    "image",    "img", "pic",
                                         "photo", "pxl", "picture", "portrait", NULL };
  g_auto (GStrv) words = split_words (name);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (guint i = 0; words[i] != NULL; i++)
    for (const char *at = words[i]; *at != '\0';)
      {
        gsize length = is_number (at) ? strspn (at, DIGITS) : strcspn (at, DIGITS);
        g_autofree char *word = g_strndup (at, length);

        if (!g_strv_contains (fillers, word))
          g_strv_builder_take (kept, g_utf8_normalize (word, -1, G_NORMALIZE_NFC));
        at += length;
      }

  return g_strv_builder_end (kept);
}

static gboolean
is_wide (const char *word)
{
  return g_unichar_iswide (g_utf8_get_char (word));
}

static gboolean
is_initial (const char *word)
{
  return *g_utf8_next_char (word) == '\0' && !is_number (word) && !is_wide (word);
}

/* As "d" does for "diaz", and "太郎" for "山田太郎". */
static gboolean
stands_for (const char *part, const char *word)
{
  if (is_wide (part) && g_utf8_strlen (part, -1) > 1)
    return g_str_has_prefix (word, part) || g_str_has_suffix (word, part);

  return is_initial (part) ? g_str_has_prefix (word, part) : g_str_equal (part, word);
}

/* Whether each of @parts stands for a different one of @words. */
static gboolean
is_within (GStrv parts, GStrv words, gboolean with_numbers)
{
  g_autofree gboolean *used = g_new0 (gboolean, g_strv_length (words) + 1);

  for (; *parts != NULL; parts++)
    {
      guint i = 0;

      if (is_number (*parts) && !with_numbers)
        continue;

      while (words[i] != NULL && (used[i] || !stands_for (*parts, words[i])))
        i++;
      if (words[i] == NULL)
        return FALSE;
      used[i] = TRUE;
    }

  return TRUE;
}

/* A file's number is only a count, unless the card has one too. */
static gboolean
fits_loosely (GStrv file, GStrv card)
{
  gboolean has_number = FALSE;

  for (guint i = 0; card[i] != NULL; i++)
    has_number |= is_number (card[i]);

  return is_within (file, card, has_number) || is_within (card, file, TRUE);
}

/* Returns: (transfer full): what a name is looked up by. A number or an initial is not enough. */
static GStrv
list_keys (GStrv words)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (; *words != NULL; words++)
    {
      glong length = g_utf8_strlen (*words, -1);

      if (!is_number (*words) && !is_initial (*words))
        g_strv_builder_add (keys, *words);
      for (glong n = 2; is_wide (*words) && n < length && n <= MAX_WIDE_PART; n++)
        {
          g_strv_builder_take (keys, g_utf8_substring (*words, 0, n));
          g_strv_builder_take (keys, g_utf8_substring (*words, length - n, length));
        }
    }

  return g_strv_builder_end (keys);
}

/* Returns: (transfer full): for each key, a GArray of the indices of the @names that have it */
static GHashTable *
index_keys (GPtrArray *names)
{
  GHashTable *index =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);

  for (int i = 0; i < (int) names->len; i++)
    {
      g_auto (GStrv) keys = list_keys (names->pdata[i]);

      for (GStrv key = keys; *key != NULL; key++)
        {
          if (!g_hash_table_contains (index, *key))
            g_hash_table_insert (index, g_strdup (*key), g_array_new (FALSE, FALSE, sizeof i));
          g_array_append_val (g_hash_table_lookup (index, *key), i);
        }
    }

  return index;
}

/* Returns: the only one of @names that @path fits, or else a negative number */
static int
find_only_card (GPtrArray *names, GHashTable *index, const char *path)
{
  g_autofree char *stem = dup_stem (path);
  g_auto (GStrv) words = list_words (stem);
  g_auto (GStrv) keys = list_keys (words);
  int found = PP_NO_PICTURE;

  for (GStrv key = keys; *key != NULL; key++)
    {
      GArray *cards = g_hash_table_lookup (index, *key);

      for (guint i = 0; cards != NULL && cards->len <= MAX_NAMESAKES && i < cards->len; i++)
        {
          int card = g_array_index (cards, int, i);

          if (card == found || !fits_loosely (words, names->pdata[card]))
            continue;
          if (found != PP_NO_PICTURE)
            return AMBIGUOUS;
          found = card;
        }
    }

  return found;
}

/* Cards that have their files count too: with two Rosas, "Rosa.jpg" may be a second of either. */
static void
match_parts (Match *match)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GHashTable) index = NULL;

  for (guint i = 0; i < match->n_wishes; i++)
    g_ptr_array_add (names, list_words (match->wishes[i].name));
  index = index_keys (names);

  for (guint i = 0; i < match->n_paths; i++)
    {
      int card = match->taken[i] ? PP_NO_PICTURE : find_only_card (names, index, match->paths[i]);
      PpPictureWish *wish = card >= 0 ? &match->wishes[card] : NULL;

      if (wish == NULL || (wish->file != PP_NO_PICTURE && !wish->is_loose))
        continue;

      /* A second file that fits leaves the card with neither. */
      wish->file = wish->is_loose ? PP_NO_PICTURE : (int) i;
      wish->is_loose = TRUE;
    }
}

void
pp_picture_match (PpPictureWish *wishes, guint n_wishes, const char *const *paths, guint n_paths)
{
  static const KeyFunc strictest_first[] = { fold, join_words, sort_folded_words, sort_words,
                                             sort_spelled_words };
  g_autofree gboolean *taken = g_new0 (gboolean, n_paths + 1);
  Match match = { wishes, n_wishes, paths, n_paths, taken };

  match_images (&match);
  for (guint i = 0; i < G_N_ELEMENTS (strictest_first); i++)
    match_names (&match, strictest_first[i]);
  match_parts (&match);
}
