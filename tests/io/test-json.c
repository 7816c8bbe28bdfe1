/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-error.h"
#include "io/pp-json-writer.h"
#include "io/pp-json.h"
#include "save-fixture.h"

static JsonNode *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pp_json_parse (bytes, 8 << 20, error);
}

static void
assert_refused (const char *text, PpError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, &error));
  g_assert_error (error, PP_ERROR, (int) code);
}

static void
test_bad_text (void)
{
  const char *const texts[] = {
    "",      " \n",        "\xef\xbb\xbf",    "{",     "{\"a\": [1,", "{\"a\": \"b",
    "[\"\\", "[\"\xff\"]", "[\"a\\u0000b\"]", "['a']", "[\"a\\0b\"]", "[/* */]",
    "{} {}", "{}x",        "hello",           "]],[",  "[\"\\x\"]",   "/**/",
    ";"
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_test_message ("Text %u", i);
      assert_refused (texts[i], PP_ERROR_INVALID);
    }
}

static char *
nest (guint depth)
{
  g_autofree char *in = g_strnfill (depth, '[');
  g_autofree char *out = g_strnfill (depth, ']');

  return g_strconcat (in, out, NULL);
}

static void
test_limits (void)
{
  g_autofree char *deepest = nest (PP_JSON_MAX_DEPTH);
  g_autofree char *too_deep = nest (PP_JSON_MAX_DEPTH + 1);
  g_autofree char *too_many = g_strnfill (PP_JSON_MAX_VALUES + 1, ',');
  g_autofree char *too_long = g_strnfill ((8 << 20) + 1, ' ');
  g_autoptr (JsonNode) root = parse (deepest, NULL);

  g_assert_nonnull (root);
  assert_refused (too_deep, PP_ERROR_LIMIT);
  assert_refused (too_many, PP_ERROR_LIMIT);
  assert_refused (too_long, PP_ERROR_LIMIT);
}

/* The limits are counted without a grammar, so a stray quote hides what follows it from them. */
static void
test_nothing_hides_from_limits (void)
{
  static const char *const covers[] = { "[/* \" */", "['\"',", "[// \"\n" };
  g_autofree char *too_deep = nest (PP_JSON_MAX_DEPTH + 1);

  for (guint i = 0; i < G_N_ELEMENTS (covers); i++)
    {
      g_autofree char *text = g_strconcat (covers[i], too_deep, "]", NULL);

      assert_refused (text, PP_ERROR_INVALID);
    }
}

static void
test_integers (void)
{
  g_autoptr (JsonNode) document =
      parse ("\xef\xbb\xbf[9223372036854775807, 9223372036854775808, 18446744073709551617, "
             "-9223372036854775809, \"1\", 1.5, true, null, {}]",
             NULL);

  g_assert_nonnull (document);
  for (guint i = 0; i < 9; i++)
    {
      g_autoptr (GError) error = NULL;
      PpJson root = pp_json_root (document, &error);
      PpJson item = pp_json_item (&root, i);

      g_assert_cmpint (pp_json_int (&item, NULL, G_MININT64, G_MAXINT64), ==,
                       i == 0 ? G_MAXINT64 : G_MININT64);
      g_assert_cmpint (pp_json_ok (&root), ==, i == 0);
    }
}

static void
test_first_fault_is_named (void)
{
  g_autoptr (JsonNode) document = parse ("{\"a\": [{}, {\"b\": 11, \"c\": 0.5}]}", NULL);
  g_autoptr (GError) error = NULL;
  PpJson root = pp_json_root (document, &error);
  PpJson list = pp_json_member (&root, "a");
  PpJson item = pp_json_item (&list, 1);

  g_assert_cmpint (pp_json_int_or (&item, "absent", 0, 10, 4), ==, 4);
  g_assert_cmpfloat (pp_json_double (&item, "c", 0, 1), ==, 0.5);
  g_assert_no_error (error);

  pp_json_int (&item, "b", 0, 10);
  g_assert_cmpstr (pp_json_string (&root, "a", 5), ==, "");
  g_assert_cmpstr (error->message, ==, "a[1].b: A whole number from 0 to 10 is needed");
}

static void
test_writer (void)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (1);

  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "a\"", "寿\\\n");
  pp_json_begin_list (&json, "b");
  pp_json_put_int (&json, NULL, G_MININT64);
  pp_json_put_double (&json, NULL, 0.55);
  pp_json_put_double (&json, NULL, 0.1 + 0.2);
  pp_json_put_string (&json, NULL, NULL);
  pp_json_end_list (&json);
  pp_json_end_object (&json);

  g_assert_cmpstr (json.text->str, ==,
                   "{\n  \"a\\\"\": \"寿\\\\\\u000a\",\n  \"b\": [-9223372036854775808, 0.55, "
                   "0.30000000000000004, null]\n}\n");
}

static void
test_bounds (void)
{
  static const PpJsonBound bounds[] = { { "a", 2 }, { NULL } };
  static const char *const cases[][2] = {
    { "{\"a\": [[1, 2, 3], \"4,5\"]}", NULL },
    { "{\"ab\": [1, 2, 3], \"a\": {\"x\": 1, \"y\": 2, \"z\": 3}}", NULL },
    { "[\"a\", [1, 2, 3]]", NULL },
    { "{\"b\": {\"a\" : [[1], 2, 3]}}", "a: The list is longer than the limit of 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) root = pp_json_parse_bounded (bytes, G_MAXSIZE, bounds, &error);

      g_assert_cmpstr (root == NULL ? error->message : NULL, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/json/bad-text", test_bad_text);
  g_test_add_func ("/json/limits", test_limits);
  g_test_add_func ("/json/nothing-hides-from-limits", test_nothing_hides_from_limits);
  g_test_add_func ("/json/integers", test_integers);
  g_test_add_func ("/json/first-fault-is-named", test_first_fault_is_named);
  g_test_add_func ("/json/writer", test_writer);
  g_test_add_func ("/json/bounds", test_bounds);

  return g_test_run ();
}
