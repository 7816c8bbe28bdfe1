/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "book-fixture.h"
#include "core/cards/pp-card-field.h"
#include "core/party/pp-party-sets.h"
#include "import-fixture.h"
#include "ui/studio/design/pp-design-dialog.h"
#include "ui/studio/editor/pp-set-editor.h"
#include "ui/studio/import/pp-import-dialog.h"

static void
retype (const char *entry, const char *text)
{
  driver_click (entry);
  driver_keys ("ctrl+a");
  driver_type (text);
}

static PpCardSet *
save_in_editor (void)
{
  driver_keys ("ctrl+s");
  driver_wait_until (driver_find_type (PP_TYPE_SET_EDITOR) == NULL);

  return pp_party_get_active_set (pp_current_party ());
}

static void
assert_fields (PpCardSet *set, guint index, const char *expected)
{
  g_autofree char *fields = pp_card_describe_fields (pp_card_set_get_card (set, index), ", ");

  g_assert_cmpstr (fields, ==, expected);
}

static void
test_from_list_to_book (void)
{
  PpCardSet *set;

  import_fixture_paste (import_fixture_stats);
  driver_expect ("Bronze · Silver · Gold · Prism");
  driver_click ("Mass (kg)");
  driver_click ("Home");
  driver_click ("Use “Qty” as copies");
  driver_click ("Add pictures or edit");
  driver_expect ("Rarity of Otter: Silver");
  retype ("Mass (kg) of Newt", "tiny");
  driver_expect ("Mass takes a number, and “tiny” is not one");
  retype ("Mass (kg) of Newt", "0,3");
  driver_expect_gone ("Mass takes a number*");

  driver_click ("Customise");
  driver_click ("Add a field");
  driver_type ("home");
  driver_expect ("There is already a field called “home”");
  driver_click ("Remove Field 3");
  driver_click ("Move Home up");
  driver_click ("Done");
  driver_wait_until (driver_find_type (PP_TYPE_DESIGN_DIALOG) == NULL);
  set = save_in_editor ();
  assert_fields (set, 0, "Home: Pond, Mass: 0,3 kg");
  g_assert_cmpuint (pp_card_set_get_card (set, 0)->row->copies, ==, 4);

  fixture_give_finish (set, 2, PP_FINISH_PLAIN, 1);
  fixture_give_finish (set, 3, PP_FINISH_PLAIN, 1);
  fixture_show_book (set);
  driver_click ("Order: By rarity");
  driver_expect ("By Mass");
  driver_keys ("End Return");
  driver_expect ("Order: By Mass");
  driver_click ("Search cards");
  driver_keys ("Return Return");
  driver_expect ("Home: River · Mass: 12 kg");
}

static void
test_paste_lines_up (void)
{
  PpCardSet *set;

  import_fixture_paste (import_fixture_stats);
  driver_click ("Speed");
  driver_click ("Home");
  driver_click ("Name the tiers after these words");
  driver_click ("Add pictures or edit");
  driver_expect ("Rarity of Otter: Uncommon");

  gdk_clipboard_set_text (gtk_widget_get_clipboard (driver_window ()),
                          "Name\tRarity\tLegs\thome\nCrab\trare\t10\tShore\n");
  gtk_widget_activate_action (driver_expect_type (PP_TYPE_SET_EDITOR), "editor.paste", NULL);
  driver_click ("Legs");
  driver_click ("home");
  driver_click ("Add cards");
  driver_wait_until (driver_find_type (PP_TYPE_IMPORT_DIALOG) == NULL);
  set = save_in_editor ();
  assert_fields (set, 0, "Speed: 3 km/h, Home: Pond");
  assert_fields (set, 6, "Home: Shore, Legs: 10");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/card-fields/from-list-to-book", test_from_list_to_book);
  driver_add ("/card-fields/paste-lines-up", test_paste_lines_up);

  return driver_run ();
}
