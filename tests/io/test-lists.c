/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "core/cards/pp-set-update.h"
#include "core/pp-error.h"
#include "io/lists/pp-list.h"
#include "io/share/pp-list-export.h"
#include "save-fixture.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-notices.h"
#include "io/lists/formats/pp-formats.h"

static PpList *
read_bytes (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  PpList *list = pp_list_read (bytes, (PpListSource){ "lists/Pond life.csv" }, &error);

  g_assert_no_error (error);

  return list;
}

static PpList *
read_list (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_test_message ("%s", text);

  return read_bytes (bytes);
}

static PpSetDraft *
to_draft (PpList *list)
{
  g_autoptr (GError) error = NULL;
  PpSetDraft *draft = pp_list_to_draft (list, NULL, &error);

  g_assert_no_error (error);

  return draft;
}

static PpSetDraft *
read_draft (const char *text)
{
  g_autoptr (PpList) list = read_list (text);

  return to_draft (list);
}

/* Each row as name=tier, then #id and (text) where it has them. */
static void
assert_rows (const PpSetDraft *draft, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      g_string_append_printf (text, "%s%s=%u", i > 0 ? " " : "", row->name, row->rarity);
      if (row->id != NULL)
        g_string_append_printf (text, "#%s", row->id);
      if (row->text != NULL)
        g_string_append_printf (text, "(%s)", row->text);
    }

  if (!g_str_equal (text->str, expected))
    g_test_fail_printf ("“%s”, not “%s”", text->str, expected);
}

static void
assert_cards (PpList *list, const char *expected)
{
  g_autoptr (PpSetDraft) draft = to_draft (list);

  assert_rows (draft, expected);
}

static char *
join_notices (PpList *list)
{
  g_auto (GStrv) notices = pp_list_dup_notices (list);

  return g_strjoinv ("\n", notices);
}

static void
assert_notice (PpList *list, const char *part)
{
  g_autofree char *notices = join_notices (list);

  assert_contains (notices, part);
}

static const struct
{
  const char *text;
  const char *cards;
  const char *notice;
} cases[] = {
  { "Newt|rare\nNewt|rare\nToad\nEel|odd", "Newt=2 Newt=2 Toad=0 Eel=0", "“odd” is not known" },
  { "Newt\nToad|rare\nEel|epic", "Newt=0 Toad=2 Eel=3", "1 card has no rarity" },
  { "Avatar\nNewt", "Avatar=0 Newt=0", NULL },
  { "Photo Finish|odd\nNewt|rare", "Photo Finish=0 Newt=2", NULL },
  { "Player|SR\nNewt|C", "Player=3 Newt=0", NULL },
  { "Name\nNewt\nToad", "Newt=0 Toad=0", "no rarities" },
  { "Ada\nStudent\nTotal Eclipse\nSuma", "Ada=0 Student=0 Total Eclipse=0 Suma=0", NULL },
  { "Class list\n\nAda\nBo\nCy\nTotal: 3", "Ada=0 Bo=0 Cy=0", "line 6 (“Total: 3”)" },
  { "Pond,,\nTeacher:,Ms Reed,\n\nRarity,Qty,Card Name\nR,1,Newt\nRarity,Qty,Card "
    "Name\nC,2,Toad\nTotal,3,\nPrinted today,,",
    "Newt=2 Toad=0", "line 1 (“Pond”)" },
  { "name,rarity\nNewt,rare\n,epic\nTotal,rare", "Newt=2 Total=2", "no name" },
  { "Set name,Image name,Name (English),Rarity\nPond,a.png,Newt,rare", "Newt=2", "“Set name”" },
  { "Редкость;Название;Описание\nРедкая;Тритон;Спит", "Тритон=2(Спит)", NULL },
  { "희귀도,이름\n전설,두꺼비", "두꺼비=4", NULL },
  { "Nom;Prénom;Notes\nRoux;Léa;timide", "Léa Roux=0", "“Notes”" },
  { "Apellidos,Nombre\nRío,Ana", "Ana Río=0", NULL },
  { "Imię,Nazwisko\nOla,Lis", "Ola Lis=0", NULL },
  { "姓,名\n山田,花子", "山田花子=0", NULL },
  { "Name,Last name\nAda Reed,Reed", "Ada Reed=0", NULL },
  { "E-mail,Student,Grade,Comments\na@example.org,Ada,C,late\nb@example.org,Bo,U,shy", "Ada=0 Bo=0",
    "no rarities" },
  { "1,SR,Newt,likes mud\n2,C,Toad,sits\n3,R,Eel,slips", "Newt=3 Toad=0 Eel=2", "Column 4" },
  { "a@example.org,Ada,F\nb@example.org,Bo,M", "Ada=0 Bo=0", "no rarities" },
  { "Ada,Student\nBo,Student\nCy,Teacher", "Ada=0(Student) Bo=0(Student) Cy=0(Teacher)", NULL },
  { "Ada,Reed\nBo,Berg\nLucía,de la Cruz\nTom,Green",
    "Ada Reed=0 Bo Berg=0 Lucía de la Cruz=0 Tom Green=0", NULL },
  { "1;Roux;Léa;rare\n2;Okafor;Hugo;epic", "Léa Roux=2 Hugo Okafor=3", NULL },
  { "山田,花子\n佐藤,湊", "山田花子=0 佐藤湊=0", NULL },
  { "Owl,Forest\nFox,Den\nEel,River", "Owl=0(Forest) Fox=0(Den) Eel=0(River)", "may be a header" },
  { "Ada,shy\nTom,late\nEmma,kind", "Ada=0(shy) Tom=0(late) Emma=0(kind)", NULL },
  { "Newt,#9d9d9d\nToad,#a335ee\nEel,#0070dd", "Newt=0 Toad=3 Eel=2", NULL },
  { "nombre;rareza\nNewt;verde\nToad;rojo", "Newt=1 Toad=5", NULL },
  { "Name,Background\nNewt,#9d9d9d\nToad,#a335ee", "Newt=0 Toad=0", "“Background”" },
  { "Pond\nAnt|rare\nBee|rare\nCod|epic\nDab|rare\nEel|rare", "Ant=2 Bee=2 Cod=3 Dab=2 Eel=2",
    "title, not as a card: line 1 (“Pond”)" },
  { "Pond\n\nAnt\nBee\nCod\nDab\nEel", "Ant=0 Bee=0 Cod=0 Dab=0 Eel=0", "line 1 (“Pond”)" },
  { "Pond\n====\nAnt\nBee\nCod\nDab\nEel", "Ant=0 Bee=0 Cod=0 Dab=0 Eel=0", "line 1 (“Pond”)" },
  { "Pond\n- Ant\n- Bee\n- Cod\n- Dab\n- Eel", "Ant=0 Bee=0 Cod=0 Dab=0 Eel=0", "“Pond”, above" },
  { "Newt\n\nAnt\nBee\n\nCod\nDab\nEel", "Newt=0 Ant=0 Bee=0 Cod=0 Dab=0 Eel=0", NULL },
  { "Newt\nAnt|rare\nBee\nCod|epic\nDab|rare\nEel|rare", "Newt=0 Ant=2 Bee=0 Cod=3 Dab=2 Eel=2",
    NULL },
  { "Beastie,Legs,Luck\nNewt,4,rare\nEel,0,epic\nAnt,6,common", "Newt=2 Eel=3 Ant=0", NULL },
  { "Ada, Bo, Cy, Di", "Ada=0 Bo=0 Cy=0 Di=0", "one line" },
  { "Ada\tBo\t\tCy\n", "Ada=0 Bo=0 Cy=0", "one line" },
  { "Newt,rare,shy", "Newt=2", NULL },
  { "Common,Rare,Epic\nAnt,Bee,Cod\nDab,,Eel\nFox", "Ant=0 Dab=0 Fox=0 Bee=2 Cod=3 Eel=3",
    "under a rarity" },
  { "By,Ada\n\nCommon,Rare,Notes\nAnt,Bee,shy", "Ant=0 Bee=2", "left out" },
  { "Name,Normal,Holo\nAnt,x,\nBee,,x\nCod,x,x\nDab\nEel,x", "Ant=0 Bee=0 Cod=0 Dab=0 Eel=0",
    "“Holo”" },
  { "Pond;\nHäufig;Selten\nAnt;Bee\nCod;", "Ant=0 Cod=0 Bee=2", "“Pond”, above" },
  { "Champion,rare\nAnt,epic\nBee,common", "Champion=2 Ant=3 Bee=0", NULL },
  { "Commons\nAnt\nLegend\n\nRares\nBee", "Ant=0 Legend=0 Bee=2", NULL },
  { "Pond\n\n**Rare** (2 cards)\n- Ant\n- Bee\n\n== Epic ==\n\nCod", "Ant=2 Bee=2 Cod=3",
    "“Pond”" },
  { "Champion\nAnt\nElite\nBee", "Champion=0 Ant=0 Elite=0 Bee=0", NULL },
  { "Green\nAnt\n\nBlue\nBee", "Green=0 Ant=0 Blue=0 Bee=0", NULL },
  { "[C] Ant\n[SR] Big Bee\n(rare) Cod", "Ant=0 Big Bee=3 Cod=2", NULL },
  { "Ant (C)\nBee (old) (SR)\nCod [R]", "Ant=0 Bee (old)=3 Cod=2", NULL },
  { "Ada (F)\nBo (M)\nCy (M)", "Ada=0 Bo=0 Cy=0", "no rarities" },
  { "1/102 Ant - Rare Holo\n2/102 Bee - Common", "Ant=3 Bee=0", "numbers" },
  { "Deck\n4 Ant (AB1) 7\n2 Bee (AB1) 9\n\nSideboard\n1 Cod (AB1) 2", "Ant=0 Bee=0 Cod=0",
    "“Sideboard”" },
  { "Deck\nMast\nCommander", "Deck=0 Mast=0 Commander=0", NULL },
  { "Name     Rarity\nAnt      Rare\nBig Bee  Super Rare\nCod      Common\nDab      Rare  \n",
    "Ant=2 Big Bee=3 Cod=0 Dab=2", NULL },
  { "Ant  \nBee  \nCod  \nDab  \nBig  Eel  \n", "Ant=0 Bee=0 Cod=0 Dab=0 Big  Eel=0", NULL },
  { "A  1\nA  2\nA  3\nA  4\nA  5", "A  1=0 A  2=0 A  3=0 A  4=0 A  5=0", NULL },
  { "id,name\n7,Newt\n,Eel\n9,Toad", "Newt=0#7 Eel=0 Toad=0#9", NULL },
  { "id,name\n7,Newt\n7,Toad", "Newt=0 Toad=0", "“id”" },
  { "id,name\n\"a\nb\",Newt\nc\td,Toad", "Newt=0#a b Toad=0#c d", NULL },
  { "id,name\n\"a\nb\",Newt\na b,Toad", "Newt=0 Toad=0", "“id”" },
  { "No.,name\n1,Newt\n2,Toad", "Newt=0 Toad=0", NULL },
  { "name,photo\nNewt,https://example.org/newt.png", "Newt=0", "never fetched" },
};

static void
test_layouts (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PpList) list = read_list (cases[i].text);

      assert_cards (list, cases[i].cards);
      if (cases[i].notice != NULL)
        assert_notice (list, cases[i].notice);
    }
}

static void
test_choices (void)
{
  g_autoptr (PpList) list = read_list (
      "First,Last,Tier,Notes,Photo\nAda,Reed,odd,x,a.jpg\nAda,Rush,rare,x,\nBo,Élan,rare,y,");
  g_autoptr (GPtrArray) images = NULL;
  g_autofree char *notices = NULL;

  g_assert_cmpstr (list->name, ==, "Pond life");
  pp_set_draft_free (pp_list_to_draft (list, &images, NULL));
  g_assert_cmpstr (images->pdata[0], ==, "a.jpg");
  g_assert_null (images->pdata[1]);

  list->name_style = PP_NAME_STYLE_SHORTENED;
  pp_list_set_tier (list, 0, PP_RARITY_MYTHIC);
  assert_cards (list, "Ada Re.=5 Ada Ru.=2 Bo É.=2");
  notices = join_notices (list);
  g_assert_null (strstr (notices, "odd"));

  pp_list_set_column (list, PP_ROLE_NAME, 1);
  pp_list_set_column (list, PP_ROLE_TEXT, 3);
  pp_list_set_column (list, PP_ROLE_ID, 3);
  assert_cards (list, "Reed=5(x) Rush=2(x) Élan=2(y)");
  assert_notice (list, "ids are not used");

  pp_list_set_has_header (list, FALSE);
  g_assert_cmpuint (list->cards->len, ==, 4);
}

static void
test_long_cells (void)
{
  g_autofree char *letters = g_strnfill (201, 'a');
  g_autofree char *text = g_strdup_printf ("name,text\n\nNewt,%s", letters);
  g_autoptr (PpList) list = read_list (text);
  g_autoptr (PpSetDraft) draft = to_draft (list);
  const PpCardRow *row = draft->rows->pdata[0];
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_utf8_strlen (row->text, -1), ==, PP_MAX_CARD_TEXT);
  assert_notice (list, "shortened");

  pp_list_set_column (list, PP_ROLE_NAME, 1);
  g_assert_null (pp_list_to_draft (list, NULL, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
  assert_contains (error->message, "Line 3");
}

static void
assert_comes_back (const PpSetDraft *draft, GBytes *(*export) (const PpSetDraft *) )
{
  g_autoptr (GBytes) written = export(draft);
  g_autoptr (PpList) list = read_bytes (written);
  g_autoptr (PpSetDraft) read = to_draft (list);
  g_autoptr (GBytes) again = export(read);

  g_assert_cmpuint (read->rows->len, ==, draft->rows->len);
  g_assert_true (g_bytes_equal (written, again));
}

/* Each name comes first once, and last once, where it could pass for a header or a footer. */
static void
test_exports (void)
{
  static const char *const names[] = { "Name",          "Total", "# Cards:",   "=1+1",
                                       "a|b, \"c\"",    "Rare",  "42",         "all",
                                       "a@example.org", "寿司",  "First name", "[Epic]" };

  for (guint turn = 0; turn < 2 * G_N_ELEMENTS (names); turn++)
    {
      g_autoptr (PpSetDraft) draft = pp_set_draft_new ("id", "Odd");

      draft->every_tier = turn >= G_N_ELEMENTS (names);
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        {
          PpCardRow *row = pp_set_draft_add (draft, NULL, names[(i + turn) % G_N_ELEMENTS (names)],
                                             i % PP_N_RARITIES);

          row->text = g_strdup (i == 3 ? "-5, \"cold\"" : NULL);
          row->source_rarity = g_strdup (i % 2 == 1 ? "★★" : NULL);
        }
      pp_set_draft_fill_ids (draft, NULL);

      assert_comes_back (draft, pp_list_export_csv);
      assert_comes_back (draft, pp_list_export_text);
    }
}

static PpCardSet *
create_set (gboolean every_tier)
{
  g_autoptr (PpSetDraft) draft =
      read_draft ("id,name,rarity,text\na,Sam,rare,Hi\nb,Sam,common,\nc,Eel,epic,\nd,Ant,rare,");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("picture", strlen ("picture"));

  draft->id = g_strdup ("pond");
  draft->every_tier = every_tier;
  ((PpCardRow *) draft->rows->pdata[0])->picture = pp_picture_new (bytes);

  return pp_card_set_new (draft);
}

static void
test_update_by_id (void)
{
  g_autoptr (PpCardSet) set = create_set (TRUE);
  g_autoptr (PpSetDraft) draft =
      read_draft ("id,name,rarity\na,Samuel,rare\nc,EEL,mythic\nd,Ant,rare\ny,Bee,rare");
  g_auto (PpSetUpdate) update = pp_set_update_plan (draft, set);

  assert_rows (draft, "Samuel=2#a(Hi) EEL=5#c Ant=2#d Bee=2#y");
  g_assert_cmpstr (draft->id, ==, "pond");
  g_assert_false (draft->every_tier);
  g_assert_nonnull (((PpCardRow *) draft->rows->pdata[0])->picture);
  g_assert_cmpuint (update.added->len, ==, 1);
  g_assert_cmpuint (update.changed->len, ==, 3);
  g_assert_cmpuint (update.removed->len, ==, 1);
  g_assert_cmpstr (update.removed->pdata[0], ==, "Sam");
}

static void
test_update_by_name (void)
{
  for (int every_tier = FALSE; every_tier <= TRUE; every_tier++)
    {
      g_autoptr (PpCardSet) set = create_set (every_tier);
      g_autoptr (PpSetDraft) draft = read_draft ("Eel\nSam\nBee\nSam");
      g_auto (PpSetUpdate) update = pp_set_update_plan (draft, set);

      assert_rows (draft, "Eel=3#c Sam=2#a(Hi) Bee=0 Sam=0#b");
      g_assert_cmpint (draft->every_tier, ==, every_tier);
      g_assert_cmpuint (update.n_unchanged, ==, 3);
    }
}

static void
check_sample (JsonObject *all, const char *name, JsonNode *node, gpointer folder)
{
  JsonObject *expected = json_node_get_object (node);
  JsonObject *counts = json_object_get_object_member (expected, "source_rarities");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = pp_formats_load_file (file, NULL);
  g_autoptr (PpList) list = read_bytes (bytes);
  g_autoptr (PpSetDraft) draft = to_draft (list);
  GPtrArray *spellings = list->spellings;
  const PpCardRow *first = draft->rows->pdata[0];
  const PpCardRow *last = draft->rows->pdata[draft->rows->len - 1];

  g_assert_cmpint (draft->rows->len, ==, json_object_get_int_member (expected, "cards"));
  g_assert_cmpstr (first->name, ==, json_object_get_string_member (expected, "first"));
  g_assert_cmpstr (last->name, ==, json_object_get_string_member (expected, "last"));
  g_assert_cmpuint (spellings->len, ==, json_object_get_size (counts));
  for (guint i = 0; i < spellings->len; i++)
    {
      const PpSpelling *spelling = spellings->pdata[i];

      g_assert_cmpint (spelling->count, ==, json_object_get_int_member (counts, spelling->word));
    }
}

static void
test_samples (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "../../shared/samples/lists", NULL);
  g_autofree char *path = g_build_filename (folder, "expected.json", NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_test_skip ("There are no sample lists in ../shared/samples");
      return;
    }

  g_assert_true (json_parser_load_from_file (parser, path, NULL));
  json_object_foreach_member (json_node_get_object (json_parser_get_root (parser)), check_sample,
                              folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lists/layouts", test_layouts);
  g_test_add_func ("/lists/choices", test_choices);
  g_test_add_func ("/lists/long-cells", test_long_cells);
  g_test_add_func ("/lists/exports", test_exports);
  g_test_add_func ("/lists/update/by-id", test_update_by_id);
  g_test_add_func ("/lists/update/by-name", test_update_by_name);
  g_test_add_func ("/lists/samples", test_samples);

  return g_test_run ();
}
