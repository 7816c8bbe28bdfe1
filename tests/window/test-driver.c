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

static void
note_motion (double *noted, double x)
{
  *noted = x;
}

/* Which of GDK's timers comes first is chance, so this tries often. */
static void
test_pointer_arrives (void)
{
  GtkWidget *area = g_object_new (ADW_TYPE_BIN, "width-request", 300, "height-request", 200, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  double x = -1;

  gtk_widget_add_controller (area, motion);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (note_motion), &x);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  g_signal_connect (click, "released", count_click, NULL);
  show (area);
  driver_click_widget (area);
  for (int to = 10; to < 200; to += 2)
    {
      driver_move_to (area, to, 50);
      g_assert_cmpfloat_with_epsilon (x, to, 1);

      n_clicks = 0;
      driver_click_at (area, to, 100);
      g_assert_cmpuint (n_clicks, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/driver/slow-frames", test_slow_frames);
  driver_add ("/driver/rebuilt-control", test_rebuilt_control);
  driver_add ("/driver/pointer-arrives", test_pointer_arrives);

  return driver_run ();
}
