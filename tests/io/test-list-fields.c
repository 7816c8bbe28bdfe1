/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/cards/pp-card-field.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-extras.h"
#include "io/lists/pp-list-notices.h"
#include "io/share/pp-list-export.h"

static PpList *
read_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pp_list_read (bytes, (PpListSource){ NULL }, NULL);
}

static void
test_columns (void)
{
  static const struct
  {
    const char *heading, *first, *second, *name, *shown;
    double number; /* of the first, or 0 for text */
  } cases[] = {
    { "Mass (kg)", "1,5", "12", "Mass", "1,5 kg", 1.5 },
    { "Mass [kg]", "1.200", "0,5", "Mass", "1.200 kg", 1200 },
    { "重さ（kg）", "１２", "3", "重さ", "１２ kg", 12 },
    { "Mass", "12 kg", "?", "Mass", "12 kg", 12 },
    { "Mass (kg)", "12kg", "3", "Mass", "12kg", 12 },
    { "Mass", "12 kg", "500 g", "Mass", "12 kg", 0 },
    { "Price", "$1,200.50", "$3", "Price", "$1,200.50", 1200.5 },
    { "Luck (%)", "7", "", "Luck", "7%", 7 },
    { "Fun (1-10)", "7", "8", "Fun (1-10)", "7", 7 },
    { "Home (usual)", "Pond", "7", "Home (usual)", "Pond", 0 },
    { "Born", "12.03.2020", "1.1.1999", "Born", "12.03.2020", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("Name\tRarity\t%s\nNewt\trare\t%s\nToad\trare\t%s\n",
                                               cases[i].heading, cases[i].first, cases[i].second);
      g_autoptr (PpList) list = read_text (text);
      g_autoptr (PpSetDraft) draft = NULL;
      g_autoptr (PpCardSet) set = NULL;
      g_autofree char *shown = NULL;
      double number = 0;

      g_assert_cmpuint (list->extras.n_fields, ==, 0);
      g_assert_true (pp_list_add_fields (list, cases[i].name, NULL));
      draft = pp_list_to_draft (list, NULL, NULL);
      pp_set_draft_fill_ids (draft, NULL);
      set = pp_card_set_new (draft);
      shown = pp_card_dup_value (pp_card_set_get_card (set, 0), 0);
      pp_card_get_number (pp_card_set_get_card (set, 0), 0, &number);
      g_assert_cmpstr (draft->design.fields[0].name, ==, cases[i].name);
      g_assert_cmpstr (shown, ==, cases[i].shown);
      g_assert_cmpfloat (number, ==, cases[i].number);
    }
}

static void
test_copies (void)
{
  g_autoptr (PpList) list = read_text (
      "Name,Qty,Weight,Copies,Weight\nA1,4,1,3x,12\nB1,1,5,,30\nC1,2,5,0,7\nD1,1,1,2,90\n");
  g_autoptr (PpSetDraft) draft = pp_list_to_draft (list, NULL, NULL);
  g_auto (GStrv) notices = pp_list_dup_notices (list);

  g_assert_true (pp_extra_columns_may_be_copies (&list->layout, 1));
  g_assert_true (pp_extra_columns_may_be_copies (&list->layout, 2));
  g_assert_false (pp_extra_columns_may_be_copies (&list->layout, 4));
  g_assert_cmpuint (((PpCardRow *) draft->rows->pdata[0])->copies, ==, 3);
  g_assert_cmpuint (((PpCardRow *) draft->rows->pdata[2])->copies, ==, 1);
  g_assert_true (g_strv_contains (
      (const char **) notices,
      "Copies are whole numbers from 1 to 1000, so these are changed: line 4 (“0”)."));
}

static const char *const words[] = {
  "name",      "rarity",        "Text",    "id",         "Surname", "Image", "copies_in_tier",
  "own_tiers", "source_rarity", "=1+1",    "'@a",        "-5",      "12",    "1,5",
  "3 kg",      "a (b)",         "a [low]", "x] #112233", "\"q\"",   "a|b;c", "<b>&amp;",
  "速さ",      "السرعة",        "# note",  "Total",      "?",
};

static char *
pick (void)
{
  return g_test_rand_int_range (0, 5) == 0
             ? NULL
             : g_strdup (words[g_test_rand_int_range (0, G_N_ELEMENTS (words))]);
}

static PpSetDraft *
create_awkward_draft (guint first)
{
  PpSetDraft *draft = pp_set_draft_new (NULL, "Awkward");
  PpSetDesign *design = &draft->design;

  draft->every_tier = first % 5 == 0;
  design->n_fields = 1 + first % PP_MAX_FIELDS;
  for (guint i = 0; i < design->n_fields; i++)
    design->fields[i] =
        (PpCardField){ g_strdup (words[(first + i) % G_N_ELEMENTS (words)]),
                       g_test_rand_bit () ? g_strdup ("kg") : NULL, g_test_rand_int_range (0, 3) };
  for (PpRarity tier = 0; first % 3 > 0 && tier < PP_N_RARITIES; tier++)
    design->tiers[tier] = (PpOwnTier){ pick (), g_test_rand_bit () ? 0xb0773c : 0 };

  for (guint i = 0; i < PP_MIN_CARDS; i++)
    {
      PpCardRow *row = pp_set_draft_add (draft, NULL, words[(first + i) % G_N_ELEMENTS (words)],
                                         draft->every_tier ? 0 : i % 3);

      row->copies = g_test_rand_int_range (0, 3);
      for (guint field = 0; field < design->n_fields; field++)
        row->fields[field] = field % 2 == 0 ? pick () : g_strdup_printf ("%u", i);
    }
  pp_set_draft_fill_ids (draft, NULL);

  return draft;
}

static void
assert_comes_back (const PpSetDraft *draft, GBytes *(*export) (const PpSetDraft *draft))
{
  g_autoptr (GBytes) bytes = export(draft);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (PpList) list = read_text (text);
  g_autoptr (PpSetDraft) back = pp_list_to_draft (list, NULL, NULL);

  g_assert_false (g_regex_match_simple ("(^|[,|])\"?[-=+@]", text, G_REGEX_MULTILINE, 0));
  g_assert_true (pp_set_design_equal (&back->design, &draft->design));
  g_assert_cmpint (back->every_tier, ==, draft->every_tier);
  g_assert_cmpuint (back->rows->len, ==, draft->rows->len);
  for (guint i = 0; i < draft->rows->len; i++)
    g_assert_true (pp_card_row_looks_alike (back->rows->pdata[i], draft->rows->pdata[i]));
}

static void
test_round_trip (void)
{
  for (guint first = 0; first < 4 * G_N_ELEMENTS (words); first++)
    {
      g_autoptr (PpSetDraft) draft = create_awkward_draft (first);

      assert_comes_back (draft, pp_list_export_csv);
      assert_comes_back (draft, pp_list_export_text);
    }
}

/* As a spreadsheet saves it, with a column of marks added. */
static void
test_edited_export (void)
{
  g_autoptr (PpList) list =
      read_text ("id;name;rarity;text;source_rarity;Lap [low in s];copies_in_tier;Grade\n"
                 "a;Ada;rare;;;61,5;1;B\nb;Ben;epic;;;59;2;A\n");
  g_autoptr (PpSetDraft) draft = pp_list_to_draft (list, NULL, NULL);

  g_assert_cmpuint (draft->design.n_fields, ==, 1);
  g_assert_cmpint (draft->design.fields[0].kind, ==, PP_FIELD_LOW_BEST);
  g_assert_cmpstr (draft->design.fields[0].unit, ==, "s");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list-fields/columns", test_columns);
  g_test_add_func ("/list-fields/copies", test_copies);
  g_test_add_func ("/list-fields/round-trip", test_round_trip);
  g_test_add_func ("/list-fields/edited-export", test_edited_export);

  return g_test_run ();
}
