/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Orbits islands at 1280×720, and prints the frame rate and what a frame costs. */

#include <time.h>

#include "core/islands/pp-generator.h"
#include "driver.h"
#include "ui/islands/pp-island-view.h"
#include "ui/widgets/pp-backdrop.h"

#define SECONDS 3

static void
count_frame (guint *frames)
{
  (*frames)++;
}

static gboolean
orbit (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  pp_island_view_turn (PP_ISLAND_VIEW (view), 0.02);

  return G_SOURCE_CONTINUE;
}

/* The default island, repeated. */
static PpWorld *
create_world (guint size)
{
  g_autoptr (PpWorld) tile = pp_world_new_default ();
  PpWorld *world = pp_world_new (size, NULL);

  for (guint i = 0; i < size * size; i++)
    {
      PpCell cell =
          pp_world_get (tile, (int) (i % size % tile->size), (int) (i / size % tile->size));

      cell.x = (int) (i % size);
      cell.z = (int) (i / size);
      pp_world_set (world, &cell);
    }

  return world;
}

static void
report (guint size, const char *name)
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (driver_window ());
  gint64 start = g_get_monotonic_time ();
  clock_t cpu = clock ();
  guint count = 0;
  gulong handler =
      g_signal_connect_swapped (frames, "after-paint", G_CALLBACK (count_frame), &count);

  driver_pause (SECONDS * 1000);
  g_signal_handler_disconnect (frames, handler);

  g_test_message ("%2u×%-2u %-8s %3.0f fps, %4.1f ms of CPU a frame", size, size, name,
                  count * 1e6 / (double) (g_get_monotonic_time () - start),
                  (double) (clock () - cpu) * 1000 / CLOCKS_PER_SEC / MAX (count, 1));
}

static void
measure (void)
{
  static const guint sizes[] = { 8, 20 };
  GtkWidget *view = pp_island_view_new ();

  adw_navigation_view_push (ADW_NAVIGATION_VIEW (driver_expect_type (ADW_TYPE_NAVIGATION_VIEW)),
                            adw_navigation_page_new (view, "Island"));
  driver_set_motion (TRUE);
  pp_backdrop_set_pace (pp_backdrop_find (view), PP_BACKDROP_BUSY);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (PpWorld) world = create_world (sizes[i]);
      guint tick;

      pp_island_view_set_world (PP_ISLAND_VIEW (view), world);
      driver_pause (1000);
      report (sizes[i], "at rest");

      tick = gtk_widget_add_tick_callback (view, orbit, NULL, NULL);
      report (sizes[i], "orbiting");
      gtk_widget_remove_tick_callback (view, tick);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/island/frames", measure);

  return driver_run ();
}
