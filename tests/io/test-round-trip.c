/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list.h"
#include "io/share/pp-list-export.h"
#include "io/share/pp-packset.h"
#include "zips.h"
#include "io/lists/pp-list-draft.h"

static const char *const names[] = {
  "Name",
  "name",
  "Rarity",
  "id",
  "rare",
  "Common",
  "all",
  "[Rare]",
  "[Epic] Sword",
  "Rare:",
  "# One",
  "// Two",
  "{\"a\": 1}",
  "[1, 2]",
  "[",
  "Smith, Jo",
  "a,b,c",
  "a;b",
  "a|b",
  "Cat|rare",
  "|",
  "\"Quoted\"",
  "5\" disk",
  "\"",
  "O'Neil",
  "'tis",
  "'",
  "=1+1",
  "=A1,B1",
  "+44",
  "-",
  "-5",
  "@home",
  "'=x",
  "''+y",
  "007",
  "1.50",
  "1e5",
  "1. First",
  "* Star",
  "Fox (rare)",
  "sep=;",
  "PK",
  "<b>&amp;",
  "<html>",
  "back\\slash",
  "two  spaces",
  "Ã©",
  "Zoë",
  "Zoe\xcc\x88",
  "寿司",
  "مرحبا",
  "Ελένη",
  "🐉",
  "https://example.org/a.png",
  "N/A",
  "null",
  "Twin",
  "Twin",
};

static void
add_row (PpSetDraft *draft, const char *name)
{
  guint i = draft->rows->len;
  PpCardRow *row = pp_set_draft_add (
      draft, NULL, name, draft->every_tier ? PP_RARITY_COMMON : (i + 2) % PP_N_RARITIES);

  row->text = i % 2 == 1 ? g_strdup (names[(i * 7) % G_N_ELEMENTS (names)]) : NULL;
  row->source_rarity = i % 3 == 1 ? g_strdup ("-, \"Super\" ★") : NULL;
}

static PpSetDraft *
read_list (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpList) list = pp_list_read (bytes, (PpListSource){ NULL }, &error);

  return list != NULL ? pp_list_to_draft (list, NULL, &error) : NULL;
}

static char *
describe (const PpSetDraft *draft, guint i, gboolean in_full)
{
  const PpCardRow *row = draft != NULL && i < draft->rows->len ? draft->rows->pdata[i] : NULL;

  if (row == NULL)
    return g_strdup ("nothing");

  return g_strdup_printf ("<%s> %s %d <%s> <%s> <%s>", row->name, pp_rarity_get_id (row->rarity),
                          draft->every_tier, in_full && row->id != NULL ? row->id : "",
                          in_full && row->text != NULL ? row->text : "",
                          in_full && row->source_rarity != NULL ? row->source_rarity : "");
}

static void
expect_same (const char *format, const PpSetDraft *draft, PpSetDraft *taken, gboolean in_full)
{
  g_autoptr (PpSetDraft) back = taken;

  for (guint i = 0; i <= draft->rows->len; i++)
    {
      g_autofree char *before = describe (draft, i, in_full);
      g_autofree char *after = describe (back, i, in_full);

      if (!g_str_equal (before, after))
        {
          g_test_message ("%s, row %u: %s came back as %s", format, i, before, after);
          g_test_fail ();
          return;
        }
    }
}

static void
expect_round_trips (PpSetDraft *draft)
{
  g_autoptr (GBytes) csv = NULL;
  g_autoptr (GBytes) text = pp_list_export_text (draft);
  g_autoptr (GBytes) zip = NULL;

  pp_set_draft_fill_ids (draft, NULL);
  csv = pp_list_export_csv (draft);
  zip = packset_pack (draft, TRUE);
  expect_same ("csv", draft, read_list (csv), TRUE);
  expect_same ("txt", draft, read_list (text), FALSE);
  expect_same ("packset", draft, packset_unpack (zip, NULL), TRUE);
}

/* Each name leads a list, where it could pass for a header, and fills one, where it could pass for
 * a format. */
static void
test_names (gconstpointer every_tier)
{
  for (guint first = 0; first < G_N_ELEMENTS (names); first++)
    {
      g_autoptr (PpSetDraft) mixed = pp_set_draft_new (NULL, "Mixed");
      g_autoptr (PpSetDraft) alike = pp_set_draft_new (NULL, "Alike");

      mixed->every_tier = alike->every_tier = GPOINTER_TO_INT (every_tier);
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        add_row (mixed, names[(first + i) % G_N_ELEMENTS (names)]);
      for (guint i = 0; i < (alike->every_tier ? 1 : PP_MIN_CARDS); i++)
        add_row (alike, names[first]);
      expect_round_trips (mixed);
      expect_round_trips (alike);
    }
}

static void
test_formulas_stay_text (void)
{
  const char *expected = "\xef\xbb\xbfid,name,rarity,text,source_rarity\r\n"
                         "'-1,'=1+1,rare,'@a,'+b\r\n"
                         "b,\"''=a;b\",epic,'tis,\r\n";
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Sums");
  PpCardRow *row = pp_set_draft_add (draft, "-1", "=1+1", PP_RARITY_RARE);
  g_autoptr (GBytes) csv = NULL;
  g_autoptr (GBytes) text = NULL;

  row->text = g_strdup ("@a");
  row->source_rarity = g_strdup ("+b");
  pp_set_draft_add (draft, "b", "'=a;b", PP_RARITY_EPIC)->text = g_strdup ("'tis");
  csv = pp_list_export_csv (draft);
  text = pp_list_export_text (draft);
  g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), expected,
                   strlen (expected));
  expected = "'=1+1|rare\n\"''=a;b\"|epic\n";
  g_assert_cmpmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), expected,
                   strlen (expected));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round-trip/formulas-stay-text", test_formulas_stay_text);
  g_test_add_data_func ("/round-trip/names", GINT_TO_POINTER (FALSE), test_names);
  g_test_add_data_func ("/round-trip/every-tier", GINT_TO_POINTER (TRUE), test_names);

  return g_test_run ();
}
