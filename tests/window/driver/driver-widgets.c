/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"

#include <math.h>

#include "ui/common/input/pp-calm.h"

typedef gboolean (*Matches) (GtkWidget *widget, gconstpointer wanted);

static struct
{
  graphene_point_t at;
  gint64 time;
} last_click;

static GtkWidget *
search (GtkWidget *widget, Matches matches, gconstpointer wanted)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, matches, wanted);

  return found;
}

static GtkWidget *
find (Matches matches, gconstpointer wanted)
{
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));

  return search (dialog != NULL ? GTK_WIDGET (dialog) : driver_window (), matches, wanted);
}

static gboolean
has_text (GtkWidget *widget, gconstpointer pattern)
{
  g_autofree char *name = NULL;

  if (GTK_IS_LABEL (widget) &&
      g_pattern_match_simple (pattern, gtk_label_get_text (GTK_LABEL (widget))))
    return TRUE;

  /* The only way to read a name is to be told what it is instead of something else. */
  if (gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    name = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget),
                                               GTK_ACCESSIBLE_PROPERTY_LABEL, "\x01");

  return (name != NULL && g_pattern_match_simple (pattern, name)) ||
         (gtk_widget_get_tooltip_text (widget) != NULL &&
          g_pattern_match_simple (pattern, gtk_widget_get_tooltip_text (widget)));
}

static gboolean
is_control_with_text (GtkWidget *widget, gconstpointer pattern)
{
  gboolean is_control =
      GTK_IS_BUTTON (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_EDITABLE (widget) ||
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM;

  return (is_control || GTK_IS_POPOVER (widget)) && search (widget, has_text, pattern) != NULL;
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, GPOINTER_TO_TYPE (type));
}

static gboolean
has_id (GtkWidget *widget, gconstpointer id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0 ||
         g_str_equal (G_OBJECT_TYPE_NAME (widget), id);
}

GtkWidget *
driver_find_part (GtkWidget *widget, const char *id)
{
  return widget != NULL ? search (widget, has_id, id) : find (has_id, id);
}

GtkWidget *
driver_find (const char *pattern)
{
  return find (has_text, pattern);
}

GtkWidget *
driver_find_in (GtkWidget *widget, const char *pattern)
{
  return search (widget, has_text, pattern);
}

GtkWidget *
driver_find_type (GType type)
{
  return find (has_type, GTYPE_TO_POINTER (type));
}

GtkWidget *
driver_expect (const char *pattern)
{
  for (gint64 since = g_get_monotonic_time (); driver_find (pattern) == NULL;)
    driver_keep_waiting (since, pattern, G_STRFUNC);

  return driver_find (pattern);
}

GtkWidget *
driver_expect_type (GType type)
{
  for (gint64 since = g_get_monotonic_time (); driver_find_type (type) == NULL;)
    driver_keep_waiting (since, g_type_name (type), G_STRFUNC);

  return driver_find_type (type);
}

void
driver_expect_gone (const char *pattern)
{
  for (gint64 since = g_get_monotonic_time (); driver_find (pattern) != NULL;)
    driver_keep_waiting (since, pattern, G_STRFUNC);
}

static gboolean
is_top_page (GtkWidget *widget, gconstpointer name)
{
  return ADW_IS_NAVIGATION_VIEW (widget) &&
         g_strcmp0 (adw_navigation_view_get_visible_page_tag (ADW_NAVIGATION_VIEW (widget)),
                    name) == 0;
}

void
driver_expect_page (const char *name)
{
  for (gint64 since = g_get_monotonic_time (); find (is_top_page, name) == NULL;)
    driver_keep_waiting (since, name, G_STRFUNC);
}

/* With no window manager, the window is at the screen's origin. */
graphene_point_t
driver_to_screen (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  float scale = (float) gtk_widget_get_scale_factor (widget);
  graphene_point_t at;
  double left;
  double top;

  g_assert_true (
      gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &at));
  gtk_native_get_surface_transform (native, &left, &top);
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      left += gdk_popup_get_position_x (GDK_POPUP (surface));
      top += gdk_popup_get_position_y (GDK_POPUP (surface));
    }

  return GRAPHENE_POINT_INIT ((at.x + left) * scale, (at.y + top) * scale);
}

void
driver_click_at (GtkWidget *widget, double x, double y)
{
  graphene_point_t at = driver_to_screen (widget, x, y);

  if (driver_is_touching ())
    driver_tap_at (widget, x, y);
  else
    driver_xdotool ("mousemove -- %ld %ld mousedown 1 mouseup 1", lroundf (at.x), lroundf (at.y));

  last_click.at = at;
  last_click.time = g_get_monotonic_time ();
}

void
driver_scroll_to (GtkWidget *widget)
{
  GtkWidget *scroller;
  graphene_rect_t bounds;

  driver_wait_frame ();
  if (!gtk_widget_get_mapped (widget))
    return;

  scroller = gtk_widget_get_ancestor (gtk_widget_get_parent (widget), GTK_TYPE_SCROLLED_WINDOW);
  if (scroller != NULL && !GTK_IS_SCROLLABLE (widget) &&
      gtk_widget_compute_bounds (widget, scroller, &bounds))
    {
      GtkAdjustment *position =
          gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
      double middle =
          bounds.origin.y + bounds.size.height / 2 - gtk_widget_get_height (scroller) / 2.0;

      /* The middle is clear of any toast. */
      gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) + middle);
      driver_wait_frame ();
    }
}

/* Whether a click would reach it now, and it has stopped moving. */
static gboolean
is_reachable (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkWidget *target;
  graphene_rect_t before;
  graphene_rect_t after;
  graphene_point_t middle;
  GtkWidget *hit;

  if (!gtk_widget_compute_bounds (widget, native, &before))
    return FALSE;
  driver_wait_frame ();
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_compute_bounds (widget, native, &after) ||
      !graphene_rect_equal (&before, &after))
    return FALSE;

  target = gtk_widget_get_can_target (widget) ? widget : gtk_widget_get_parent (widget);
  graphene_rect_get_center (&after, &middle);
  hit = gtk_widget_pick (native, middle.x, middle.y, GTK_PICK_DEFAULT);

  return hit != NULL && (hit == target || gtk_widget_is_ancestor (hit, target));
}

static gboolean
has_class (GtkWidget *widget, gconstpointer name)
{
  return gtk_widget_has_css_class (widget, name);
}

void
driver_wait_for_calm (void)
{
  driver_wait_until (search (driver_window (), has_class, PP_CALM_AWAITED) == NULL);
}

/* Two clicks in about the same place are meant as two, so they must not pass for a double. */
static gboolean
would_be_double_click (GtkWidget *widget)
{
  graphene_point_t at = driver_to_screen (widget, gtk_widget_get_width (widget) / 2.0,
                                          gtk_widget_get_height (widget) / 2.0);
  int milliseconds;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &milliseconds, NULL);

  return graphene_point_near (&at, &last_click.at, driver_is_touching () ? 40 : 12) &&
         g_get_monotonic_time () - last_click.time <= milliseconds * G_TIME_SPAN_MILLISECOND;
}

/* Returns: FALSE if it left the screen meanwhile, as a row does when its list is made again */
static gboolean
bring_within_reach (GtkWidget *widget)
{
  gboolean has_stepped_aside = FALSE;

  driver_wait_for_calm ();
  driver_scroll_to (widget);
  for (gint64 since = g_get_monotonic_time (); gtk_widget_get_mapped (widget);)
    {
      if (is_reachable (widget))
        {
          if (!would_be_double_click (widget))
            return TRUE;
        }
      else if (!has_stepped_aside)
        {
          /* A toast in the way stays for as long as the pointer is on it. */
          driver_xdotool ("mousemove 0 0");
          has_stepped_aside = TRUE;
        }
      driver_keep_waiting (since, "a click to reach the widget", G_STRFUNC);
    }

  return FALSE;
}

static GtkWidget *
expect_control_or_text (const char *pattern)
{
  GtkWidget *control;

  driver_expect (pattern);
  driver_wait_frame ();
  control = find (is_control_with_text, pattern);

  return control != NULL ? search (control, has_text, pattern) : driver_expect (pattern);
}

static void
click_middle (GtkWidget *widget)
{
  driver_click_at (widget, gtk_widget_get_width (widget) / 2.0,
                   gtk_widget_get_height (widget) / 2.0);
}

void
driver_click_widget (GtkWidget *widget)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  driver_wait_until (bring_within_reach (kept));
  click_middle (kept);
}

void
driver_click (const char *pattern)
{
  g_test_message ("Click %s", pattern);
  click_middle (driver_reach (pattern));
}

GtkWidget *
driver_reach (const char *pattern)
{
  for (gint64 since = g_get_monotonic_time ();; driver_keep_waiting (since, pattern, G_STRFUNC))
    {
      g_autoptr (GtkWidget) kept = g_object_ref (expect_control_or_text (pattern));

      if (bring_within_reach (kept))
        return kept;
    }
}

void
driver_hover (const char *pattern)
{
  GtkWidget *widget = driver_reach (pattern);

  driver_move_to (widget, gtk_widget_get_width (widget) / 2.0,
                  gtk_widget_get_height (widget) / 2.0);
}
