/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-export.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/pp-error.h"

#include "io/pp-file.h"
#include "io/share/pp-list-export.h"
#include "io/share/pp-packset.h"

/* In bytes. File systems take 255, and an ending and a temporary file's mark follow. */
#define MAX_STEM 200

static const char *const endings[] = {
  [PP_EXPORT_PACKSET] = ".packset", [PP_EXPORT_CSV] = ".csv", [PP_EXPORT_TEXT] = ".txt",
  [PP_EXPORT_PDF] = ".pdf",         [PP_EXPORT_PNG] = ".png",
};

gboolean
pp_export_find_format (const char *path, PpExportFormat *format, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (path, -1);
  g_autofree char *name = g_filename_display_basename (path);

  for (*format = PP_EXPORT_PACKSET; *format <= PP_EXPORT_PDF; (*format)++)
    if (g_str_has_suffix (folded, endings[*format]))
      return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
               /* Translators: %s is a file name. */
               _ ("“%s” must end in .packset, .csv, .txt or .pdf"), name);
  return FALSE;
}

char *
pp_export_suggest_name (const char *name, PpExportFormat format)
{
  g_autofree char *stem = g_strndup (name + strspn (name, ".~- "), MAX_STEM);
  const char *end;

  g_utf8_validate (stem, -1, &end);
  stem[end - stem] = '\0';
  g_strchomp (g_strdelimit (stem, "/\\:*?\"<>|", '_'));

  /* Translators: the name of a file, when the set's own name cannot be used. */
  return g_strconcat (*stem != '\0' ? stem : _ ("Cards"), endings[format], NULL);
}

gboolean
pp_export_check_set (PpCardSet *set, GError **error)
{
  if (pp_card_set_get_kind (set) == PP_SET_SUSHI)
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
                 /* Translators: %s is the name of a set. */
                 _ ("“%s” belongs to the sushi bar, and cannot be exported"),
                 pp_card_set_get_name (set));
  else if (pp_card_set_get_kind (set) == PP_SET_DELETED)
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
                 /* Translators: %s is the name of a set. */
                 _ ("“%s” was deleted, and cannot be exported"), pp_card_set_get_name (set));
  else
    return TRUE;

  return FALSE;
}

static GBytes *
encode (PpCardSet *set, PpExportFormat format, gboolean with_pictures, GError **error)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);

  pp_set_draft_drop_retired (draft);
  if (format == PP_EXPORT_PACKSET)
    return pp_packset_pack (draft, with_pictures, error);

  return format == PP_EXPORT_CSV ? pp_list_export_csv (draft) : pp_list_export_text (draft);
}

gboolean
pp_export_set (PpCardSet *set,
               PpExportFormat format,
               gboolean with_pictures,
               const char *path,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (format <= PP_EXPORT_TEXT, FALSE);

  if (pp_export_check_set (set, error))
    bytes = encode (set, format, with_pictures, error);

  return bytes != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         pp_file_export (path, bytes, error);
}

static gboolean
fill (const char *path, PpExportFunc func, gpointer data, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) raw = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  g_autoptr (GOutputStream) stream =
      raw != NULL ? g_buffered_output_stream_new (G_OUTPUT_STREAM (raw)) : NULL;

  return stream != NULL && func (stream, data, error) &&
         g_output_stream_close (stream, NULL, error);
}

gboolean
pp_export_stream (const char *path, PpExportFunc func, gpointer data, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *part = g_strconcat (target, ".XXXXXX", NULL);
  g_autofree char *name = g_filename_display_name (path);
  g_autofd int fd = -1;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("“%s” is not a regular file"),
                   name);
      return FALSE;
    }

  fd = g_mkstemp_full (part, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return pp_file_fail_to_write (path, error);

  if (fill (part, func, data, error) &&
      (g_fsync (fd) == 0 || pp_file_fail_to_write (path, error)) &&
      pp_file_move (part, target, error))
    return TRUE;

  g_unlink (part);
  return FALSE;
}
