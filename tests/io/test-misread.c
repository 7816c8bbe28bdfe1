/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>

#include "io/lists/formats/pp-formats.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-notices.h"
#include "oversized.h"
#include "save-fixture.h"

/* Reads the files of tests/io/lists, each of a kind that is easily misread. */

static PpList *
read_sample (const char *name, const char *sheet, GError **error)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "io", "lists", name, NULL));
  g_autoptr (GBytes) bytes = pp_formats_load_file (file, error);

  return bytes != NULL ? pp_list_read (bytes, (PpListSource){ name, NULL, sheet }, error) : NULL;
}

static void
assert_cards (const PpSetDraft *draft, JsonObject *expected)
{
  JsonArray *names = json_object_get_array_member (expected, "names");
  JsonNode *tiers = json_object_get_member (expected, "tiers");

  g_assert_cmpuint (draft->rows->len, ==, json_array_get_length (names));
  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];
      PpRarity tier = PP_RARITY_COMMON;

      g_assert_cmpstr (row->name, ==, json_array_get_string_element (names, i));
      if (tiers == NULL)
        continue;
      g_assert_true (
          pp_rarity_parse (json_array_get_string_element (json_node_get_array (tiers), i), &tier));
      g_assert_cmpint (row->rarity, ==, tier);
    }
}

static void
test_sample (gconstpointer data)
{
  JsonObject *expected = (JsonObject *) data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PpList) list = read_sample (strrchr (g_test_get_path (), '/') + 1, NULL, &error);
  g_autoptr (PpSetDraft) draft = list != NULL ? pp_list_to_draft (list, NULL, &error) : NULL;
  g_auto (GStrv) notices = NULL;
  g_autofree char *told = NULL;

  if (json_object_has_member (expected, "refusal"))
    {
      g_assert_nonnull (error);
      assert_contains (error->message, json_object_get_string_member (expected, "refusal"));
      return;
    }

  g_assert_no_error (error);
  assert_cards (draft, expected);
  notices = pp_list_dup_notices (list);
  told = g_strjoinv ("\n", notices);
  assert_contains (told, json_object_get_string_member_with_default (expected, "notice", ""));
  if (json_object_has_member (expected, "first_text"))
    g_assert_cmpstr (((PpCardRow *) draft->rows->pdata[0])->text, ==,
                     json_object_get_string_member (expected, "first_text"));
  if (json_object_has_member (expected, "first_id"))
    g_assert_cmpstr (((PpCardRow *) draft->rows->pdata[0])->id, ==,
                     json_object_get_string_member (expected, "first_id"));
}

static void
test_chosen_sheet (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpList) all = read_sample ("sheets-same-header.xlsx", NULL, NULL);
  g_autoptr (PpList) one = read_sample ("sheets-same-header.xlsx", all->sheets->pdata[1], NULL);

  g_assert_cmpuint (all->cards->len, ==, 10);
  g_assert_cmpuint (one->cards->len, ==, 5);
  g_assert_cmpstr (pp_list_get_field (one, 0, PP_ROLE_NAME), ==, "Old Moss Newt");

  g_assert_null (read_sample ("sheets-same-header.xlsx", "Nowhere", &error));
  assert_contains (error->message, all->sheets->pdata[0]);
}

static void
test_mse_pictures (void)
{
  g_autoptr (GBytes) zip =
      ZIP ({ "set", text_of ("\ufeffmse version: 2.0.0\r\nset info:\r\n\ttitle: Pond\r\n"
                             "card:\r\n\tname: Newt\r\n\trarity: mythic rare\r\n\timage: image1\r\n"
                             "\tflavor text: <i-flavor>Damp.</i-flavor>\r\n"
                             "card:\r\n\tname: Toad\r\n\timage: image7\r\n"
                             "include_file: card eel\r\n") },
           { "card eel", text_of ("card:\n\tname: Eel\n\timage: local_image_file(\"image2\")\n") },
           { "image1", make_noise_picture (1) }, { "image2", make_noise_picture (2) });
  g_autoptr (PpList) list = pp_list_read (zip, (PpListSource){ "a.mse-set" }, NULL);
  g_autoptr (PpSetDraft) draft = pp_list_to_draft (list, NULL, NULL);
  PpCardRow **rows = (PpCardRow **) draft->rows->pdata;

  g_assert_cmpstr (draft->name, ==, "Pond");
  g_assert_cmpuint (draft->rows->len, ==, 3);
  g_assert_cmpint (rows[0]->rarity, ==, PP_RARITY_MYTHIC);
  g_assert_cmpstr (rows[0]->text, ==, "Damp.");
  g_assert_null (rows[1]->picture);
  g_assert_cmpstr (rows[0]->picture->hash, !=, rows[2]->picture->hash);
  assert_contains (list->table->notices->pdata[0], "image7");
}

static void
add_sample (JsonObject *all, const char *name, JsonNode *expected, gpointer data)
{
  g_autofree char *path = g_strconcat ("/misread/", name, NULL);

  g_test_add_data_func (path, json_node_get_object (expected), test_sample);
}

int
main (int argc, char **argv)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autofree char *path = NULL;

  g_test_init (&argc, &argv, NULL);
  path = g_test_build_filename (G_TEST_DIST, "io", "lists", "expected.json", NULL);
  g_assert_true (json_parser_load_from_file (parser, path, NULL));
  json_object_foreach_member (json_node_get_object (json_parser_get_root (parser)), add_sample,
                              NULL);
  g_test_add_func ("/misread/chosen-sheet", test_chosen_sheet);
  g_test_add_func ("/misread/mse-pictures", test_mse_pictures);

  return g_test_run ();
}
