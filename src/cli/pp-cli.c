/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pp-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"

void
pp_call_clear (PpCall *self)
{
  g_strfreev (self->operands);
  g_free (self->print.as);
  g_free (self->print.paper);
  g_free (self->print.backs);
  g_free (self->print.edge);
  g_free (self->print.offset_x);
  g_free (self->print.offset_y);
  g_free (self->print.bleed);
  g_free (self->print.gap);
  g_free (self->print.only);
  g_free (self->print.tiers);
  g_free (self->print.finish);
  g_free (self->print.times);
  g_free (self->print.boosters);
  g_free (self->set);
  g_free (self->count);
  g_free (self->seed);
  g_free (self->at);
  g_free (self->minutes);
  g_free (self->days);
  g_free (self->name);
  g_free (self->encoding);
  g_free (self->sheet);
  g_free (self->fields);
  g_free (self->copies);
  g_free (self->rice);
  g_free (self->prep);
  g_free (self->sauce);
  g_free (self->garnish);
  g_free (self->bot);
  g_free (self->level);
  g_free (self->cards);
}

PpCardSet *
pp_call_get_set (const PpCall *self, PpParty *party, GError **error)
{
  return self->set != NULL ? pp_party_find_set_by_name (party, self->set, error)
                           : pp_party_get_active_set (party);
}

gboolean
pp_call_get_count (const PpCall *self, gint64 *count, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (self->count == NULL ||
      g_ascii_string_to_signed (self->count, 10, 1, G_MAXINT64, count, &fault))
    return TRUE;

  if (fault->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    /* Translators: the limit, then what was typed. */
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("--count must be from 1 to %lld, not %s"),
                 (long long) G_MAXINT64, self->count);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. */
                 _ ("--count needs a whole number, not “%s”"), self->count);

  return FALSE;
}

gboolean
pp_cli_get_number (const char *option, const char *typed, int most, guint64 *number, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (typed == NULL || g_ascii_string_to_unsigned (typed, 10, 0, most, number, &fault))
    return TRUE;

  if (fault->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: an option, its limit, then what was typed. */
                 _ ("%s must be from 0 to %d, not %s"), option, most, typed);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: an option, then what was typed. */
                 _ ("%s needs a whole number, not “%s”"), option, typed);

  return FALSE;
}

gboolean
pp_call_get_random (const PpCall *self, PpRandom *random, GError **error)
{
  guint64 seed = (guint64) g_random_int () << 32 | g_random_int ();

  if (self->seed != NULL &&
      !g_ascii_string_to_unsigned (self->seed, 10, 0, G_MAXUINT64, &seed, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   /* Translators: the limit, then what was typed. */
                   _ ("--seed needs a whole number from 0 to %llu, not “%s”"),
                   (unsigned long long) G_MAXUINT64, self->seed);
      return FALSE;
    }

  *random = pp_random_from_seed (seed);

  return TRUE;
}

/* GLib reads only a whole date with a whole time. Each of these adds a part that was left out. */
static const struct
{
  const char *pattern;
  const char *replacement;
} time_completions[] = {
  { "^\\d{4}-W\\d\\d$", "\\0-1" },          { "^[\\dW-]+$", "\\0T00" },
  { "[Tt ]\\d\\d(?=$|[Z+-])", "\\0:00" },   { "[Tt ]\\d\\d:\\d\\d(?=$|[Z+-])", "\\0:00" },
  { "[Tt ]\\d{4}(?=$|[Z+-])", "\\g<0>00" },
};

static char *
complete_time (const char *typed)
{
  char *text = g_utf8_make_valid (typed, -1);

  for (guint i = 0; i < G_N_ELEMENTS (time_completions); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (time_completions[i].pattern, 0, 0, NULL);
      g_autofree char *before = text;

      text = g_regex_replace (regex, before, -1, 0, time_completions[i].replacement, 0, NULL);
    }

  return text;
}

GDateTime *
pp_call_get_time (const PpCall *self, GError **error)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autofree char *text = NULL;
  g_autoptr (GDateTime) given = NULL;
  GDateTime *local;

  if (self->at == NULL)
    return g_date_time_new_now (zone);

  text = complete_time (self->at);
  given = g_date_time_new_from_iso8601 (text, zone);
  local = given != NULL ? g_date_time_to_timezone (given, zone) : NULL;
  if (local == NULL)
    g_set_error (
        error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
        /* Translators: %s is what was typed. */
        _ ("--at needs an ISO 8601 date, such as 2026-12-25 or 2026-12-25T09:30+01:00, not “%s”"),
        self->at);

  return local;
}

static void
on_mended (PpStore *store, const char *notice)
{
  pp_cli_say (notice);
}

PpStore *
pp_cli_open_store (PpStoreAccess access, GError **error)
{
  PpStore *store = pp_store_open (NULL, access, error);

  if (store != NULL && pp_store_get_notice (store) != NULL)
    pp_cli_say (pp_store_get_notice (store));
  if (store != NULL)
    g_signal_connect (store, "mended", G_CALLBACK (on_mended), NULL);

  return store;
}

void
pp_cli_warn_of_failure (PpStore *store)
{
  const GError *failure = pp_autosaver_get_failure (store);
  g_autofree char *message = NULL;

  if (failure == NULL)
    return;

  message =
      /* Translators: %s is the reason. */
      g_strdup_printf (_ ("The game was saved, but its backup was not: %s"), failure->message);
  pp_cli_say (message);
}

/* Not g_printerr() or g_print(), which turn names into question marks in the C locale. */
void
pp_cli_say (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  fprintf (stderr, "%s: %s\n", g_get_prgname (), valid);
}

gboolean
pp_cli_print (const char *text, GError **error)
{
  int cause;

  if (fputs (text, stdout) != EOF && fflush (stdout) == 0)
    return TRUE;

  cause = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
               /* Translators: %s is the reason. */
               _ ("Could not write the output: %s"), g_strerror (cause));

  return FALSE;
}

gboolean
pp_cli_print_json (PpJsonWriter *json, GError **error)
{
  gboolean done = pp_cli_print (json->text->str, error);

  g_string_truncate (json->text, 0);

  return done;
}
