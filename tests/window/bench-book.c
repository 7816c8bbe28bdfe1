/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Prints the processor time, in milliseconds, that the book takes up to its next frame. */

#include <time.h>

#include "book-fixture.h"

static double
lap (void)
{
  static clock_t last;
  clock_t before = last;

  driver_wait_frame ();
  last = clock ();

  return 1000.0 * (double) (last - before) / CLOCKS_PER_SEC;
}

static void
measure (guint size)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  GtkAdjustment *scroll;
  GtkWidget *search;

  g_settings_set_boolean (settings, "animated-backdrop", FALSE);
  fixture_add_crowd (size, size);
  g_assert_true (pp_store_flush (pp_session_get_store (pp_session_get_default ()), NULL));
  driver_pause (500);

  lap ();
  pp_window_show_page (pp_window_get_default (), "collection");
  g_print ("# %u cards: open %.0f", size, lap ());

  scroll =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (driver_expect_type (GTK_TYPE_GRID_VIEW)));
  search = driver_expect_type (GTK_TYPE_SEARCH_ENTRY);
  lap ();
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) / 2);
  g_print (", jump halfway %.0f", lap ());

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + 300);
  g_print (", scroll a row %.0f", lap ());

  gtk_editable_set_text (GTK_EDITABLE (search), "zoe 1");
  g_signal_emit_by_name (search, "search-changed");
  g_print (", first search %.0f", lap ());
  gtk_editable_set_text (GTK_EDITABLE (search), "zoe 2");
  g_signal_emit_by_name (search, "search-changed");
  g_print (", next %.0f", lap ());

  g_signal_emit_by_name (pp_session_get_default (), "changed");
  g_print (", refresh %.0f\n", lap ());
}

static void
measure_few (void)
{
  measure (30);
}

static void
measure_many (void)
{
  measure (10000);
}

static void
measure_most (void)
{
  measure (100000);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/30", measure_few);
  driver_add ("/10000", measure_many);
  driver_add ("/100000", measure_most);

  return driver_run ();
}
