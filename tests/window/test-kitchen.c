/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/party/pp-holdings.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"

#define UNAGI 18

static void
test_by_pointer (void)
{
  driver_resize (360, 640);
  pp_window_show_page (pp_shell_get_window (), "sushi-bar");
  driver_click ("Kitchen");
  driver_expect_page ("kitchen");
  driver_click ("Sauce");
  driver_click ("Salt");
  driver_click ("Garnish");
  driver_click ("Wasabi");
  driver_click ("Taste");
  driver_expect ("A classic! It sells for 10 tickets · +13 praise");

  driver_click ("Open pack");
  driver_click ("Start cooking");
  driver_expect ("Next pack 1/22");

  driver_click ("Name this dish");
  driver_expect ("Cancel");
  driver_type ("<b>Zoe</b> & co");
  driver_keys ("Return");
  driver_expect_gone ("Cancel");
  driver_click ("No garnish");
  driver_expect ("I have not tasted this one yet.");
  driver_click ("Recipes");
  driver_click ("<b>Zoe</b> & co");
  driver_expect_gone ("Classics");
  driver_expect ("<b>Zoe</b> & co");

  driver_restart ();
  pp_window_show_page (pp_shell_get_window (), "sushi-bar");
  driver_expect ("75 tickets a minute");
  driver_click ("<b>Zoe</b> & co, 4 stars, *");
  driver_expect ("At the bar: 4 stars, 10 tickets");
}

static void
test_by_keys (void)
{
  PpAlbum *album = pp_player_ensure_album (pp_current_player (), pp_neta_get_set ());

  pp_album_add (album, pp_card_set_get_card (album->set, UNAGI), 1);
  driver_set_motion (TRUE);
  pp_motion_set_speed (4);
  pp_window_show_page (pp_shell_get_window (), "kitchen");
  driver_expect ("Choose some cards*");
  driver_keys ("1 3 t");
  driver_expect ("Eel is never served raw*");
  g_assert_cmpuint (pp_current_player ()->kitchen.book->len, ==, 0);

  driver_keys ("3 3 4 4 Return");
  driver_expect ("Slow heat has made it as tender as I like it.");
  g_assert_cmpint (
      pp_player_get_serving (pp_current_player (), UNAGI).recipe.layers[PP_LAYER_SAUCE], ==,
      PP_SALT);

  /* The next player has no eel. */
  play_switch_player (pp_current_party (), play_add_player (pp_current_party (), "Ben", NULL));
  driver_expect ("Choose some cards*");
  driver_expect_gone ("Unagi*");
  pp_motion_set_speed (1);
}

static gboolean
is_in_sight (GtkWidget *tile)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (tile, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (tile, scroller, &bounds) && bounds.size.width > 0 &&
         bounds.origin.x + bounds.size.width <= (float) gtk_widget_get_width (scroller);
}

static void
test_chosen_in_sight (void)
{
  PpAlbum *album = pp_player_ensure_album (pp_current_player (), pp_neta_get_set ());
  float top;

  for (guint i = 0; i < UNAGI; i++)
    pp_album_add (album, pp_card_set_get_card (album->set, i), 1);
  pp_window_show_page (pp_shell_get_window (), "kitchen");
  driver_wait_until (is_in_sight (driver_expect ("Kyuri, *")));

  /* A tall window folds the shelf into rows. */
  top = step_locate (driver_expect ("Kyuri, *")).origin.y;
  driver_resize (1280, 1000);
  driver_wait_until (step_locate (driver_expect ("Kyuri, *")).origin.y > top + 60);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/kitchen/by-pointer", test_by_pointer);
  driver_add ("/kitchen/by-keys", test_by_keys);
  driver_add ("/kitchen/chosen-in-sight", test_chosen_in_sight);

  return driver_run ();
}
