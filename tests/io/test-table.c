/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/pp-error.h"
#include "io/lists/pp-list.h"
#include "io/pp-zip.h"
#include "zips.h"
#include "io/lists/formats/pp-decode.h"

static PpList *
read_bytes (GBytes *taken, const char *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = taken;

  return pp_list_read (bytes, (PpListSource){ .encoding = encoding }, error);
}

static GBytes *
wrap (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

/* @expected has “~” between cells and “/” after each row. */
static PpList *
check (GBytes *taken, const char *encoding, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  PpList *list = read_bytes (taken, encoding, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < list->table->rows->len; i++)
    {
      g_autofree char *row = g_strjoinv ("~", pp_table_get_row (list->table, i)->cells);

      g_string_append_printf (found, "%s/", row);
    }
  if (!g_str_equal (found->str, expected))
    g_test_fail_printf ("“%s”, not “%s”", found->str, expected);

  return list;
}

static void
check_refused (GBytes *taken, int code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpList) list = read_bytes (taken, NULL, &error);

  g_assert_null (list);
  g_assert_error (error, PP_ERROR, code);
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", error->message, cause);
}

static void
test_text (void)
{
  static const char *const cases[][2] = {
    { "a,b\r\nc,d\re,f\n,\n\n", "a~b/c~d/e~f/" },
    { "Owl;1,5;2,5\nFox;2,5;3,5", "Owl~1,5~2,5/Fox~2,5~3,5/" },
    { "My cards\nname\tnote\nOwl\ta, b; c|d", "My cards/name~note/Owl~a, b; c|d/" },
    { "sep=:\nOwl:a,b", "Owl~a,b/" },
    { "\"Owl; \"\"Al\"\"\",\"x\ny\"\n\"Big\" Fox,12\" tall",
      "Owl; \"Al\"~x\ny/\"Big\" Fox~12\" tall/" },
    { "\"Owl,rare\nFox,epic\n\"Elk\",rare", "\"Owl~rare/Fox~epic/Elk~rare/" },
    { "Smith, Jo\nLee, Al\n10,000 Bees", "Smith, Jo/Lee, Al/10,000 Bees/" },
    { "Owl, rare\nFox, epic", "Owl~rare/Fox~epic/" },
    { "Owl\nUp|Down\nFox\n[Hidden]\nElk", "Owl/Up|Down/Fox/[Hidden]/Elk/" },
    { "A,b|rare\n\"\"\"C\"\"|\"|epic\n1. D|e|common", "A,b~rare/\"C\"|~epic/1. D|e~common/" },
    { "Owl|rare\nFox, Sly\nElk", "Owl~rare/Fox, Sly/Elk/" },
    { "[\"Owl\"]|rare\n{}|epic", "[\"Owl\"]~rare/{}~epic/" },
    { "```json\n[\"Owl\"]\n```\n", "name/Owl/" },
    { "\"Owl\nAl\"|rare\nFox|epic", "Owl\nAl~rare/Fox~epic/" },
    { "1|Owl|rare\n2|Fox|epic", "1~Owl~rare/2~Fox~epic/" },
    { "| a | b |\n|---|---|\n| c | d |", "~a~b/~c~d/" },
    { "'=1,rare\n''+2,rare\n'Tis,rare", "=1~rare/'+2~rare/'Tis~rare/" },
    { "1. Owl\n2) Fox\n•\tElk", "Owl/Fox/Elk/" },
    { "PK Owl\n1. FC Fox\n101 Elks", "PK Owl/1. FC Fox/101 Elks/" },
    { "- Owl (rare)\n- Fox - epic\n- Elk (old)", "Owl~rare/Fox~epic/Elk (old)/" },
    { "[Settings]\n{\n\"name\": \"Wood\"}\n[Rare(2)]\n1 Owl, Wise (AB1) 20\n[Odd]\n4x Fox (ABC)",
      "Name~Rarity/Owl, Wise~Rare/Fox~Odd/" },
    { "[CustomCards]\n[{\"name\":\"Owl\",\"rarity\":\"epic\"}]\n[Main]\nOwl",
      "Name~Rarity/Owl~epic/" },
    { "Wood\nRare:\n- Owl\n## Epic\nFox", "Name~Rarity/Owl~Rare/Fox~Epic/" },
    { "[{\"name\":\"Owl\",\"images\":{\"small\":\"o.png\"}},{\"n\":2,\"name\":\"'=F\",\"t\":[1,"
      "\"b\"]}]",
      "name~images.small~n~t/Owl~o.png/'=F~~2~1, b/" },
    { "{\"tags\":[\"a\",\"b\"],\"data\":{\"cards\":[\"Owl\"]}}", "name/Owl/" },
    { "{\"name\":\"Owl\"}\n\n{\"name\":\"Fox\"}\n", "name/Owl/Fox/" },
    { "{\"name\":\"Owl\"},\n{\n\"name\":\"Fox\"}{\"name\":\"Elk\"},", "name/Owl/Fox/Elk/" },
    { "[{\"name\":\"Owl,]\",},\n]", "name/Owl,]/" },
    { "// It's [a list\n[\"a//b\", /* \"no\", */ \"/*Fox*/\", // last\n]", "name/a//b//*Fox*//" },
    { "[{name: 'Owl \"Al\"', 'a': 'it\\'s', b: True, c: None, d: -1.5e1}]",
      "name~a~b~c~d/Owl \"Al\"~it's~true~~-15/" },
    { "\"a|b\"|rare\n\"c|d\"|epic", "a|b~rare/c|d~epic/" },
    { "\033[1;32mOwl\033[0m,\033[35m\033[Krare\033[m\nFox[0m,epic", "Owl~rare/Fox[0m~epic/" },
    { "[\"\\u001b[32mOwl\\u001b[0m\"]", "name/Owl/" },
    { "```a|rare\n```b|epic", "```a~rare/```b~epic/" },
    { "[[\"Owl\",1],[\"Fox\",2.5]]", "Owl~1/Fox~2.5/" },
    { "{\"rare\":[\"Owl\"],\"epic\":[\"Fox\"]}", "name~Rarity/Owl~rare/Fox~epic/" },
    { "{\"a\":{\"name\":\"Owl\"},\"b\":{\"name\":\"Fox\"}}", "id~name/a~Owl/b~Fox/" },
  };
  g_autoptr (PpList) list = check (wrap ("\na,\"b\nc\"\n\nd,e"), NULL, "a~b\nc/d~e/");

  g_assert_cmpuint (pp_table_get_row (list->table, 0)->line, ==, 2);
  g_assert_cmpuint (pp_table_get_row (list->table, 1)->line, ==, 5);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    pp_list_free (check (wrap (cases[i][0]), NULL, cases[i][1]));
}

static GBytes *
encode (const char *text, const char *encoding)
{
  gsize size = 0;
  char *data = g_convert (text, -1, encoding, "UTF-8", NULL, &size, NULL);

  g_assert_nonnull (data);

  return g_bytes_new_take (data, size);
}

static void
test_encodings (void)
{
  static const char *const cases[][3] = {
    { "UTF-8", "\ufeffZoë\nÅsa", "Zoë/Åsa/" },
    { "UTF-16LE", "\ufeffZoë\r\nÅsa", "Zoë/Åsa/" },
    { "UTF-16BE", "Zoë\r\nÅsa", "Zoë/Åsa/" },
    { "Windows-1252", "Zoë’s cat\nÅsa and the hen", "Zoë’s cat/Åsa and the hen/" },
    { "Windows-1251", "Сова на ветке\nЛисица в норе\nБурый медведь",
      "Сова на ветке/Лисица в норе/Бурый медведь/" },
    { "CP932", "ふくろう\nキツネ\nたぬき\nうさぎ\nしか", "ふくろう/キツネ/たぬき/うさぎ/しか/" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PpList) list = check (encode (cases[i][1], cases[i][0]), NULL, cases[i][2]);

      g_assert_cmpstr (list->document->encoding, ==, cases[i][0]);
    }

  for (const char *const *name = pp_decode_list_encodings (); *name != NULL; name++)
    pp_list_free (check (encode ("Owl\nFox", g_str_has_prefix (*name, "UTF") ? *name : "ASCII"),
                         *name, "Owl/Fox/"));

  pp_list_free (check (encode ("Łoś", "Windows-1250"), "Windows-1250", "Łoś/"));
  pp_list_free (check (encode ("René\rZoé", "Macintosh"), "Macintosh", "René/Zoé/"));
}

static GBytes *
pack_parts (const char *const *parts)
{
  g_autoptr (GHashTable) entries = pp_zip_entries_new ();

  for (; *parts != NULL; parts += 2)
    g_hash_table_insert (entries, g_strdup (parts[0]), wrap (parts[1]));

  return zip_pack (entries);
}

static void
test_xlsx (void)
{
  const char *parts[] = {
    "xl/workbook.xml",
    "<w><sheet name='Cover' r:id='a'/><sheet name='Wood' r:id='b'/></w>",
    "xl/_rels/workbook.xml.rels",
    "<r><Relationship Id='a' Target='worksheets/2.xml'/><Relationship Id='b' "
    "Target='/xl/worksheets/1.xml'/></r>",
    "xl/sharedStrings.xml",
    "<s><si><t/></si><si><r><t>Owl &amp;</t></r><r><t> "
    "C_x006F_</t></r><rPh><t>no</t></rPh></si></s>",
    "xl/worksheets/2.xml",
    "<s><row><c><v>1</v></c></row></s>",
    "xl/worksheets/1.xml",
    ("<s><row r='3'><c r='A3' t='s'><v>1</v></c><c r='C3'><f>1+1</f><v>2.0</v></c><c "
     "r='XFD3'/></row>"
     "<x:row><x:c t='inlineStr'><x:is><x:t>007</x:t></x:is></x:c></x:row></s>"),
    NULL
  };
  g_autoptr (PpList) list = check (pack_parts (parts), NULL, "Owl & Co~~2/007/");

  g_assert_cmpuint (pp_table_get_row (list->table, 1)->line, ==, 4);
  g_assert_cmpuint (list->table->notices->len, ==, 2);
  g_assert_nonnull (strstr (list->table->notices->pdata[0], "Wood"));
}

static void
test_xlsx_dates (void)
{
  static const char *const cases[][4] = {
    { "", "14", "45360", "2024-03-09/" },
    { "date1904='1'", "14", "43898", "2024-03-09/" },
    { "date1904='false'", "22", "45360.604166666664", "2024-03-09 14:30/" },
    { "", "14", "59", "1900-02-28/" },
    { "", "21", "0.5000115740740741", "12:00:01/" },
    { "", "164", "45360.9", "2024-03-09/" },
    { "", "165", "45360", "45360/" },
    { "", "2", "45360", "45360/" },
    { "", "14", "-1", "-1/" },
    { "", "14", "1e300", "1e+300/" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *book =
          g_strdup_printf ("<w><workbookPr %s/><sheet name='A' id='a'/></w>", cases[i][0]);
      g_autofree char *styles =
          g_strdup_printf ("<s><numFmt numFmtId='164' formatCode='[$-40C]d\\ mmmm\\ yyyy;@'/>"
                           "<numFmt numFmtId='165' formatCode='[Red]0 \"days\"\\h'/>"
                           "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
                           "<cellXfs><xf/><xf numFmtId='%s'/></cellXfs></s>",
                           cases[i][1]);
      g_autofree char *sheet = g_strdup_printf ("<row><c s='1'><v>%s</v></c></row>", cases[i][2]);
      const char *parts[] = { "xl/workbook.xml",
                              book,
                              "xl/styles.xml",
                              styles,
                              "xl/sheet.xml",
                              sheet,
                              "xl/_rels/workbook.xml.rels",
                              "<Relationship Id='a' Target='sheet.xml'/>",
                              NULL };

      pp_list_free (check (pack_parts (parts), NULL, cases[i][3]));
    }
}

static GBytes *
make_ods (const char *rows)
{
  g_autofree char *xml =
      g_strdup_printf ("<o:spreadsheet><t:table>%s</t:table></o:spreadsheet>", rows);

  return pack_parts ((const char *[]){ "content.xml", xml, NULL });
}

static void
test_ods (void)
{
  pp_list_free (check (
      make_ods ("<table-row number-rows-repeated='2'><table-cell><annotation><p>no</p></annotation>"
                "<p>Owl<s/><span>Al</span></p></table-cell><covered-table-cell/>"
                "<table-cell number-columns-repeated='2'><p>x</p></table-cell>"
                "<table-cell number-columns-repeated='2000000000'/></table-row>"
                "<table-row number-rows-repeated='2000000000'><table-cell/></table-row>"),
      NULL, "Owl Al~~x~x/Owl Al~~x~x/"));
  check_refused (make_ods ("<table-row number-rows-repeated='2000000000'>"
                           "<table-cell><p>x</p></table-cell></table-row>"),
                 PP_ERROR_LIMIT, "cards");
  check_refused (make_ods ("<table-row><table-cell number-columns-repeated='2000000000'>"
                           "<p>x</p></table-cell></table-row>"),
                 PP_ERROR_LIMIT, "columns");
  check_refused (make_ods ("<table-row>"), PP_ERROR_INVALID, "damaged");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { " \n,,\n", "empty" },
    { "%PDF-1.7", "PDF" },
    { "\x89PNG\r\n", "picture" },
    { "\xd0\xcf\x11\xe0", ".xls" },
    { "\1\2\3\4\5", "not a list" },
    { "<html>", "web page" },
    { "- name: Owl\n  rarity: rare\n", "YAML" },
    { "---\n# Wood\ncards:\n  - name: Owl\n    rarity: rare\n", "YAML" },
    { "PK\3\4", "damaged" },
    { "[{\"name\":", "JSON" },
    { "// cards\n[\"Owl\",\n\"Fox\" \"Elk\"]", "line 3" },
    { "[\"Owl\"] and more", "JSON" },
    { "[\"Owl\",,\"Fox\"]", "JSON" },
    { "{\"name\":\"Owl\"}\n{\"name\":\"Fox\"", "JSON" },
    { "{\"a\":1}", "no list" },
  };
  g_autofree char *commas = g_strnfill (1000000, ',');

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check_refused (wrap (cases[i][0]), PP_ERROR_INVALID, cases[i][1]);

  commas[999999] = 'x';
  check_refused (wrap (commas), PP_ERROR_LIMIT, "columns");
  check_refused (g_bytes_new_take (g_malloc0 (PP_TABLE_MAX_SIZE + 1), PP_TABLE_MAX_SIZE + 1),
                 PP_ERROR_LIMIT, "larger");
  check_refused (pack_parts ((const char *[]){ "word/document.xml", "<d/>", NULL }),
                 PP_ERROR_INVALID, "document");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/table/text", test_text);
  g_test_add_func ("/table/encodings", test_encodings);
  g_test_add_func ("/table/xlsx", test_xlsx);
  g_test_add_func ("/table/xlsx-dates", test_xlsx_dates);
  g_test_add_func ("/table/ods", test_ods);
  g_test_add_func ("/table/refusals", test_refusals);

  return g_test_run ();
}
