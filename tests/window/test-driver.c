/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the driver promises must hold on a busy machine too. These bring its mishaps about at will.
 */

#include "config.h"

#include "driver.h"

static void
show (GtkWidget *child)
{
  AdwDialog *dialog = adw_dialog_new ();

  adw_dialog_set_title (dialog, "Trial");
  adw_dialog_set_child (dialog, child);
  adw_dialog_present (dialog, driver_window ());
}

static gboolean
stall (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  g_usleep (200 * G_TIME_SPAN_MILLISECOND);

  return G_SOURCE_CONTINUE;
}

static void
test_slow_frames (void)
{
  const char *text = "more keys than a few turns of the loop take";
  GtkWidget *entry = gtk_entry_new ();

  show (entry);
  driver_click_widget (entry);
  gtk_widget_add_tick_callback (entry, stall, NULL, NULL);
  driver_type (text);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, text);
}

static guint n_clicks;

static void
count_click (void)
{
  n_clicks++;
}

static void
rebuild (gpointer bin)
{
  GtkWidget *button = gtk_button_new_with_label ("Rebuilt");

  g_signal_connect (button, "clicked", count_click, NULL);
  adw_bin_set_child (bin, button);
}

static gboolean
rebuild_for_a_while (GtkWidget *bin, GdkFrameClock *clock, gpointer frames_left)
{
  rebuild (bin);

  return --*(guint *) frames_left > 0;
}

static void
test_rebuilt_control (void)
{
  GtkWidget *bin = adw_bin_new ();
  guint frames_left = 20;

  rebuild (bin);
  show (bin);
  gtk_widget_add_tick_callback (bin, rebuild_for_a_while, &frames_left, NULL);
  driver_click ("Rebuilt");
  g_assert_cmpuint (n_clicks, ==, 1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/driver/slow-frames", test_slow_frames);
  driver_add ("/driver/rebuilt-control", test_rebuilt_control);

  return driver_run ();
}
