/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"
#include "ui/islands/build/pp-island-view.h"
#include "ui/islands/build/pp-world-page.h"

/* Working the builder with the real pointer. */

static inline const PpWorld *
shown_world (void)
{
  return pp_world_page_get_world (PP_WORLD_PAGE (driver_expect_type (PP_TYPE_WORLD_PAGE)));
}

static inline PpCell
cell_at (int x, int z)
{
  return pp_world_get (shown_world (), x, z);
}

static inline void
point_at (int x, int z)
{
  GtkWidget *view = driver_expect_type (PP_TYPE_ISLAND_VIEW);
  graphene_point_t point;

  driver_wait_frame ();
  point = pp_island_view_locate (PP_ISLAND_VIEW (view), x, z);
  driver_move_to (view, point.x, point.y);
}

static inline void
drag_between (int from_x, int from_z, int to_x, int to_z)
{
  point_at (from_x, from_z);
  driver_xdotool ("mousedown 1");
  point_at (to_x, to_z);
  driver_xdotool ("mouseup 1");
  driver_wait_frame ();
}

static inline void
click_cell (int x, int z)
{
  drag_between (x, z, x, z);
}

/* @choices are buttons of the palette, with commas between. */
static inline void
choose (const char *choices)
{
  g_auto (GStrv) labels = g_strsplit (choices, ", ", -1);

  for (guint i = 0; labels[i] != NULL; i++)
    driver_click (labels[i]);
}

static inline void
create_world (const char *size)
{
  pp_window_show_page (pp_shell_get_window (), "build");
  driver_click ("Create new");
  driver_click (size);
  driver_click ("Create");
  driver_expect ("Erase");
}
