/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/pp-print-options.h"
#include "core/party/pp-party-sets.h"
#include "io/share/pp-export.h"
#include "io/share/pp-picture-export.h"

static gboolean
write_pdf (GOutputStream *stream, gpointer job, GError **error)
{
  return pp_print_pdf (stream, job, error);
}

static gboolean
print_summary (PpCardSet *set, guint n_cards, const char *path, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autofree char *name = g_filename_display_name (path);

  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "exported", name);
  pp_json_put_string (&json, "name", pp_card_set_get_name (set));
  pp_json_put_int (&json, "cards", n_cards);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

static gboolean
write_job (PpPrintJob *job, const char *path, GError **error)
{
  if (job->product == PP_PRODUCT_SHOP)
    return pp_export_for_shop (path, job->cards, pp_print_picture, job, error);
  if (job->product == PP_PRODUCT_TABLETOP)
    return pp_export_for_tabletop (path, job->cards, pp_print_picture, job, error);

  return pp_export_stream (path, write_pdf, job, error);
}

static gboolean
export_print (const PpCall *call, PpParty *party, PpCardSet *set, GError **error)
{
  const char *path = call->operands[1];
  g_auto (PpPrintJob) job = { g_object_ref (set) };

  return pp_call_get_print_job (
             call, pp_player_find_album (pp_party_get_active_player (party), set), &job, error) &&
         write_job (&job, path, error) &&
         print_summary (set, job.cards != NULL ? job.cards->len : 0, path, error);
}

gboolean
pp_command_export_set (const PpCall *call, GError **error)
{
  const char *path = call->operands[1];
  g_autoptr (PpStore) store = NULL;
  PpExportFormat format = PP_EXPORT_PDF;
  PpCardSet *set;

  if (call->print.as == NULL && !pp_export_find_format (path, &format, error))
    return FALSE;
  if (format != PP_EXPORT_PDF && pp_call_has_print_options (call))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("The options for printing need a .pdf, or --as"));
      return FALSE;
    }

  store = pp_cli_open_store (PP_STORE_READ_ALL, error);
  set = store != NULL
            ? pp_party_find_set_by_name (pp_store_get_party (store), call->operands[0], error)
            : NULL;
  if (set == NULL || !pp_export_check_set (set, error))
    return FALSE;
  if (format == PP_EXPORT_PDF)
    return export_print (call, pp_store_get_party (store), set, error);

  return pp_export_set (set, format, !call->no_pictures, path, NULL, error) &&
         print_summary (set, pp_card_set_count (set), path, error);
}
