/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-export.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"

#include "io/pp-file-export.h"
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
pp_export_clean_name (const char *name)
{
  g_autofree char *stem = g_strndup (name + strspn (name, ".~- "), MAX_STEM);
  const char *end;

  g_utf8_validate (stem, -1, &end);
  stem[end - stem] = '\0';
  g_strchomp (g_strdelimit (stem, "/\\:*?\"<>|", '_'));

  /* Translators: the name of a file, when the set's own name cannot be used. */
  return g_strdup (*stem != '\0' ? stem : _ ("Cards"));
}

char *
pp_export_suggest_name (const char *name, PpExportFormat format)
{
  g_autofree char *stem = pp_export_clean_name (name);

  return g_strconcat (stem, endings[format], NULL);
}

gboolean
pp_export_check_set (PpCardSet *set, GError **error)
{
  if (!pp_card_set_allows (set, PP_USE_SHARE))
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

gboolean
pp_export_set (PpCardSet *set,
               PpExportFormat format,
               gboolean with_pictures,
               const char *path,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (format <= PP_EXPORT_TEXT, FALSE);

  if (!pp_export_check_set (set, error) ||
      g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  pp_set_draft_drop_retired (draft);
  if (format == PP_EXPORT_PACKSET)
    return pp_packset_write (draft, with_pictures, path, cancellable, error);

  bytes = format == PP_EXPORT_CSV ? pp_list_export_csv (draft) : pp_list_export_text (draft);

  return pp_file_export (path, bytes, error);
}

typedef struct
{
  PpExportFunc func;
  gpointer data;
} Writer;

static gboolean
fill (int fd, const char *path, gpointer data, GError **error)
{
  Writer *writer = data;
  g_autoptr (GOutputStream) raw = g_unix_output_stream_new (fd, FALSE);
  g_autoptr (GOutputStream) stream = g_buffered_output_stream_new (raw);

  return writer->func (stream, writer->data, error) && g_output_stream_close (stream, NULL, error);
}

gboolean
pp_export_stream (const char *path, PpExportFunc func, gpointer data, GError **error)
{
  return pp_file_export_with (path, fill, &(Writer){ func, data }, error);
}
