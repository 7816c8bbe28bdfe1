/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "touch.h"

#include <adwaita.h>

#include "driver.h"

#define FINGER_SIZE 44

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_SCALE (widget) || (GTK_IS_EDITABLE (widget) && !GTK_IS_TEXT (widget)) ||
         (GTK_IS_LIST_BOX_ROW (widget) &&
          gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget)));
}

/* A row that works its own switch or check is the target in its place. */
static gboolean
is_part_of_control (GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, ADW_TYPE_ACTION_ROW);

  return !gtk_widget_get_can_target (widget) ||
         (row != NULL && adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row)) == widget);
}

static void
complain (const char *screen, GtkWidget *widget, graphene_size_t size)
{
  g_autoptr (GString) place = g_string_new (NULL);

  for (; widget != NULL && !GTK_IS_WINDOW (widget); widget = gtk_widget_get_parent (widget))
    if (place->len == 0 || g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Pp"))
      {
        const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
        g_auto (GStrv) classes = gtk_widget_get_css_classes (widget);
        g_autofree char *style = g_strjoinv (".", classes);

        g_string_append_printf (place, " < %s#%s.%s", G_OBJECT_TYPE_NAME (widget),
                                id != NULL ? id : "", style);
      }

  g_test_message ("On %s, %.0f×%.0f is too small to touch:%s", screen, size.width, size.height,
                  place->str);
  g_test_fail ();
}

static void
check_tree (const char *screen, GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || is_part_of_control (widget))
    return;

  if (is_control (widget) && gtk_widget_compute_bounds (widget, widget, &bounds) &&
      MIN (bounds.size.width, bounds.size.height) < FINGER_SIZE)
    complain (screen, widget, bounds.size);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_tree (screen, child);
}

void
touch_check_screen (const char *name)
{
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));

  check_tree (name, dialog != NULL ? GTK_WIDGET (dialog) : driver_window ());
}
