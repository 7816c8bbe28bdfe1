/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-reading.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/share/pp-packset.h"
#include "io/lists/formats/pp-formats.h"

#define ZIP_MAGIC "PK\3\4"

typedef struct
{
  GFile *file;
  char *text;
  char *encoding;
  char *sheet;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_clear_object (&request->file);
  g_free (request->text);
  g_free (request->encoding);
  g_free (request->sheet);
  g_free (request);
}

static void
refuse (PpReading *self, const char *cause)
{
  g_clear_error (&self->refusal);
  g_set_error_literal (&self->refusal, PP_ERROR, PP_ERROR_INVALID, cause);
}

static void
refuse_address (PpReading *self)
{
  refuse (self, _ ("Web addresses are never fetched, because Pack Party stays offline. Save the "
                   "file on this computer, and import it from there."));
}

static void
read_text (PpReading *self, const char *text, const char *sheet)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  if (g_regex_match_simple ("^\\s*+(https?|ftp)://\\S++\\s*+$", text, G_REGEX_CASELESS, 0))
    refuse_address (self);
  else
    self->list = pp_list_read (bytes, (PpListSource){ NULL, "UTF-8", sheet }, &self->refusal);
}

static gboolean
could_be_text (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 0 &&
         (size < strlen (ZIP_MAGIC) || memcmp (data, ZIP_MAGIC, strlen (ZIP_MAGIC)) != 0);
}

static void
read_list_file (PpReading *self, const Request *request)
{
  GFile *file = request->file;
  g_autoptr (GBytes) bytes = pp_formats_load_file (file, &self->refusal);
  g_autofree char *name = pp_file_dup_display_name (file);

  if (bytes == NULL)
    return;

  self->list = pp_list_read (bytes, (PpListSource){ name, request->encoding, request->sheet },
                             &self->refusal);
  if (self->list == NULL && pp_file_looks_like_picture (file))
    refuse (self, _ ("This is a picture. Import a list of names first, and then choose “Add "
                     "pictures or edit”."));
  else
    self->has_encoding = could_be_text (bytes);
}

static void
read_file (PpReading *self, const Request *request, GCancellable *cancellable)
{
  GFile *file = request->file;

  /* Before anything else, since even asking for its type would go to the network. */
  if (!g_file_is_native (file))
    refuse_address (self);
  else if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) ==
           G_FILE_TYPE_DIRECTORY)
    refuse (self, _ ("This is a folder. Import a list of names first, and then choose “Add "
                     "pictures or edit” to match a folder of photos to it."));
  else if (pp_packset_sniff (file))
    self->set = pp_packset_read (file, cancellable, &self->refusal);
  else
    read_list_file (self, request);
}

static void
read_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  PpReading *self = g_new0 (PpReading, 1);
  Request *request = data;

  if (request->file != NULL)
    read_file (self, request, cancellable);
  else
    read_text (self, request->text, request->sheet);

  g_task_return_pointer (task, self, (GDestroyNotify) pp_reading_free);
}

void
pp_reading_start (GFile *file,
                  const char *text,
                  const char *encoding,
                  const char *sheet,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  Request *request = g_new0 (Request, 1);

  g_set_object (&request->file, file);
  request->text = g_strdup (text);
  request->encoding = g_strdup (encoding);
  request->sheet = g_strdup (sheet);
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, read_in_thread);
}

PpReading *
pp_reading_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
pp_reading_free (PpReading *self)
{
  g_clear_pointer (&self->list, pp_list_free);
  g_clear_pointer (&self->set, pp_set_draft_free);
  g_clear_error (&self->refusal);
  g_free (self);
}

char *
pp_file_dup_display_name (GFile *file)
{
  return g_file_is_native (file) ? g_filename_display_basename (g_file_peek_path (file))
                                 : g_file_get_uri (file);
}

gboolean
pp_file_looks_like_picture (GFile *file)
{
  g_autofree char *name = pp_file_dup_display_name (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  return g_str_has_prefix (type, "image/");
}
