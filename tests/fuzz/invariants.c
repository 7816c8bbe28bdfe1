/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

#include "../play.h"
#include "core/party/pp-party-sets.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-notices.h"
#include "io/lists/pp-list.h"
#include "io/save/pp-save.h"
#include "io/share/pp-list-export.h"
#include "io/share/pp-packset.h"
#include "save-fixture.h"
#include "zips.h"

/* A workbook can repeat a row 100,000 times, which would cost a fuzzer thousands of runs. */
#define MAX_ROWS_TO_FOLLOW 500

static void
check_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
}

gboolean
check_outcome (gconstpointer result, const GError *error)
{
  g_assert_cmpint (result == NULL, ==, error != NULL);
  if (error != NULL)
    {
      g_assert_cmpstr (error->message, !=, "");
      check_text (error->message);
    }

  return result != NULL;
}

static PpBlob *
fetch_written (PpBlobSource *source, PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *path = pp_blob_build_path (kind, hash);
  PpBlob *blob = g_hash_table_lookup (source->data, path);

  return blob != NULL ? pp_blob_ref (blob) : pp_blob_new_checked (kind, hash, NULL, error);
}

/* So that islands come back from their summaries, as they do from the save folder. */
static PpContent *
defer_written (PpBlobSource *source, PpBlobKind kind, const char *hash)
{
  g_autoptr (PpBlob) blob = fetch_written (source, kind, hash, NULL);

  return pp_content_ref (blob->content);
}

void
check_party (PpParty *party)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSave) save = pp_save_encode (party, &error);
  g_autoptr (GHashTable) blobs = NULL;
  g_autoptr (PpParty) loaded = NULL;

  g_assert_no_error (error);
  blobs = pp_save_list_blobs (save);
  loaded = pp_save_decode (save->json,
                           &(PpBlobSource){ fetch_written, blobs, .defer = defer_written }, &error);
  g_assert_no_error (error);
  assert_same_party (party, loaded);
}

static void
assert_same_cards (const PpSetDraft *a, const PpSetDraft *b)
{
  g_assert_cmpint (a->every_tier, ==, b->every_tier);
  g_assert_cmpuint (a->rows->len, ==, b->rows->len);

  for (guint i = 0; i < a->rows->len; i++)
    {
      const PpCardRow *row_a = a->rows->pdata[i];
      const PpCardRow *row_b = b->rows->pdata[i];

      g_assert_cmpstr (row_a->name, ==, row_b->name);
      if (!a->every_tier)
        g_assert_cmpint (row_a->rarity, ==, row_b->rarity);
    }
}

static void
check_packset (const PpSetDraft *draft)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) zip = packset_pack (draft, TRUE);
  g_autoptr (PpSetDraft) again = NULL;

  g_assert_no_error (error);
  again = packset_unpack (zip, &error);
  g_assert_no_error (error);
  assert_same_cards (draft, again);
  g_assert_cmpstr (draft->name, ==, again->name);
  g_assert_true (pp_set_design_equal (&draft->design, &again->design));

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *a = draft->rows->pdata[i];
      const PpCardRow *b = again->rows->pdata[i];

      g_assert_cmpstr (a->id, ==, b->id);
      g_assert_cmpstr (a->text, ==, b->text);
      g_assert_cmpuint (MAX (a->copies, 1), ==, MAX (b->copies, 1));
      for (guint field = 0; field < PP_MAX_FIELDS; field++)
        g_assert_cmpstr (a->fields[field], ==, b->fields[field]);
      g_assert_cmpstr (a->picture != NULL ? a->picture->hash : NULL, ==,
                       b->picture != NULL ? b->picture->hash : NULL);
    }
}

static void
check_list_export (const PpSetDraft *draft, GBytes *(*export) (const PpSetDraft *draft))
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = export(draft);
  g_autoptr (PpList) list = pp_list_read (bytes, (PpListSource){ NULL }, &error);
  g_autoptr (PpSetDraft) again = NULL;

  g_assert_no_error (error);
  again = pp_list_to_draft (list, NULL, &error);
  g_assert_no_error (error);
  assert_same_cards (draft, again);
}

void
check_draft (PpSetDraft *draft)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSetDraft) saved = NULL;
  PpCardSet *set = play_save_set (party, draft, &error);

  if (!check_outcome (set, error))
    return;

  /* Whatever layout was let in must open. */
  pp_opening_unref (play_buy_packs (party, pp_pack_booster (), set, 2, NULL, NULL));
  check_party (party);
  saved = pp_card_set_to_draft (set);
  check_packset (saved);
  check_list_export (saved, pp_list_export_csv);
  check_list_export (saved, pp_list_export_text);
}

static void
check_cells (const PpTable *table)
{
  for (guint i = 0; i < table->rows->len; i++)
    {
      GStrv cells = pp_table_get_row (table, i)->cells;

      g_assert_cmpuint (g_strv_length (cells), >, 0);
      g_assert_cmpuint (g_strv_length (cells), <=, PP_TABLE_MAX_COLUMNS);
      for (; *cells != NULL; cells++)
        check_text (*cells);
    }
}

static void
check_preview (PpList *list)
{
  g_auto (GStrv) notices = pp_list_dup_notices (list);

  check_text (list->name);
  for (GStrv notice = notices; *notice != NULL; notice++)
    check_text (*notice);

  for (int column = 0; column < (int) list->layout.n_columns; column++)
    {
      g_autofree char *title = pp_list_dup_column_title (list, column);

      check_text (title);
      check_text (pp_layout_get_sample (&list->layout, column));
    }
}

static void
change_choice (PpList *list, gsize choice)
{
  gsize detail = choice / 8;

  switch (choice % 8)
    {
    case 0:
      pp_list_set_has_header (list, !list->layout.top.is_header);
      break;
    case 1:
      pp_list_set_column (list, detail % PP_N_ROLES,
                          (int) (detail / PP_N_ROLES % (list->layout.n_columns + 1)) - 1);
      break;
    case 2:
      list->name_style = PP_NAME_STYLE_SHORTENED;
      break;
    case 3:
      list->every_tier = !list->every_tier;
      break;
    default:
      break;
    }
}

static void
follow (PpList *list, gsize choice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) image_names = NULL;
  g_autoptr (PpSetDraft) draft = NULL;

  check_cells (list->table);
  if (list->table->rows->len > MAX_ROWS_TO_FOLLOW)
    return;

  change_choice (list, choice);
  check_preview (list);

  draft = pp_list_to_draft (list, &image_names, &error);
  if (check_outcome (draft, error))
    check_draft (draft);
}

gboolean
check_list (GBytes *file, const char *encoding, gsize choice)
{
  PpListSource source = { "Sample.csv", encoding };
  g_autoptr (GError) error = NULL;
  g_autoptr (PpList) list = pp_list_read (file, source, &error);
  g_autoptr (PpList) other = NULL;

  if (!check_outcome (list, error))
    return FALSE;

  follow (list, choice);
  if (list->sheets->len < 2)
    return TRUE;

  source.sheet = list->sheets->pdata[choice % list->sheets->len];
  other = pp_list_read (file, source, &error);
  if (check_outcome (other, error))
    follow (other, choice);

  return TRUE;
}
