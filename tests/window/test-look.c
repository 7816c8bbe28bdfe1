/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-sets.h"
#include "file-chooser.h"
#include "photo-fixture.h"
#include "studio-fixture.h"

static PpCardRow *
get_row (PpSetDraft *draft, guint index)
{
  return draft->rows->pdata[index];
}

static void
test_whole_cards (void)
{
  PpSetDraft *draft = photo_fixture_edit (NULL);

  photo_fixture_write_card ("Ash.jpg", 0);
  photo_fixture_write_card ("Ivy.jpg", 1);
  photo_fixture_add_folder ();
  driver_expect ("2 pictures are shaped like cards");
  driver_keys ("Escape");
  driver_expect_gone ("*shaped like cards");
  g_assert_nonnull (get_row (draft, 0)->picture);
  g_assert_false (get_row (draft, 0)->is_whole_card);

  photo_fixture_write ("Robin.jpg", 2);
  photo_fixture_add_folder ();
  driver_expect ("2 pictures are shaped like cards");
  driver_click ("Whole card");
  driver_wait_until (get_row (draft, 1)->is_whole_card);
  g_assert_false (get_row (draft, 2)->is_whole_card);

  driver_click ("Picture of Ivy");
  driver_click ("Crop…");
  driver_click ("In a frame");
  driver_click ("Fit the whole picture");
  driver_click ("Crop");
  driver_wait_until (!get_row (draft, 1)->is_whole_card);
}

static void
edit_tiers (void)
{
  driver_click ("Tiers");
  driver_click ("Common · 1 card");
  driver_type ("<b>Gold");
  driver_expect ("Ash, <b>Gold");
  driver_click ("Rare · 1 card");
  driver_expect ("Robin, Rare");
  driver_type ("<B>gold");
  driver_expect ("Another tier has this name");
  driver_click ("Reset Common");
  driver_expect_gone ("Another tier has this name");

  driver_click ("Colour of Rare");
  driver_click ("Colour code");
  driver_keys ("ctrl+a");
  driver_type ("00000");
  driver_keys ("Return");
  driver_expect ("Type a code such as*");
  driver_keys ("0 Return");
  driver_expect_gone ("Colour code");
  driver_expect ("Robin, <B>gold");
  driver_click ("Show the tier’s name on cards");
}

static void
edit_look (PpSetDesign *design)
{
  g_autofree char *path = photo_fixture_locate ("back.jpg");

  driver_click ("Look");
  driver_click ("Waves");
  driver_click ("Colour of the pattern");
  driver_click ("Red");
  driver_click ("Title");
  driver_type (" Class 4B ");
  driver_wait_until (g_strcmp0 (design->covers[PP_COVER_BACK].title, "Class 4B") == 0);

  g_assert_true (g_file_set_contents (path, "no picture", -1, NULL));
  driver_click ("Picture…");
  file_chooser_choose ("Card back", path);
  driver_expect ("Crop picture");
  driver_expect_gone ("Drag the frame*");
  driver_keys ("Return Escape");
  driver_expect_gone ("Crop picture");
  g_assert_null (design->covers[PP_COVER_BACK].picture);
}

static void
test_design (void)
{
  PpSetDraft *draft = photo_fixture_edit (NULL);
  const PpSetDesign *design = &draft->design;

  driver_click ("Customise");
  driver_expect ("*, face down");
  edit_tiers ();
  edit_look (&draft->design);
  driver_click ("Done");
  driver_expect ("Rarity of Robin: <B>gold");

  g_assert_null (design->tiers[PP_RARITY_COMMON].name);
  g_assert_cmpstr (design->tiers[PP_RARITY_RARE].name, ==, "<B>gold");
  g_assert_cmphex (design->tiers[PP_RARITY_RARE].color, ==, 0x000001);
  g_assert_true (design->hides_tier);
  g_assert_cmpint (design->covers[PP_COVER_BACK].pattern, ==, PP_PATTERN_WAVES);
  g_assert_cmphex (design->covers[PP_COVER_BACK].color, ==, 0xc02838);
}

static void
test_wrapper_as_previewed (void)
{
  g_autoptr (GBytes) previewed = NULL;
  g_autoptr (GBytes) kept = NULL;

  photo_fixture_edit (NULL);
  driver_click ("Customise*");
  driver_expect ("Done");
  previewed = studio_draw_wrapper (NULL);
  driver_click ("Done");
  driver_expect_gone ("Done");
  gtk_editable_set_text (GTK_EDITABLE (driver_find_part (NULL, "name")), "Class 5");
  driver_click ("Save set");
  driver_expect ("Saved Class 5");
  kept = studio_draw_wrapper (pp_party_get_active_set (pp_current_party ()));
  g_assert_true (g_bytes_equal (kept, previewed));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/look/whole-cards", test_whole_cards);
  driver_add ("/look/design", test_design);
  driver_add ("/look/wrapper-as-previewed", test_wrapper_as_previewed);

  return driver_run ();
}
