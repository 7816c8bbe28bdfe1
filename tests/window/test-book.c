/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "book-fixture.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-booster.h"
#include "file-chooser.h"

#include "../play.h"
#include "steps.h"
#include "ui/collection/pp-card-dialog.h"
#include "ui/collection/pp-card-tile.h"
#include "ui/common/widgets/pp-card-cell.h"
#include "ui/common/widgets/pp-card-view.h"

static guint
count_listed (void)
{
  GtkWidget *grid = driver_find_type (GTK_TYPE_GRID_VIEW);

  return grid != NULL ? g_list_model_get_n_items (
                            G_LIST_MODEL (gtk_grid_view_get_model (GTK_GRID_VIEW (grid))))
                      : 0;
}

/* The grid has a cell for far more cards than are in sight. */
static void
assert_tiles_follow_sight (void)
{
  guint n_cells = 0;
  guint n_tiles = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (driver_expect_type (GTK_TYPE_GRID_VIEW));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *tile = gtk_widget_get_first_child (gtk_widget_get_first_child (child));

      g_assert_true (PP_IS_CARD_TILE (tile) || !gtk_widget_get_mapped (child));
      n_cells++;
      n_tiles += tile != NULL;
    }

  g_assert_cmpuint (n_tiles, <, n_cells / 2);
}

static void
test_search_and_filters (void)
{
  driver_keys ("ctrl+3");
  driver_expect ("No cards yet");
  driver_click ("Islands");
  driver_expect ("No islands yet");
  fixture_show_book (fixture_add_crowd (12, 4));
  driver_expect ("4 of 12 found");
  driver_wait_until (count_listed () == 12);
  g_assert_null (driver_find ("Mythic*"));

  driver_click ("Missing");
  driver_wait_until (count_listed () == 8);
  driver_click ("Rare, 4 of 6");
  driver_wait_until (count_listed () == 2);

  driver_type ("ZOE 5");
  driver_wait_until (count_listed () == 1);
  driver_expect ("Zoë 5");
  driver_type ("x");
  driver_click ("Clear search and filters");
  driver_wait_until (count_listed () == 12);

  driver_click ("Set: *");
  driver_click ("All sets");
  driver_expect ("4 cards · 4 unique");
  driver_wait_until (count_listed () == 4);
  driver_click ("Set: *");
  driver_click ("Crowd");
  driver_wait_until (count_listed () == 12);

  driver_resize (360, 640);
  driver_expect_gone ("Search cards");
  g_assert_cmpint (gtk_widget_get_height (driver_expect_type (GTK_TYPE_GRID_VIEW)), >, 320);
  driver_keys ("ctrl+f");
  driver_type ("11");
  driver_wait_until (count_listed () == 1);
  driver_keys ("Return Return");
  driver_expect ("Not owned yet");
}

static void
test_buy_with_pearls (void)
{
  PpCardSet *set = fixture_add_crowd (6, 1);
  const PpCard *card = pp_card_set_get_card (set, 1);

  fixture_give_pearls (set, (gint64) 2 * pp_pearl_price (PP_RARITY_RARE));
  fixture_show_book (set);
  driver_click ("Missing");
  driver_wait_until (count_listed () == 5);
  driver_click ("Zoë 1");
  driver_expect ("Zoë 1, Rare, missing");

  driver_click ("Buy for * pearls");
  step_wait_for_summary ();
  driver_expect ("Zoë 1, Rare, new, Owned ×1");
  driver_click ("Continue");
  driver_expect ("2 of 6 found");
  g_assert_cmpuint (count_listed (), ==, 4);

  driver_click ("All");
  driver_click ("Zoë 1");
  driver_click ("Buy for * pearls");
  step_wait_for_summary ();
  driver_click ("Continue");
  driver_click ("Zoë 1");
  driver_expect ("Owned ×2");
  driver_expect ("You have 0 pearls*");
  g_assert_cmpint (pp_player_count_owned (pp_current_player (), card), ==, 2);
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Buy for * pearls")));

  driver_keys ("space");
  driver_expect ("Zoë 1, Rare, face down");
  driver_keys ("Page_Down");
  driver_expect ("Zoë 2, Rare, missing");
  driver_click ("Previous card");
  driver_expect ("Owned ×2");
  driver_keys ("Escape");
  driver_click ("Missing");
  driver_click ("Zoë 2");
  driver_expect ("Zoë 2, Rare, missing");
  driver_keys ("Page_Down Escape");
  driver_expect ("2 of 6 found");
  driver_keys ("Return");
  driver_expect_type (PP_TYPE_CARD_DIALOG);
  driver_expect ("Zoë 3, Common, missing");
}

static void
test_changes_keep_the_place (void)
{
  PpCardSet *set = fixture_add_crowd (400, 399);
  GtkAdjustment *scroll;
  GtkWidget *focus;
  GtkWidget *view;
  PpCardPose pose;
  double place;

  driver_keys ("ctrl+3");
  driver_expect ("399 cards · 399 unique");
  driver_keys ("ctrl+f Return Down Down Down Down Return");
  driver_expect_type (PP_TYPE_CARD_DIALOG);
  driver_keys ("Escape");
  driver_expect ("399 cards*");
  scroll =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (driver_expect_type (GTK_TYPE_GRID_VIEW)));
  driver_wait_until (PP_IS_CARD_CELL (
      gtk_widget_get_first_child (gtk_root_get_focus (GTK_ROOT (driver_window ())))));
  focus = gtk_root_get_focus (GTK_ROOT (driver_window ()));
  place = gtk_adjustment_get_value (scroll);
  g_assert_cmpfloat (place, >, 0);

  for (guint i = 0; i < 400; i++)
    pp_album_add (pp_player_find_album (pp_current_player (), set), pp_card_set_get_card (set, i),
                  1);
  play_touch (pp_current_party ());
  driver_expect ("799 cards · 400 unique");
  driver_wait_frame ();

  assert_tiles_follow_sight ();
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, place);
  g_assert_true (gtk_root_get_focus (GTK_ROOT (driver_window ())) == focus);
  g_assert_null (gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Crowd, Rare, Owned ×2"));

  /* But it opens again at its best cards, whether it was covered or left. */
  driver_keys ("ctrl+2");
  driver_expect_page ("shop");
  driver_keys ("ctrl+3");
  step_expect_whole (driver_expect ("Zoë 0"));
  driver_keys ("alt+Home");
  driver_expect_page ("home");
  for (guint i = 0; i < PP_N_NETA; i++)
    fixture_give_finish (pp_neta_get_set (), i, PP_FINISH_PLAIN, 1);
  driver_keys ("ctrl+3");
  driver_expect ("* 428 unique");
  driver_wait_frame ();
  g_assert_cmpfloat (gtk_adjustment_get_value (scroll), ==, 0);

  /* Pixel art is as large as its neighbours. */
  view = driver_expect_type (PP_TYPE_CARD_VIEW);
  pose = pp_card_view_get_pose (PP_CARD_VIEW (view));
  g_assert_cmpfloat (pose.width, ==, 225);
  g_assert_cmpfloat_with_epsilon (pose.width * pose.scale, gtk_widget_get_width (view), 1);
}

static void
test_finishes (void)
{
  PpCardSet *set = fixture_add_crowd (6, 2);
  const PpCard *gilded = fixture_give_finish (set, 0, PP_FINISH_GILDED, 2);
  g_autofree char *path = g_build_filename (driver_save_folder (), "card.pdf", NULL);

  fixture_show_book (set);
  driver_expect ("Finishes: 1 of 30");
  driver_click ("Zoë 0");
  driver_expect ("Gilded, Owned ×2");
  g_assert_null (driver_find ("Preview*"));

  driver_click ("Ink, Not owned yet");
  driver_expect ("Preview: not yours yet");
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Save as picture")));
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Save as PDF to print")));
  driver_click ("Wish for this");
  driver_expect ("Your wish, Zoë 0 (Ink), comes within 10 collector boosters.");
  g_assert_true (pp_player_find_album (pp_current_player (), set)->wish ==
                 pp_card_in_finish (gilded, PP_FINISH_INK));
  g_assert_false (gtk_widget_has_css_class (driver_expect ("Take back wish"), "gold"));
  driver_click ("Take back wish");
  driver_expect ("Ink, Not owned yet");
  driver_keys ("Escape");

  driver_click ("Finish: *");
  driver_click ("Gilded");
  driver_click ("Missing");
  driver_wait_until (count_listed () == 5);
  driver_click ("Owned");
  driver_click ("Zoë 0 (Gilded)");
  driver_click ("Save as PDF to print");
  g_assert_cmpstr (
      gtk_file_dialog_get_initial_name (file_chooser_get_open (&(FileChooserKind){ 0 })), ==,
      "Zoë 0 (Gilded).pdf");
  file_chooser_choose ("Export as", path);
  driver_expect ("Saved “card.pdf”");
}

static void
test_sushi_takes_no_wish (void)
{
  fixture_give_finish (pp_neta_get_set (), 0, PP_FINISH_INK, 1);
  driver_keys ("ctrl+3");
  driver_expect ("1 card*");
  driver_keys ("ctrl+f Return Return");
  driver_click ("Retro, Not owned yet");
  driver_expect ("Preview*");
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Not for sale")));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/book/search-and-filters", test_search_and_filters);
  driver_add ("/book/buy-with-pearls", test_buy_with_pearls);
  driver_add ("/book/finishes", test_finishes);
  driver_add ("/book/sushi-takes-no-wish", test_sushi_takes_no_wish);
  driver_add ("/book/changes-keep-the-place", test_changes_keep_the_place);

  return driver_run ();
}
