/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-batch.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "core/pp-number.h"
#include "io/pictures/pp-picture-import.h"
#include "io/pictures/pp-picture-match.h"
#include "io/pp-file.h"

static void
item_free (gpointer data)
{
  PpBatchItem *item = data;

  g_object_unref (item->file);
  g_free (item->name);
  g_clear_pointer (&item->picture, pp_picture_unref);
  g_clear_pointer (&item->whole_card, pp_picture_unref);
  g_clear_error (&item->error);
  g_free (item);
}

PpPictureBatch *
pp_picture_batch_new (GListModel *files)
{
  PpPictureBatch *self = g_new0 (PpPictureBatch, 1);

  self->chosen = g_ptr_array_new_with_free_func (g_object_unref);
  self->items = g_ptr_array_new_with_free_func (item_free);
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_ptr_array_add (self->chosen, g_list_model_get_item (files, i));

  return self;
}

void
pp_picture_batch_free (PpPictureBatch *self)
{
  g_ptr_array_unref (self->chosen);
  g_ptr_array_unref (self->items);
  g_free (self);
}

static gboolean
is_local (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  return !pp_picture_is_web_address (uri) && g_file_peek_path (file) != NULL;
}

static gboolean
is_folder (GFile *file)
{
  return is_local (file) && g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_DIR);
}

GBytes *
pp_picture_read_file (GFile *file, GError **error)
{
  if (is_local (file))
    return pp_file_read (g_file_peek_path (file), PP_MAX_PICTURE_BYTES, error);

  g_set_error_literal (
      error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
      _ ("Web addresses are never fetched. Save the picture on this computer first."));

  return NULL;
}

/* Takes @error, which may be %NULL. */
static void
add_item (PpPictureBatch *self, GFile *file, const char *name, GError *error)
{
  PpBatchItem *item = g_new (PpBatchItem, 1);

  *item = (PpBatchItem){ g_object_ref (file), g_strdup (name), NULL, error };
  g_ptr_array_add (self->items, item);
}

static void
add_folder (
    PpPictureBatch *self, GFile *folder, const char *name, int depth, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
      G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, &error);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && self->items->len <= PP_MAX_BATCH_PICTURES &&
         g_file_enumerator_iterate (children, &info, &child, cancellable, &error) && info != NULL)
    {
      g_autofree char *base = g_filename_display_name (g_file_info_get_name (info));
      g_autofree char *path = g_strconcat (name, "/", base, NULL);
      GFileType type = g_file_info_get_file_type (info);

      if (base[0] == '.')
        continue;

      if (type == G_FILE_TYPE_DIRECTORY && depth < PP_MAX_FOLDER_DEPTH)
        add_folder (self, child, path, depth + 1, cancellable);
      else if (type == G_FILE_TYPE_DIRECTORY)
        add_item (self, child, path,
                  g_error_new (
                      PP_ERROR, PP_ERROR_LIMIT,
                      /* Translators: %d is the limit. */
                      _ ("Folders more than %d deep are not searched. Choose the folder itself."),
                      PP_MAX_FOLDER_DEPTH));
      else if (type == G_FILE_TYPE_SYMBOLIC_LINK &&
               (pp_picture_has_ending (base) || is_folder (child)))
        add_item (self, child, path,
                  g_error_new_literal (PP_ERROR, PP_ERROR_NOT_ALLOWED,
                                       _ ("Links are not followed. Choose what they lead to.")));
      else if (pp_picture_has_ending (base))
        add_item (self, child, path, NULL);
    }

  if (error != NULL)
    add_item (self, folder, name, error);
}

static void
add_chosen (PpPictureBatch *self, GFile *file, GCancellable *cancellable)
{
  g_autofree char *name = is_local (file) ? g_filename_display_basename (g_file_peek_path (file))
                                          : g_file_get_uri (file);

  if (is_folder (file))
    add_folder (self, file, name, 1, cancellable);
  else
    add_item (self, file, name, NULL);
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return pp_picture_compare_names (((const PpBatchItem *) a)->name,
                                   ((const PpBatchItem *) b)->name);
}

gboolean
pp_picture_batch_run (PpPictureBatch *self, GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < self->chosen->len; i++)
    add_chosen (self, self->chosen->pdata[i], cancellable);

  if (self->items->len > PP_MAX_BATCH_PICTURES)
    {
      g_autofree char *limit = pp_number_format (PP_MAX_BATCH_PICTURES);

      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                   /* Translators: %s is a large number */
                   _ ("No more than %s pictures can be added at once. Choose a smaller folder."),
                   limit);
      return FALSE;
    }

  g_ptr_array_sort_values (self->items, compare_items);
  g_atomic_int_set (&self->n_found, (int) self->items->len);

  for (guint i = 0; i < self->items->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      PpBatchItem *item = self->items->pdata[i];
      g_autoptr (GBytes) bytes =
          item->error == NULL ? pp_picture_read_file (item->file, &item->error) : NULL;

      if (bytes != NULL)
        item->picture = pp_picture_import_both (bytes, &item->whole_card, &item->error);
      g_atomic_int_inc (&self->n_done);
    }

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

char *
pp_picture_batch_describe_failures (PpPictureBatch *self, guint *n_failed)
{
  g_autoptr (GPtrArray) paragraphs = g_ptr_array_new_with_free_func (free_string);
  g_autoptr (GHashTable) by_cause = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean needs_converting = FALSE;

  *n_failed = 0;
  for (guint i = 0; i < self->items->len; i++)
    {
      PpBatchItem *item = self->items->pdata[i];
      GString *paragraph;

      if (item->error == NULL)
        continue;

      paragraph = g_hash_table_lookup (by_cause, item->error->message);
      if (paragraph == NULL)
        {
          paragraph = g_string_new (item->error->message);
          g_ptr_array_add (paragraphs, paragraph);
          g_hash_table_insert (by_cause, item->error->message, paragraph);
        }
      g_string_append_printf (paragraph, "\n• %s", item->name);
      needs_converting |= g_error_matches (item->error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
      (*n_failed)++;
    }

  /* The advice comes first, where a long list cannot bury it. */
  if (needs_converting)
    g_string_assign (
        text,
        _ ("To convert a picture, open it in a photo app and export it as JPEG or PNG. An iPhone "
           "takes JPEG photos once Settings → Camera → Formats is set to Most Compatible."));
  for (guint i = 0; i < paragraphs->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n\n" : "",
                            ((GString *) paragraphs->pdata[i])->str);

  return *n_failed > 0 ? g_strdup (text->str) : NULL;
}
