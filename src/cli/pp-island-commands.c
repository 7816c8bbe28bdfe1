/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/pp-cli.h"
#include "core/islands/pp-generator.h"
#include "core/islands/pp-yield.h"
#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/pp-locale.h"
#include "io/worlds/pp-world-file.h"

static gboolean
check_seed (const char *seed, GError **error)
{
  if (*seed != '\0' && g_utf8_validate (seed, -1, NULL) &&
      g_utf8_strlen (seed, -1) <= PP_WORLD_FILE_MAX_SEED)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
               /* Translators: %d is the limit. */
               _ ("A seed must be UTF-8 text with a length from 1 to %d"), PP_WORLD_FILE_MAX_SEED);

  return FALSE;
}

gboolean
pp_command_island_generate (const PpCall *call, GError **error)
{
  for (char **seed = call->operands; *seed != NULL; seed++)
    if (!check_seed (*seed, error))
      return FALSE;

  for (char **seed = call->operands; *seed != NULL; seed++)
    {
      g_autoptr (PpWorld) world = pp_generator_run (*seed);
      g_autoptr (GBytes) file = pp_world_file_write (world);
      g_autofree char *line = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

      if (!pp_cli_print (line, error))
        return FALSE;
    }

  return TRUE;
}

static void
write_score (PpJsonWriter *json, PpYield yield)
{
  G_GNUC_UNUSED g_autoptr (PpLocalePause) english = pp_locale_pause ();
  g_autofree char *label = pp_yield_dup_label (&yield);

  pp_json_begin_object (json, NULL);
  pp_json_put_int (json, "raw_yield", yield.total);
  pp_json_put_int (json, "buildings", yield.buildings);
  pp_json_put_string (json, "rarity", pp_rarity_get_id (yield.rarity));
  pp_json_put_string (json, "label", label);
  pp_json_put_int (json, "fish", yield.rows[PP_RESOURCE_FISH].count);
  pp_json_end_object (json);
}

/* Unlike the window, a script can wait for a pipe. */
static PpWorld *
read_world (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_SPECIAL)
    return pp_world_file_read (path, error);

  bytes = pp_file_read_stream (file, PP_WORLD_FILE_MAX_SIZE, error);

  return bytes != NULL ? pp_world_file_parse (bytes, error) : NULL;
}

gboolean
pp_command_island_score (const PpCall *call, GError **error)
{
  g_autoptr (PpWorld) world = read_world (call->operands[0], error);
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);

  if (world == NULL)
    return FALSE;

  write_score (&json, pp_yield_of (world));

  return pp_cli_print_json (&json, error);
}
