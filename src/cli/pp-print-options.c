/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pp-print-options.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"

static gboolean
refuse (const char *option, const char *wanted, const char *typed, GError **error)
{
  g_autofree char *text = g_utf8_make_valid (typed, -1);

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: an option, the values that it takes, then what was typed. */
               _ ("%s takes %s, not “%s”"), option, wanted, text);
  return FALSE;
}

/* @words have a | between them. Each of these leaves its result alone if @typed is %NULL. */
static gboolean
get_word (const char *option, const char *typed, const char *words, guint *index, GError **error)
{
  g_auto (GStrv) list = g_strsplit (words, "|", -1);

  for (guint i = 0; typed != NULL && list[i] != NULL; i++)
    if (g_ascii_strcasecmp (list[i], typed) == 0)
      {
        *index = i;
        return TRUE;
      }

  return typed == NULL || refuse (option, words, typed, error);
}

static gboolean
get_length (
    const char *option, const char *typed, int least, int most, double *length, GError **error)
{
  g_autofree char *range = g_strdup_printf ("%d…%d mm", least, most);
  char *end;

  if (typed == NULL)
    return TRUE;

  *length = g_ascii_strtod (typed, &end);

  return (end != typed && *end == '\0' && *length >= least && *length <= most) ||
         refuse (option, range, typed, error);
}

static gboolean
get_count (const char *option, const char *typed, guint most, guint *count, GError **error)
{
  g_autofree char *range = g_strdup_printf ("1…%u", most);
  guint64 number;

  if (typed == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (typed, 10, 1, most, &number, NULL))
    return refuse (option, range, typed, error);

  *count = (guint) number;
  return TRUE;
}

static gboolean
get_sheet (const PpPrintCall *call, PpSheetOptions *sheet, GError **error)
{
  *sheet = (PpSheetOptions){ pp_paper_get_default () };

  return get_word ("--paper", call->paper, "a4|letter", &sheet->paper, error) &&
         get_word ("--backs", call->backs, "none|duplex|fold", &sheet->backs, error) &&
         get_word ("--edge", call->edge, "long|short", &sheet->edge, error) &&
         get_length ("--offset-x", call->offset_x, -PP_MAX_OFFSET, PP_MAX_OFFSET, &sheet->offset_x,
                     error) &&
         get_length ("--offset-y", call->offset_y, -PP_MAX_OFFSET, PP_MAX_OFFSET, &sheet->offset_y,
                     error) &&
         get_length ("--bleed", call->bleed, 0, PP_MAX_BLEED, &sheet->bleed, error) &&
         get_length ("--gap", call->gap, 0, PP_MAX_GAP, &sheet->gap, error);
}

/* The set's own names come first. */
static gboolean
find_tier (PpCardSet *set, const char *word, PpRarity *tier, GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (*tier = 0; *tier < PP_N_RARITIES; (*tier)++)
    {
      if (pp_name_equal (word, pp_card_set_get_tier_label (set, *tier)))
        return TRUE;
      g_string_append_printf (words, "%s%s", *tier > 0 ? "|" : "",
                              pp_card_set_get_tier_label (set, *tier));
    }

  return pp_rarity_parse (word, tier) || refuse ("--tiers", words->str, word, error);
}

static gboolean
get_tiers (const char *typed, PpCardSet *set, guint *skipped, GError **error)
{
  g_autofree char *text = g_utf8_make_valid (typed != NULL ? typed : "", -1);
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  PpRarity tier;

  *skipped = typed != NULL ? G_MAXUINT : 0;
  for (char **word = words; *word != NULL; word++)
    {
      if (!find_tier (set, g_strstrip (*word), &tier, error))
        return FALSE;
      *skipped &= ~(1U << tier);
    }

  return TRUE;
}

static gboolean
get_finish (const char *typed, PpPrintRun *run, GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);
  guint index = PP_FINISH_PLAIN;

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    g_string_append_printf (words, "%s|", pp_finish_get_id (finish));
  if (!get_word ("--finish", typed, g_string_append (words, "random")->str, &index, error))
    return FALSE;

  run->rolls_finishes = index == PP_N_FINISHES;
  run->finish = run->rolls_finishes ? PP_FINISH_PLAIN : index;
  return TRUE;
}

static gboolean
chooses_cards (const PpPrintCall *call)
{
  return call->owned || call->one_each || call->with_copies || call->only != NULL ||
         call->tiers != NULL || call->finish != NULL || call->times != NULL;
}

gboolean
pp_call_has_print_options (const PpCall *self)
{
  const PpPrintCall *call = &self->print;

  return chooses_cards (call) || call->boosters != NULL || call->paper != NULL ||
         call->backs != NULL || call->edge != NULL || call->offset_x != NULL ||
         call->offset_y != NULL || call->bleed != NULL || call->gap != NULL;
}

static gboolean
check_boosters_alone (const PpPrintCall *call, GError **error)
{
  if (call->boosters == NULL || !chooses_cards (call))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("--boosters rolls its own cards, so they cannot be chosen too"));
  return FALSE;
}

gboolean
pp_call_get_print_job (const PpCall *self, const PpAlbum *album, PpPrintJob *job, GError **error)
{
  const PpPrintCall *call = &self->print;
  PpPrintRun run = {
    .source = call->boosters != NULL ? PP_PRINT_BOOSTERS
              : call->owned          ? PP_PRINT_OWNED
                                     : PP_PRINT_SET,
    .names = call->only,
    .one_each = call->one_each,
    .with_copies = call->with_copies,
  };
  PpRandom random;

  if (!get_word ("--as", call->as, "pages|shop|tabletop|test-page", &job->product, error) ||
      !get_sheet (call, &job->sheet, error) || !check_boosters_alone (call, error) ||
      !get_count ("--boosters", call->boosters, PP_PRINT_MAX_BOOSTERS, &run.n_boosters, error) ||
      !get_count ("--times", call->times, PP_PRINT_MAX_COPIES, &run.copies, error) ||
      !get_tiers (call->tiers, job->set, &run.skipped_tiers, error) ||
      !get_finish (call->finish, &run, error) || !pp_call_get_random (self, &random, error))
    return FALSE;
  if (job->product == PP_PRODUCT_TEST_PAGE)
    return TRUE;

  run.seed = pp_random_next (&random);
  job->booster_size = pp_print_run_get_booster_size (&run, job->set);
  job->cards = pp_print_run_list (&run, job->set, album, error);

  return job->cards != NULL;
}
