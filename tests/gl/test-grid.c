/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <adwaita.h>

#include "ui/common/widgets/pp-grid.h"

static const char *const captions[] = {
  "Ash",
  "A long caption that wraps in all but a wide column",
  "Two words",
  "Elm",
  "Another caption of a middling length",
};

static GtkWidget *
create_grid (guint n_cells)
{
  PpGrid *grid = g_object_new (PP_TYPE_GRID, "column-width", 90, "spacing", 8, NULL);
  g_autoptr (GPtrArray) cells = pp_grid_resize (grid, GTK_TYPE_LABEL, n_cells);

  for (guint i = 0; i < n_cells; i++)
    g_object_set (cells->pdata[i], "label", captions[i], "wrap", TRUE, NULL);

  return GTK_WIDGET (grid);
}

static int
measure (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum, natural;

  gtk_widget_measure (widget, orientation, for_size, &minimum, &natural, NULL, NULL);
  g_assert_cmpint (natural, >=, minimum);

  return minimum;
}

/* A horizontal box asks this to share out its width, and GTK warns if the answers disagree. */
static void
assert_widths_fit_heights (GtkWidget *widget)
{
  int tallest =
      measure (widget, GTK_ORIENTATION_VERTICAL, measure (widget, GTK_ORIENTATION_HORIZONTAL, -1));

  for (int height = measure (widget, GTK_ORIENTATION_VERTICAL, -1); height <= tallest; height += 3)
    g_assert_cmpint (measure (widget, GTK_ORIENTATION_VERTICAL,
                              measure (widget, GTK_ORIENTATION_HORIZONTAL, height)),
                     <=, height);
}

static void
test_width_for_height (void)
{
  for (guint n_cells = 1; n_cells <= G_N_ELEMENTS (captions); n_cells++)
    {
      g_autoptr (GtkWidget) grid = g_object_ref_sink (create_grid (n_cells));

      assert_widths_fit_heights (grid);
    }
}

static void
test_in_box (void)
{
  for (guint n_cells = 1; n_cells <= G_N_ELEMENTS (captions); n_cells++)
    {
      g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));

      gtk_box_append (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "label", "A short title", "wrap", TRUE, NULL));
      gtk_box_append (GTK_BOX (box), create_grid (n_cells));
      assert_widths_fit_heights (box);
    }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/grid/in-box", test_in_box);
  g_test_add_func ("/grid/width-for-height", test_width_for_height);

  return g_test_run ();
}
