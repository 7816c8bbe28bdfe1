/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list-draft.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/pp-number.h"
#include "io/lists/pp-cell.h"
#include "io/lists/pp-list-extras.h"
#include "io/lists/pp-list-quiz.h"

/* Where this many letters do not tell two surnames apart, they are written out. */
#define MAX_INITIALS 3

static gboolean
is_east_asian (const char *text)
{
  GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (text));

  return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL ||
         script == G_UNICODE_SCRIPT_HIRAGANA;
}

static char *
abbreviate (const char *first, const char *surname, guint n_letters)
{
  const char *end = surname;

  for (guint i = 0; i < n_letters && *end != '\0'; i++)
    do
      end = g_utf8_next_char (end);
    while (g_unichar_ismark (g_utf8_get_char (end)));

  return g_strdup_printf ("%s %.*s%s", first, (int) (end - surname), surname,
                          *end != '\0' ? "." : "");
}

/* Returns: (transfer full): the abbreviations that would stand for more than one surname */
static GHashTable *
find_clashes (PpList *self)
{
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTable *clashes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->cards->len; i++)
    for (guint n_letters = 1; n_letters <= MAX_INITIALS; n_letters++)
      {
        const char *surname = pp_list_get_field (self, i, PP_ROLE_SURNAME);
        char *brief =
            abbreviate (pp_list_get_field (self, i, PP_ROLE_FIRST_NAME), surname, n_letters);
        const char *owner = g_hash_table_lookup (owners, brief);

        if (owner != NULL && !g_str_equal (owner, surname))
          g_hash_table_add (clashes, brief);
        else
          g_hash_table_insert (owners, brief, (char *) surname);
      }

  return clashes;
}

/* @clashes is %NULL unless names are shortened. */
static char *
compose_name (PpList *self, guint index, GHashTable *clashes)
{
  const char *first = pp_list_get_field (self, index, PP_ROLE_FIRST_NAME);
  const char *surname = pp_list_get_field (self, index, PP_ROLE_SURNAME);

  if (self->columns.of[PP_ROLE_NAME] != PP_NO_COLUMN)
    return g_strdup (pp_list_get_field (self, index, PP_ROLE_NAME));
  if (*first == '\0' || *surname == '\0')
    return g_strconcat (first, surname, NULL);

  /* These put the surname first, and have no initials. */
  if (is_east_asian (surname))
    return clashes != NULL ? g_strdup (first) : g_strconcat (surname, first, NULL);

  for (guint n_letters = 1; clashes != NULL && n_letters <= MAX_INITIALS; n_letters++)
    {
      g_autofree char *brief = abbreviate (first, surname, n_letters);

      if (!g_hash_table_contains (clashes, brief))
        return g_steal_pointer (&brief);
    }

  return g_strjoin (" ", first, surname, NULL);
}

static char *
dup_filled (const char *cell)
{
  return *cell != '\0' ? g_strdup (cell) : NULL;
}

static void
fill_row (PpList *self, guint index, PpCardRow *row)
{
  const PpSpelling *spelling =
      g_hash_table_lookup (self->spelling_of_word, pp_list_get_field (self, index, PP_ROLE_RARITY));

  row->text = pp_cell_shorten (pp_list_get_field (self, index, PP_ROLE_TEXT), PP_MAX_CARD_TEXT);
  pp_picture_set (&row->picture,
                  g_hash_table_lookup (self->document->pictures,
                                       pp_list_get_field (self, index, PP_ROLE_IMAGE)));
  if (spelling != NULL)
    row->rarity = spelling->tier;

  if (self->columns.source != PP_NO_COLUMN)
    row->source_rarity =
        pp_cell_shorten (pp_table_get_cell (self->table, g_array_index (self->cards, guint, index),
                                            self->columns.source),
                         PP_MAX_NAME);
  else if (spelling != NULL)
    row->source_rarity = dup_filled (spelling->word);
}

static gboolean
add_rows (PpList *self, PpSetDraft *draft, GError **error)
{
  g_autoptr (GHashTable) clashes =
      self->name_style == PP_NAME_STYLE_SHORTENED ? find_clashes (self) : NULL;
  gboolean has_ids = pp_columns_has_ids (&self->layout, self->columns.of[PP_ROLE_ID]);

  for (guint i = 0; i < self->cards->len; i++)
    {
      g_autofree char *composed = compose_name (self, i, clashes);
      g_autofree char *name = pp_name_clean (composed, PP_MAX_NAME, error);
      PpCardRow *row;

      if (name == NULL)
        {
          /* Translators: the cause follows. */
          g_prefix_error (error, _ ("Line %u: "), pp_list_get_row (self, i)->line);
          return FALSE;
        }

      row = pp_set_draft_add (draft, NULL, name, PP_RARITY_COMMON);
      if (has_ids)
        row->id = pp_cell_shorten (pp_list_get_field (self, i, PP_ROLE_ID), PP_MAX_CARD_ID);
      fill_row (self, i, row);
    }

  return TRUE;
}

static gboolean
check_count (PpList *self, GError **error)
{
  int name = self->columns.of[PP_ROLE_NAME];
  g_autofree char *title = pp_list_dup_column_title (self, name);
  g_autofree char *limit = pp_number_format (PP_MAX_CARDS);

  if (self->cards->len == 0 && self->layout.body->len > 0 && name != PP_NO_COLUMN)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                 /* Translators: %s is a column's heading. */
                 _ ("The column “%s” is empty, so the cards have no names"), title);
  else if (self->cards->len == 0)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("No names were found in the list"));
  else if ((guint64) self->cards->len * (self->every_tier ? PP_N_RARITIES : 1) > PP_MAX_CARDS)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A set can have %s cards at most"), limit);
  else
    return TRUE;

  return FALSE;
}

gboolean
pp_list_names_pictures (const PpList *self)
{
  return self->columns.of[PP_ROLE_IMAGE] != PP_NO_COLUMN &&
         g_hash_table_size (self->document->pictures) == 0;
}

static GPtrArray *
list_image_names (PpList *self)
{
  GPtrArray *names = g_ptr_array_new_full (self->cards->len, g_free);

  for (guint i = 0; i < self->cards->len; i++)
    g_ptr_array_add (names, dup_filled (pp_list_get_field (self, i, PP_ROLE_IMAGE)));

  return names;
}

PpSetDraft *
pp_list_to_draft (PpList *self, GPtrArray **image_names, GError **error)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, self->name);

  if (image_names != NULL)
    *image_names = NULL;
  if (!check_count (self, error) || !add_rows (self, draft, error))
    return NULL;

  pp_list_give_extras (self, draft);
  pp_list_give_quiz (self, draft, NULL);
  draft->every_tier = self->every_tier;
  draft->unrated = self->spellings->len == 0;
  if (image_names != NULL && pp_list_names_pictures (self))
    *image_names = list_image_names (self);

  return g_steal_pointer (&draft);
}
