/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE

#include "config.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#include "core/pp-error.h"
#include "io/pp-zip.h"
#include "io/share/pp-export.h"
#include "io/share/pp-packset.h"
#include "zips.h"

#define SET_WITH(card)                                                                             \
  "{\"version\": 1, \"name\": \"S\", \"every_tier\": true, \"cards\": [" card "]}"
#define CARD_WITH(more) "{\"id\": \"a\", \"name\": \"A\", \"rarity\": \"rare\"" more "}"
#define SET_WITH_PICTURE(name) SET_WITH (CARD_WITH (", \"picture\": \"" name "\""))

static GFile *
get_fixture (void)
{
  return g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "io", "packsets", "version-1.packset", NULL));
}

static PpSetDraft *
read_fixture (void)
{
  g_autoptr (GFile) file = get_fixture ();
  g_autoptr (GError) error = NULL;
  PpSetDraft *draft = pp_packset_read (file, NULL, &error);

  g_assert_no_error (error);

  return draft;
}

static GFile *
make_file (const char *name, GBytes *bytes)
{
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));

  return file;
}

static GBytes *
make_zip (const char *index_name, const char *index, GBytes *picture)
{
  g_autoptr (GHashTable) entries = pp_zip_entries_new ();

  g_hash_table_insert (entries, g_strdup (index_name), g_bytes_new (index, strlen (index)));
  if (picture != NULL)
    {
      g_hash_table_insert (entries, g_strdup ("pictures/a"), g_bytes_ref (picture));
      g_hash_table_insert (entries, g_strdup ("../a"), g_bytes_ref (picture));
    }

  return zip_pack (entries);
}

static GBytes *
make_picture (const char *type, int width)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, 8);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixbuf, 0x336699ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, NULL, NULL));

  return g_bytes_new_take (data, size);
}

static void
assert_zip_refused (GBytes *zip, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (packset_unpack (zip, &error));
  if (strstr (error->message, reason) == NULL)
    g_assert_cmpstr (error->message, ==, reason);
}

static void
assert_refused (const char *index, GBytes *picture, const char *reason)
{
  g_autoptr (GBytes) zip = make_zip ("set.json", index, picture);

  assert_zip_refused (zip, reason);
}

static void
test_version_1 (void)
{
  g_autoptr (PpSetDraft) draft = read_fixture ();
  PpCardRow **rows = (PpCardRow **) draft->rows->pdata;

  g_assert_null (draft->id);
  g_assert_cmpstr (draft->name, ==, "Pond Life");
  g_assert_cmpuint (draft->rows->len, ==, 5);
  g_assert_cmpstr (rows[1]->text, ==, "Shy, but \"great\"");
  g_assert_cmpstr (rows[2]->name, ==, "鯉");
  g_assert_cmpstr (rows[2]->source_rarity, ==, "★★★");
  g_assert_cmpstr (rows[4]->id, ==, "heron");
  g_assert_cmpint (rows[4]->rarity, ==, PP_RARITY_MYTHIC);
  g_assert_nonnull (rows[0]->picture);
  g_assert_true (rows[0]->picture == rows[3]->picture);
}

static void
check_version_2 (const PpSetDraft *draft)
{
  const PpSetDesign *design = &draft->design;
  PpCardRow **rows = (PpCardRow **) draft->rows->pdata;

  g_assert_cmpuint (design->n_fields, ==, 3);
  g_assert_cmpint (design->fields[0].kind, ==, PP_FIELD_LOW_BEST);
  g_assert_cmpstr (design->fields[0].unit, ==, "s");
  g_assert_cmpstr (design->fields[design->initials_field].name, ==, "記号 <b>");
  g_assert_cmpint (design->fields[2].kind, ==, PP_FIELD_HIGH_BEST);
  g_assert_cmpstr (design->tiers[PP_RARITY_COMMON].name, ==, "Bronze");
  g_assert_cmphex (design->tiers[PP_RARITY_COMMON].color, ==, 0xb0773c);
  g_assert_cmphex (design->tiers[PP_RARITY_MYTHIC].color, ==, 0x000001);
  g_assert_true (design->hides_tier && design->has_pity);
  g_assert_cmpuint (design->booster[0].count, ==, 7);
  g_assert_cmpfloat (design->booster[1].weights[PP_RARITY_EPIC], ==, 7);
  g_assert_cmpint (design->covers[PP_COVER_BACK].pattern, ==, PP_PATTERN_WAVES);
  g_assert_cmpstr (design->covers[PP_COVER_BACK].title, ==, "The Pond");
  g_assert_nonnull (design->covers[PP_COVER_WRAPPER].picture);

  g_assert_cmpuint (rows[0]->copies, ==, 3);
  g_assert_cmpstr (rows[0]->fields[1], ==, "Nw");
  g_assert_true (rows[1]->is_whole_card);
  g_assert_cmpstr (rows[2]->fields[2], ==, "4.5");
  g_assert_cmpstr (rows[3]->fields[2], ==, "9");
}

static void
test_version_2 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "io", "packsets", "version-2.packset", NULL));
  g_autoptr (PpSetDraft) draft = pp_packset_read (file, NULL, NULL);
  g_autoptr (GBytes) zip = packset_pack (draft, TRUE);
  g_autoptr (GBytes) bare_zip = packset_pack (draft, FALSE);
  g_autoptr (PpSetDraft) again = packset_unpack (zip, NULL);
  g_autoptr (PpSetDraft) bare = packset_unpack (bare_zip, NULL);

  check_version_2 (draft);
  check_version_2 (again);
  g_assert_cmpstr (((PpCardRow *) again->rows->pdata[4])->quiz[PP_PART_WRONG], ==, "Carp");
  g_assert_null (bare->design.covers[PP_COVER_WRAPPER].picture);
}

static gsize
want_index (const char *name)
{
  return g_str_equal (name, "set.json") ? G_MAXINT : 0;
}

static void
assert_written_as (const PpSetDraft *draft, const char *version)
{
  g_autoptr (GBytes) zip = packset_pack (draft, FALSE);
  g_autoptr (GHashTable) files =
      pp_zip_unpack (zip, &(PpZipLimits){ G_MAXINT, G_MAXINT, want_index }, NULL);
  GBytes *index = g_hash_table_lookup (files, "set.json");

  g_assert_nonnull (
      memmem (g_bytes_get_data (index, NULL), g_bytes_get_size (index), version, strlen (version)));
}

static void
test_plain_stays_version_1 (void)
{
  g_autoptr (PpSetDraft) draft = read_fixture ();

  assert_written_as (draft, "\"version\": 1");
  ((PpCardRow *) draft->rows->pdata[0])->copies = 2;
  assert_written_as (draft, "\"version\": 2");
}

static void
test_bad_designs (void)
{
  static const char *const cases[][3] = {
    { "'booster': []", "", "booster: A booster holds 1 to 20 cards, and this has 0" },
    { "'booster': 5", "", "booster: " },
    { "'booster': [{'count': 0, 'odds': {'rare': 1}}]", "", "booster[0].count: " },
    { "'booster': [{'count': 1.5, 'odds': {'rare': 1}}]", "", "booster[0].count: " },
    { "'booster': [{'count': 20, 'odds': {'rare': 1}}, {'count': 1, 'odds': {'rare': 1}}]", "",
      "and this has 21" },
    { "'booster': [{'count': 1}]", "", "booster[0].odds: At least one tier" },
    { "'booster': [{'count': 1, 'odds': {'rare': 0}}]", "", "booster[0].odds: At least one tier" },
    { "'booster': [{'count': 1, 'odds': {'rare': -1}}]", "", "booster[0].odds.rare: " },
    { "'booster': [{'count': 1, 'odds': {'rare': 1e308}}]", "", "booster[0].odds.rare: " },
    { "'booster': [{'count': 1, 'odds': {'gold': 1}}]", "",
      "booster[0].odds.gold: “gold” is not a rarity" },
    { "'tiers': {'gold': {}}", "", "tiers.gold: " },
    { "'tiers': {'rare': {'color': 'red'}}", "", "tiers.rare.color: A colour is written as" },
    { "'tiers': {'rare': 'Gold'}", "", "tiers.rare: " },
    { "'fields': [{'name': 'A'}, {'name': 'a'}]", "", "fields[1].name: It is listed twice" },
    { "'fields': [{'name': ' '}]", "", "fields[0].name: " },
    { "'fields': [{'name': 'A', 'kind': 'date'}]", "",
      "fields[0].kind: “date” is not one of text, " },
    { "'initials': 'A'", "", "initials: There is no field called “A”" },
    { "'back': {'pattern': 'plaid'}", "", "back.pattern: " },
    { "'wrapper': {'picture': 'pictures/x'}", "", "wrapper.picture: " },
    { "'pity': true", ", 'copies': 0", "cards[0].copies: " },
    { "'pity': true", ", 'fields': []", "cards[0].fields: " },
    { "'pity': true", ", 'fields': {'A': {}}", "cards[0].fields.A: " },
    { "'pity': true", ", 'fields': {'A': '1', 'a': '2'}", "cards[0].fields.a: It is listed twice" },
    { "'pity': true", ", 'fields': {'1':1, '2':1, '3':1, '4':1, '5':1, '6':1, '7':1, '8':1, '9':1}",
      "cards[0].fields.9: A set can have 8 fields at most" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *index = g_strdup_printf (
          "{'version': 2, 'name': 'S', 'every_tier': true, %s, 'cards': [" CARD_WITH ("%s") "]}",
          cases[i][0], cases[i][1]);

      g_test_message ("%s", index);
      assert_refused (g_strdelimit (index, "'", '"'), NULL, cases[i][2]);
    }
}

static void
test_pictures (void)
{
  g_autoptr (PpSetDraft) draft = read_fixture ();

  g_autofree char *first_name =
      g_strdup_printf ("pictures/%s.jpg", ((PpCardRow *) draft->rows->pdata[0])->picture->hash);

  for (int with_pictures = FALSE; with_pictures <= TRUE; with_pictures++)
    {
      g_autoptr (GBytes) zip = packset_pack (draft, with_pictures);
      g_autoptr (PpSetDraft) back = packset_unpack (zip, NULL);

      for (guint i = 0; i < draft->rows->len; i++)
        {
          PpPicture *before = ((PpCardRow *) draft->rows->pdata[i])->picture;
          PpPicture *after = ((PpCardRow *) back->rows->pdata[i])->picture;

          if (with_pictures && before != NULL)
            g_assert_cmpstr (before->hash, ==, after->hash);
          else
            g_assert_null (after);
        }
      g_assert_cmpint (memmem (g_bytes_get_data (zip, NULL), g_bytes_get_size (zip), first_name,
                               strlen (first_name)) != NULL,
                       ==, with_pictures);
    }
}

static void
test_bad_index (void)
{
  g_autofree char *deep = g_strnfill (65, '[');
  g_autofree char *long_name = g_strdup_printf (SET_WITH (CARD_WITH (", \"text\": \"%0201d\"")), 0);

  assert_refused ("{\"version\": 3, \"cards\": 7}", NULL, "newer Pack Party");
  assert_refused ("{\"name\": \"S\"}", NULL, "version: ");
  assert_refused ("[]", NULL, "An object is needed");
  assert_refused ("null", NULL, "version: ");
  assert_refused ("{\"version\": 1", NULL, "set.json: It is cut short");
  assert_refused (deep, NULL, "limit of 64");
  assert_refused (long_name, NULL, "cards[0].text: The text is longer than the limit of 200");
  assert_refused (SET_WITH (""), NULL, "five cards");
  assert_refused (SET_WITH ("3"), NULL, "An object is needed");
  assert_refused (SET_WITH (CARD_WITH ("") "," CARD_WITH ("")), NULL,
                  "cards[1].id: It is listed twice");
  assert_refused (SET_WITH ("{\"id\": \"a\", \"name\": \" \"}"), NULL, "name: Text is needed");
  assert_refused (SET_WITH ("{\"id\": \"a\", \"name\": \"A\", \"rarity\": \"shiny\"}"), NULL,
                  "“shiny” is not a rarity");
}

static void
test_bad_pictures (void)
{
  const char *const types[] = { "png", "jpeg" };
  g_autoptr (GBytes) drawing = g_bytes_new_static ("<svg/>", 6);
  g_autoptr (GBytes) swollen = g_bytes_new_take (g_malloc0 (17 << 20), 17 << 20);

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (GBytes) good = make_picture (types[i], 2048);
      g_autoptr (GBytes) wide = make_picture (types[i], 2049);
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (good, 0, g_bytes_get_size (good) - 20);
      guint8 *data = g_memdup2 (g_bytes_get_data (good, NULL), g_bytes_get_size (good));
      g_autoptr (GBytes) scrambled = g_bytes_new_take (data, g_bytes_get_size (good));
      g_autoptr (GBytes) zip = make_zip ("set.json", SET_WITH_PICTURE ("pictures/a"), good);
      g_autoptr (PpSetDraft) draft = packset_unpack (zip, NULL);

      memset (data + 8, 1, g_bytes_get_size (good) - 16);
      g_assert_nonnull (draft);
      assert_refused (SET_WITH_PICTURE ("pictures/a"), wide, "limit of 2048 pixels");
      assert_refused (SET_WITH_PICTURE ("pictures/a"), cut, "damaged");
      assert_refused (SET_WITH_PICTURE ("pictures/a"), scrambled, "damaged");
      assert_refused (SET_WITH_PICTURE ("../a"), good, "not among the pictures");
    }
  assert_refused (SET_WITH_PICTURE ("pictures/a"), drawing, "not a JPEG or PNG");
  assert_refused (SET_WITH_PICTURE ("pictures/a"), swollen, "unpacks to more than");
}

static void
test_other_files_stay_unread (void)
{
  g_autoptr (GBytes) picture = make_picture ("png", 8);
  g_autoptr (GFile) file = make_file ("private.png", picture);
  g_autofree char *index = g_strdup_printf (SET_WITH_PICTURE ("%s"), g_file_peek_path (file));

  assert_refused (index, NULL, "not among the pictures");
}

static void
test_bad_files (void)
{
  g_autoptr (GFile) fixture = get_fixture ();
  g_autoptr (GBytes) whole = g_file_load_bytes (fixture, NULL, NULL, NULL);
  g_autoptr (GBytes) other = make_zip ("content.xml", "<a/>", NULL);
  g_autoptr (GFile) large = make_file ("large.packset", whole);
  g_autoptr (GError) error = NULL;

  assert_zip_refused (other, "it has no set.json");
  for (gsize size = 0; size < g_bytes_get_size (whole); size += 37)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, size);

      assert_zip_refused (cut, size == 0 ? "not a Pack Party set" : "cut short");
    }

  g_assert_no_errno (truncate (g_file_peek_path (large), G_MAXINT));
  g_assert_null (pp_packset_read (large, NULL, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_INVALID);
}

static gboolean
sniff (const char *name, GBytes *bytes)
{
  g_autoptr (GFile) file = make_file (name, bytes);

  return pp_packset_sniff (file);
}

static void
test_sniff (void)
{
  g_autoptr (GBytes) set = make_zip ("set.json", "{}", NULL);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (set, 0, 20);
  g_autoptr (GBytes) workbook = make_zip ("content.xml", "<a/>", NULL);
  g_autoptr (GBytes) list = g_bytes_new_static ("PK|rare", 7);

  g_assert_true (sniff ("renamed.zip", set));
  g_assert_true (sniff ("cut.PACKSET", cut));
  g_assert_false (sniff ("book.ods", workbook));
  g_assert_false (sniff ("list.txt", list));
}

static void
test_file_names (void)
{
  const char *const cases[][2] = { { "Class 3B", "Class 3B.csv" },
                                   { "../../a/b", "_.._a_b.csv" },
                                   { "...", "Cards.csv" },
                                   { "~寿司: \"x\"?", "寿司_ _x__.csv" } };
  g_autoptr (GString) wide = g_string_new (NULL);
  g_autofree char *shortened = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = pp_export_suggest_name (cases[i][0], PP_EXPORT_CSV);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }

  for (int i = 0; i < 200; i++)
    g_string_append (wide, "寿");
  shortened = pp_export_suggest_name (wide->str, PP_EXPORT_PACKSET);
  g_assert_cmpuint (strlen (shortened), <, 240);
  g_assert_true (g_utf8_validate (shortened, -1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/packset/version-1", test_version_1);
  g_test_add_func ("/packset/version-2", test_version_2);
  g_test_add_func ("/packset/plain-stays-version-1", test_plain_stays_version_1);
  g_test_add_func ("/packset/bad-designs", test_bad_designs);
  g_test_add_func ("/packset/pictures", test_pictures);
  g_test_add_func ("/packset/bad-index", test_bad_index);
  g_test_add_func ("/packset/bad-pictures", test_bad_pictures);
  g_test_add_func ("/packset/other-files-stay-unread", test_other_files_stay_unread);
  g_test_add_func ("/packset/bad-files", test_bad_files);
  g_test_add_func ("/packset/sniff", test_sniff);
  g_test_add_func ("/packset/file-names", test_file_names);

  return g_test_run ();
}
