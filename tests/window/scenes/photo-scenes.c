/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "book-fixture.h"
#include "core/party/pp-party-sets.h"
#include "io/pictures/pp-picture-import.h"
#include "photo-fixture.h"

static void
scene_cards (void)
{
  static const char *const names[] = { "Ash", "Ivy", "Robin", "Wren", "Fern", "Reed" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Class 4");
  PpCardSet *set;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      g_autoptr (GdkPixbuf) photo = photo_fixture_paint (tier);
      PpCrop crop = pp_crop_for_image (gdk_pixbuf_get_width (photo), gdk_pixbuf_get_height (photo));

      pp_set_draft_add (draft, NULL, names[tier], tier)->picture =
          pp_picture_cut (photo, &crop, NULL);
    }

  set = play_save_set (pp_current_party (), draft, NULL);
  for (guint i = 0; i < PP_N_RARITIES; i++)
    pp_album_add (pp_player_ensure_album (pp_current_player (), set), pp_card_set_get_card (set, i),
                  1);
  play_touch (pp_current_party ());
  fixture_show_book (set);
  capture ("photo-cards");
}

static void
scene_tray (void)
{
  static const char *const names[] = { "ash.jpg", "IMG_2041.jpg", "IMG_2042.jpg", "IMG_2047.jpg",
                                       "IMG_2050.jpg" };
  g_autofree char *drawing = photo_fixture_locate ("logo.svg");
  g_autofree char *letter = photo_fixture_locate ("ivy.jpg");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    photo_fixture_write (names[i], i);
  g_assert_true (g_file_set_contents (drawing, "<svg/>", -1, NULL));
  g_assert_true (g_file_set_contents (letter, "Dear all", -1, NULL));

  photo_fixture_edit (NULL);
  photo_fixture_add_folder ();
  driver_expect ("*not added");
  capture ("photo-failures");
  driver_keys ("Escape");
  driver_expect_gone ("*not added");
  driver_expect_gone ("1 card got*");
  capture ("photo-tray");

  driver_click ("IMG_2042*");
  capture ("photo-selected");
  driver_click ("Deselect the photo");

  driver_click ("Assign in order");
  driver_expect ("Assign 4 photos?");
  capture ("photo-pairs");
  driver_click ("Cancel");

  driver_click ("Picture of Ash");
  driver_click ("Crop…");
  driver_wait_until (gtk_widget_has_focus (driver_expect ("Crop frame")));
  driver_keys ("plus plus plus");
  capture ("photo-crop");
}

void
photo_scenes_add (void)
{
  driver_add ("/photos/cards", scene_cards);
  driver_add ("/photos/tray", scene_tray);
}
