/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-picture-export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "io/pp-file-export.h"
#include "io/pp-file.h"
#include "io/pp-json-writer.h"
#include "io/share/pp-export.h"

#define DECK_BACK "back.jpg"
#define DECK_SHEET "sheet-%u.jpg"

/* A folder that is filled under a hidden name beside its own. */
typedef struct
{
  char *path;
  char *part; /* nullable */
  PpPictureMaker make;
  gpointer data;
} Folder;

static void
folder_clear (Folder *self)
{
  g_autoptr (GPtrArray) files = self->part != NULL ? pp_file_list (self->part, "*") : NULL;

  for (guint i = 0; files != NULL && i < files->len; i++)
    g_unlink (files->pdata[i]);
  if (self->part != NULL)
    g_rmdir (self->part);
  g_free (self->part);
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Folder, folder_clear)

static gboolean
is_free (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  return folder != NULL ? g_dir_read_name (folder) == NULL
                        : !g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
begin (Folder *self, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *parent = NULL;
  g_autofree char *part = NULL;

  self->path = g_canonicalize_filename (path, NULL);
  if (!is_free (self->path))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                   /* Translators: %s is the name of a file or folder. */
                   _ ("“%s” is already there. Name a new or empty folder."), name);
      return FALSE;
    }

  parent = g_path_get_dirname (self->path);
  part = g_build_filename (parent, ".pack-party-XXXXXX", NULL);
  if (g_mkdtemp_full (part, 0777) == NULL)
    return pp_file_fail_to_write (path, error);
  self->part = g_steal_pointer (&part);

  return TRUE;
}

static gboolean
add_file (Folder *self, const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *path = g_build_filename (self->part, name, NULL);

  return pp_file_export (path, bytes, error);
}

static gboolean
add_picture (Folder *self, const char *name, gpointer *cards, guint n_cards, GError **error)
{
  g_autoptr (GBytes) bytes = self->make ((const PpCard *const *) cards, n_cards, self->data, error);

  return bytes != NULL && add_file (self, name, bytes, error);
}

static gboolean
publish (Folder *self, GError **error)
{
  if (!pp_file_move (self->part, self->path, error))
    return FALSE;

  g_clear_pointer (&self->part, g_free);
  return TRUE;
}

static guint
count_copies (GPtrArray *cards, const PpCard *card)
{
  guint count = 0;

  for (guint i = 0; i < cards->len; i++)
    count += cards->pdata[i] == card;

  return count;
}

gboolean
pp_export_for_shop (
    const char *path, GPtrArray *cards, PpPictureMaker make, gpointer data, GError **error)
{
  g_auto (Folder) folder = { .make = make, .data = data };
  g_autoptr (GPtrArray) distinct = pp_print_list_distinct (cards);

  if (!begin (&folder, path, error))
    return FALSE;

  for (guint i = 0; i < distinct->len; i++)
    {
      const PpCard *card = distinct->pdata[i];
      g_autofree char *stem = pp_export_clean_name (card->name);
      g_autofree char *name =
          g_strdup_printf ("%04u %s x%u.png", i + 1, stem, count_copies (cards, card));

      if (!add_picture (&folder, name, &distinct->pdata[i], 1, error))
        return FALSE;
    }

  return add_picture (&folder, "back.png", NULL, 0, error) && publish (&folder, error);
}

/* Tabletop Simulator reads square brackets as markup. */
static void
put_text (PpJsonWriter *json, const char *key, const char *text)
{
  g_autofree char *plain = g_strdup (text != NULL ? text : "");

  pp_json_put_string (json, key, g_strdelimit (g_strdelimit (plain, "[", '('), "]", ')'));
}

/* It takes what follows the scheme for a path, with no escapes. */
static void
put_url (PpJsonWriter *json, const char *key, const char *folder, const char *name)
{
  g_autofree char *path = g_filename_display_name (folder);
  g_autofree char *url = g_strconcat ("file:///", path, "/", name, NULL);

  pp_json_put_string (json, key, url);
}

/* Sheets count from 1. */
static void
put_sheets (PpJsonWriter *json, const char *folder, guint first, guint last)
{
  pp_json_begin_object (json, "CustomDeck");
  for (guint sheet = first; sheet <= last; sheet++)
    {
      g_autofree char *key = g_strdup_printf ("%u", sheet);
      g_autofree char *name = g_strdup_printf (DECK_SHEET, sheet);

      pp_json_begin_object (json, key);
      put_url (json, "FaceURL", folder, name);
      put_url (json, "BackURL", folder, DECK_BACK);
      pp_json_put_int (json, "NumWidth", PP_DECK_COLUMNS);
      pp_json_put_int (json, "NumHeight", PP_DECK_ROWS);
      pp_json_put_boolean (json, "BackIsHidden", FALSE);
      pp_json_put_boolean (json, "UniqueBack", FALSE);
      pp_json_end_object (json);
    }
  pp_json_end_object (json);
}

/* It lies face down. */
static void
begin_thing (PpJsonWriter *json, const char *kind, const char *name)
{
  static const struct
  {
    const char *key;
    int value;
  } pose[] = { { "posX", 0 },   { "posY", 1 },   { "posZ", 0 },   { "rotX", 0 },  { "rotY", 180 },
               { "rotZ", 180 }, { "scaleX", 1 }, { "scaleY", 1 }, { "scaleZ", 1 } };

  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "Name", kind);
  put_text (json, "Nickname", name);
  pp_json_begin_object (json, "Transform");
  for (guint i = 0; i < G_N_ELEMENTS (pose); i++)
    pp_json_put_int (json, pose[i].key, pose[i].value);
  pp_json_end_object (json);
}

/* The hundreds are its sheet, and the rest its slot. */
static guint
find_card_id (GPtrArray *distinct, const PpCard *card)
{
  guint place = 0;

  g_ptr_array_find (distinct, card, &place);

  return 100 * (place / PP_DECK_CARDS_A_SHEET + 1) + place % PP_DECK_CARDS_A_SHEET;
}

static void
put_card (PpJsonWriter *json, const char *folder, GPtrArray *distinct, const PpCard *card)
{
  guint id = find_card_id (distinct, card);

  begin_thing (json, "Card", card->name);
  put_text (json, "Description", card->text);
  pp_json_put_int (json, "CardID", id);
  put_sheets (json, folder, id / 100, id / 100);
  pp_json_end_object (json);
}

static void
put_deck (PpJsonWriter *json, const char *folder, GPtrArray *distinct, GPtrArray *cards)
{
  begin_thing (json, "DeckCustom", pp_card_set_get_name (((const PpCard *) cards->pdata[0])->set));
  pp_json_begin_list (json, "DeckIDs");
  for (guint i = 0; i < cards->len; i++)
    pp_json_put_int (json, NULL, find_card_id (distinct, cards->pdata[i]));
  pp_json_end_list (json);
  put_sheets (json, folder, 1, (distinct->len - 1) / PP_DECK_CARDS_A_SHEET + 1);
  pp_json_begin_list (json, "ContainedObjects");
  for (guint i = 0; i < cards->len; i++)
    put_card (json, folder, distinct, cards->pdata[i]);
  pp_json_end_list (json);
  pp_json_end_object (json);
}

static gboolean
add_saved_object (Folder *folder, GPtrArray *distinct, GPtrArray *cards, GError **error)
{
  const PpCard *first = cards->pdata[0];
  g_auto (PpJsonWriter) json = pp_json_writer_start (5);
  g_autofree char *stem = pp_export_clean_name (pp_card_set_get_name (first->set));
  g_autofree char *name = g_strconcat (stem, ".json", NULL);
  g_autoptr (GBytes) bytes = NULL;

  pp_json_begin_object (&json, NULL);
  pp_json_begin_list (&json, "ObjectStates");
  /* A deck has two cards at least. */
  if (cards->len == 1)
    put_card (&json, folder->path, distinct, first);
  else
    put_deck (&json, folder->path, distinct, cards);
  pp_json_end_list (&json);
  pp_json_end_object (&json);
  bytes = pp_json_writer_finish (&json);

  return add_file (folder, name, bytes, error);
}

gboolean
pp_export_for_tabletop (
    const char *path, GPtrArray *cards, PpPictureMaker make, gpointer data, GError **error)
{
  g_auto (Folder) folder = { .make = make, .data = data };
  g_autoptr (GPtrArray) distinct = pp_print_list_distinct (cards);

  if (!begin (&folder, path, error))
    return FALSE;

  for (guint first = 0; first < distinct->len; first += PP_DECK_CARDS_A_SHEET)
    {
      g_autofree char *name = g_strdup_printf (DECK_SHEET, first / PP_DECK_CARDS_A_SHEET + 1);

      if (!add_picture (&folder, name, &distinct->pdata[first],
                        MIN (distinct->len - first, PP_DECK_CARDS_A_SHEET), error))
        return FALSE;
    }

  return add_picture (&folder, DECK_BACK, NULL, 0, error) &&
         add_saved_object (&folder, distinct, cards, error) && publish (&folder, error);
}

char *
pp_export_find_free_folder (const char *parent, const char *name)
{
  g_autofree char *stem = pp_export_clean_name (name);
  g_autofree char *first = g_build_filename (parent, stem, NULL);
  char *path = g_strdup (first);

  for (guint n = 2; g_file_test (path, G_FILE_TEST_EXISTS); n++)
    {
      g_free (path);
      path = g_strdup_printf ("%s %u", first, n);
    }

  return path;
}
