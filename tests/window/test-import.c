/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-game.h"
#include "core/party/pp-party-sets.h"
#include "import-fixture.h"
#include "io/share/pp-packset.h"
#include "studio-fixture.h"
#include "ui/common/session/pp-shell.h"
#include "ui/studio/editor/pp-set-editor.h"
#include "ui/studio/import/pp-import-dialog.h"
#include "zips.h"
#include <json-glib/json-glib.h>

static PpCardSet *
find_set (const char *name)
{
  return pp_party_find_set_by_name (pp_current_party (), name, NULL);
}

static void
save (void)
{
  driver_click ("Save set");
  driver_wait_until (driver_find_type (PP_TYPE_IMPORT_DIALOG) == NULL);
}

static void
choose (const char *row_title, const char *choice)
{
  GtkWidget *row = gtk_widget_get_ancestor (driver_expect (row_title), ADW_TYPE_COMBO_ROW);
  GListModel *model = adw_combo_row_get_model (ADW_COMBO_ROW (row));
  guint position = gtk_string_list_find (GTK_STRING_LIST (model), choice);

  g_assert_cmpuint (position, <, g_list_model_get_n_items (model));
  driver_click_widget (row);
  driver_expect_type (GTK_TYPE_POPOVER);
  driver_wait_frame ();
  driver_keys ("Home");
  if (position > 0)
    driver_xdotool ("key --repeat %u Down", position);
  driver_keys ("Return");
  driver_wait_until (driver_find_type (GTK_TYPE_POPOVER) == NULL);
}

static void
test_paste (void)
{
  PpCardSet *set;

  import_fixture_paste (import_fixture_cells);
  driver_expect ("8 cards");
  driver_expect ("2 cards · not known, so Common");
  choose ("Glimmer", "Legendary");
  driver_expect_gone ("*not known, so*");
  choose ("Line of text", "Habitat");
  g_assert_cmpint (pp_card_set_get_kind (pp_party_get_active_set (pp_current_party ())), ==,
                   PP_SET_BUILT_IN);
  save ();

  driver_restart ();
  set = pp_party_get_active_set (pp_current_party ());
  g_assert_cmpuint (pp_card_set_count (set), ==, 8);
  g_assert_cmpstr (pp_card_set_get_card (set, 7)->name, ==, "Kingfisher");
  g_assert_cmpstr (pp_card_set_get_card (set, 7)->text, ==, "River");
  g_assert_cmpint (pp_card_set_get_card (set, 7)->rarity, ==, PP_RARITY_LEGENDARY);
}

/* A label that is narrower than its own ellipsis would end the test with a warning. */
static void
test_short_values (void)
{
  driver_resize (360, 640);
  import_fixture_paste (
      "Name\tRarity\tText\nWren\tI\t-1\nRobin\tI\t\nRook\tI\t\nSwift\tI\t\nTern\tI\t");
  driver_scroll_to (driver_expect ("Line of text"));
  driver_expect ("-1");
}

static void
test_update (void)
{
  g_autofree char *id = NULL;

  import_fixture_open ("Birds.txt", "Wren\nRobin\nRook\nSwift\nTern\n");
  save ();
  id = g_strdup (pp_card_set_get_id (find_set ("Birds")));

  import_fixture_open ("Birds.txt", "Wren\nRobin\nRook\nSwift\nHeron\nJay\n");
  driver_expect ("2 added: Heron, Jay");
  driver_expect ("1 would go: Tern");
  driver_click ("Keep both");
  driver_expect ("It will be saved as “Birds 2”");
  save ();
  g_assert_cmpuint (pp_card_set_count (find_set ("Birds")), ==, 5);
  g_assert_cmpuint (pp_card_set_count (find_set ("Birds 2")), ==, 6);

  import_fixture_open ("Birds.txt", "Wren\nRobin\nRook\nSwift\nHeron\nJay\nKite\n");
  driver_expect ("Saving updates “Birds”");
  save ();
  g_assert_cmpstr (pp_card_set_get_id (find_set ("Birds")), ==, id);
  g_assert_cmpuint (pp_card_set_count (find_set ("Birds")), ==, 7);
}

static void
test_corrected (void)
{
  const PpCard *card;

  import_fixture_open (
      "Birds.csv",
      "Name,Mass (g),Ring\nWren,9,A\nRobin,81,B\nRook,310,C\nJay,170,D\nTurnstoen,120,E");
  driver_click ("Mass (g)");
  save ();

  import_fixture_open (
      "Birds.csv",
      "Name,Mass (g),Ring\nWren,9,A\nRobin,18,B\nRook,310,C\nJay,170,D\nTurnstone,120,E");
  driver_expect ("2 changed: Robin, Turnstone");
  save ();
  card = pp_card_set_get_card (find_set ("Birds"), 1);
  g_assert_cmpstr (card->row->fields[0], ==, "18");
  g_assert_cmpuint (pp_card_set_get_design (card->set)->n_fields, ==, 1);
}

static void
test_family (void)
{
  driver_resize (360, 640);
  import_fixture_paste ("Mum\nDad\nGran\nBaby\n");
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Save set")));
  driver_click ("Everyone in every tier");
  driver_expect ("24 cards");
  driver_click ("Add pictures or edit");
  driver_expect_type (PP_TYPE_SET_EDITOR);
}

static void
test_refused (void)
{
  guint n_sets = pp_current_party ()->sets->len;

  import_fixture_open ("Broken.json", "[{\"name\": \"Wren\"}, {\"name\": ");
  driver_expect ("This Cannot Be Imported");
  driver_expect ("*JSON*");
  driver_expect ("Encoding");
  driver_keys ("Escape");
  driver_expect_gone ("Encoding");

  driver_keys ("ctrl+4");
  driver_type ("https://example.invalid/cards.csv\n");
  driver_expect ("Web addresses are never fetched*");
  g_assert_null (driver_find ("Encoding"));
  g_assert_cmpuint (pp_current_party ()->sets->len, ==, n_sets);
}

static void
test_encoding (void)
{
  import_fixture_open ("Cats.txt", "\xca\xee\xf2\nTom\nTib\nTig\nTam\n");
  driver_expect ("5 cards");
  choose ("Encoding", "Windows-1251");
  driver_expect ("Кот");
}

static void
test_question (void)
{
  import_fixture_open ("Beasts.csv", import_fixture_pairs);
  driver_expect ("What is line 1?");
  driver_expect ("6 cards");
  driver_click ("Headings");
  driver_expect ("5 cards");
  save ();
  g_assert_cmpstr (pp_card_set_get_card (find_set ("Beasts"), 0)->text, ==, "Under the hill");
}

static void
test_sheets (void)
{
  import_fixture_open ("Ponds.json", import_fixture_two_lists);
  driver_expect ("11 cards");
  choose ("Sheet or list", "south");
  driver_expect ("6 cards");
  choose ("Sheet or list", "All with the same columns");
  driver_expect ("11 cards");
}

static void
check_sample (JsonObject *all, const char *name, JsonNode *node, gpointer data)
{
  JsonObject *expected = json_node_get_object (node);
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "io", "lists", name, NULL));
  g_autofree char *sign =
      json_object_has_member (expected, "names")
          ? g_strdup_printf ("%u cards", json_array_get_length (
                                             json_object_get_array_member (expected, "names")))
          : g_strdup_printf ("*%s*", json_object_get_string_member (expected, "refusal"));

  g_application_open (g_application_get_default (), &file, 1, "");
  driver_expect (sign);
  adw_dialog_force_close (ADW_DIALOG (driver_find_type (PP_TYPE_IMPORT_DIALOG)));
  driver_wait_until (driver_find_type (PP_TYPE_IMPORT_DIALOG) == NULL);
}

static void
test_samples (void)
{
  g_autoptr (JsonParser) parser = json_parser_new ();

  g_assert_true (json_parser_load_from_file (
      parser, g_test_get_filename (G_TEST_DIST, "io", "lists", "expected.json", NULL), NULL));
  json_object_foreach_member (json_node_get_object (json_parser_get_root (parser)), check_sample,
                              NULL);
}

static void
test_many_spellings (void)
{
  g_autoptr (GString) list = g_string_new ("name,rarity\n");

  for (guint i = 0; i < 3000; i++)
    g_string_append_printf (list, "Card %u,odd%uword\n", i, i);

  import_fixture_open ("Odd.csv", list->str);
  driver_click ("Next rarities");
  driver_expect ("2 of 250");
  driver_click ("Find a rarity");
  driver_type ("odd2999");
  driver_expect ("1 of 1");
  choose ("odd2999word", "Mythic");
  driver_expect ("Mythic 1");
}

static PpPicture *
create_picture (void)
{
  g_autoptr (GBytes) pixel = g_bytes_new_static ("\x20\x80\xc0", 3);
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (1, 1, GDK_MEMORY_R8G8B8, pixel, 3);
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (texture);

  return pp_picture_new (png);
}

static void
test_packset (void)
{
  g_autoptr (GFile) file = import_fixture_write ("shared.packset", "");
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("gift", "A Gift");
  g_autoptr (PpPicture) picture = create_picture ();
  g_autoptr (GBytes) zip = NULL;
  g_autoptr (GBytes) previewed = NULL;
  g_autoptr (GBytes) kept = NULL;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    pp_set_draft_add (draft, pp_rarity_get_id (tier), pp_rarity_get_label (tier), tier);
  pp_picture_set (&((PpCardRow *) draft->rows->pdata[0])->picture, picture);
  zip = packset_pack (draft, TRUE);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (zip, NULL),
                                      (gssize) g_bytes_get_size (zip), NULL));

  /* It waits for the round to end. */
  pp_window_show_page (pp_shell_get_window (), pp_games_get (0)->id);
  g_application_open (g_application_get_default (), &file, 1, "");
  driver_expect ("The import opens when you are done here");
  driver_wait_frame ();
  g_assert_null (driver_find_type (PP_TYPE_IMPORT_DIALOG));
  driver_click ("Quit");

  driver_expect ("6 cards, 1 picture");
  g_assert_null (driver_find ("Columns"));
  previewed = studio_draw_wrapper (NULL);
  save ();
  kept = studio_draw_wrapper (find_set ("A Gift"));
  g_assert_true (g_bytes_equal (kept, previewed));
  g_assert_cmpuint (pp_card_set_count (find_set ("A Gift")), ==, 6);
  g_assert_nonnull (pp_card_set_get_card (find_set ("A Gift"), 0)->picture);
}

/* The drag starts in the window's own page, which stands in for another program. */
static void
test_drop (void)
{
  g_autoptr (GFile) file = import_fixture_write ("Dropped.tsv", import_fixture_cells);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file, NULL });
  GtkWidget *handle = driver_expect_type (ADW_TYPE_NAVIGATION_VIEW);

  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content,
                                                   "propagation-phase", GTK_PHASE_CAPTURE, NULL));
  driver_xdotool ("mousemove 10 300 mousedown 1");
  for (guint x = 30; driver_find ("Drop to make a set") == NULL; x += 10)
    {
      g_assert_cmpuint (x, <, 1200);
      driver_xdotool ("mousemove %u 300", x);
      driver_pause (30);
    }
  driver_xdotool ("mousemove 640 320 sleep 0.2 mouseup 1");
  driver_expect ("Dropped.tsv");
  driver_expect ("8 cards");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/import/paste", test_paste);
  driver_add ("/import/short-values", test_short_values);
  driver_add ("/import/update", test_update);
  driver_add ("/import/corrected", test_corrected);
  driver_add ("/import/family", test_family);
  driver_add ("/import/refused", test_refused);
  driver_add ("/import/encoding", test_encoding);
  driver_add ("/import/question", test_question);
  driver_add ("/import/sheets", test_sheets);
  driver_add ("/import/samples", test_samples);
  driver_add ("/import/many-spellings", test_many_spellings);
  driver_add ("/import/packset", test_packset);
  driver_add ("/import/drop", test_drop);

  return driver_run ();
}
