/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pp-cli.h"
#include "core/party/pp-party-sets.h"
#include "io/share/pp-export.h"
#include "render/print/pp-print.h"

static gboolean
write_pdf (GOutputStream *stream, gpointer set, GError **error)
{
  return pp_print_pdf (stream, &(PpPrintJob){ set, pp_paper_get_default () }, error);
}

static gboolean
print_summary (PpCardSet *set, const char *path, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autofree char *name = g_filename_display_name (path);

  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "exported", name);
  pp_json_put_string (&json, "name", pp_card_set_get_name (set));
  pp_json_put_int (&json, "cards", pp_card_set_count (set));
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

gboolean
pp_command_export_set (const PpCall *call, GError **error)
{
  const char *path = call->operands[1];
  g_autoptr (PpStore) store = NULL;
  PpExportFormat format;
  PpCardSet *set;
  gboolean written;

  if (!pp_export_find_format (path, &format, error))
    return FALSE;

  store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  set = store != NULL
            ? pp_party_find_set_by_name (pp_store_get_party (store), call->operands[0], error)
            : NULL;
  if (set == NULL || !pp_export_check_set (set, error))
    return FALSE;

  written = format == PP_EXPORT_PDF
                ? pp_export_stream (path, write_pdf, set, error)
                : pp_export_set (set, format, !call->no_pictures, path, NULL, error);

  return written && print_summary (set, path, error);
}
