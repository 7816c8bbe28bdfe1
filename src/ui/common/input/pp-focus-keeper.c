/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-focus-keeper.h"

#include "ui/common/input/pp-focus-place.h"

#define KEEPER_KEY "pp-focus-keeper"
#define SCROLL_MARGIN 16

typedef struct
{
  AdwApplicationWindow *window;
  GtkWidget *page;       /* weak */
  GtkWidget *outsider;   /* weak: what has the focus beside the page, such as a header's button */
  gboolean is_arriving;  /* the page has not had the focus since it came up */
  gboolean is_reflowing; /* a breakpoint hid the focus in the last frame */
  gboolean has_moved;    /* since the last frame */
} Keeper;

static void
keeper_free (gpointer data)
{
  Keeper *self = data;

  g_clear_weak_pointer (&self->page);
  g_clear_weak_pointer (&self->outsider);
  g_free (self);
}

static Keeper *
get_keeper (AdwApplicationWindow *window)
{
  return g_object_get_data (G_OBJECT (window), KEEPER_KEY);
}

static GtkWidget *
get_focus (Keeper *self)
{
  return gtk_window_get_focus (GTK_WINDOW (self->window));
}

static GtkWidget *
get_dialog (Keeper *self)
{
  return GTK_WIDGET (adw_application_window_get_visible_dialog (self->window));
}

static gboolean
holds_focus (Keeper *self, GtkWidget *scope)
{
  return pp_focus_is_usable (get_focus (self)) && gtk_widget_is_ancestor (get_focus (self), scope);
}

/* A dialog or a page that is on its way out is still mapped. */
static gboolean
is_beside_page (GtkWidget *widget)
{
  return pp_focus_is_usable (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG) == NULL &&
         gtk_widget_get_ancestor (widget, ADW_TYPE_NAVIGATION_PAGE) == NULL;
}

/* An AdwBreakpointBin hides its child for one frame while it changes the layout. */
static gboolean
is_hidden_by_breakpoint (GtkWidget *widget)
{
  for (; widget != NULL && !gtk_widget_get_mapped (widget); widget = gtk_widget_get_parent (widget))
    {
      GtkWidget *parent = gtk_widget_get_parent (widget);

      if (ADW_IS_BREAKPOINT_BIN (parent) && gtk_widget_get_mapped (parent))
        return !gtk_widget_get_child_visible (widget);
    }

  return FALSE;
}

static void
request_check (Keeper *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self->window));

  if (clock != NULL)
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
}

static void
on_focus_moved (Keeper *self)
{
  self->has_moved = TRUE;
  request_check (self);
}

/* A viewport follows the focus by itself, but cuts off its ring, and misses a widget that had no
 * size yet. Going back up to the first screenful, it would stop short of the page's heading. */
static void
scroll_to (GtkWidget *focus)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (focus, GTK_TYPE_VIEWPORT);
  GtkAdjustment *position;
  graphene_rect_t bounds;
  double above;
  double below;

  if (viewport == NULL || gtk_widget_get_native (viewport) != gtk_widget_get_native (focus) ||
      !gtk_widget_compute_bounds (focus, viewport, &bounds))
    return;

  position = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  above = bounds.origin.y - SCROLL_MARGIN;
  below = gtk_adjustment_get_page_size (position) - bounds.origin.y - bounds.size.height -
          SCROLL_MARGIN;
  if (above < 0 && below >= gtk_adjustment_get_value (position))
    gtk_adjustment_set_value (position, 0);
  else if (above + below >= 0)
    gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) + MIN (above, 0) -
                                            MIN (below, 0));
}

static void
restore (Keeper *self, GtkWidget *scope)
{
  if (scope == self->page && pp_focus_give_back (self->outsider))
    return;

  /* Or the search would go on from the widget that is gone. */
  if (!is_beside_page (get_focus (self)) && get_focus (self) != pp_focus_place_get_widget (scope))
    gtk_window_set_focus (GTK_WINDOW (self->window), NULL);
  if (!pp_focus_place_restore (scope) && scope == self->page)
    self->is_arriving = TRUE;
}

/* A menu gives the focus back to its button, which stays the place to remember. */
static void
remember (Keeper *self, GtkWidget *scope)
{
  GtkWidget *focus = get_focus (self);

  if (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return;

  if (holds_focus (self, scope))
    pp_focus_place_remember (scope, focus);
  if (scope == self->page)
    g_set_weak_pointer (&self->outsider,
                        !self->is_arriving && !holds_focus (self, scope) ? focus : NULL);
}

/* A new dialog chooses its own focus, a frame or two after it is presented. As a bottom sheet it
 * may choose the sheet itself or, in libadwaita 1.7, pass over its focus widget. */
static void
check_dialog (Keeper *self, GtkWidget *dialog)
{
  GtkWidget *content = adw_dialog_get_child (ADW_DIALOG (dialog));

  if (pp_focus_place_is_known (dialog))
    {
      if (self->is_reflowing || !holds_focus (self, dialog))
        restore (self, dialog);
    }
  else if (holds_focus (self, dialog) && !pp_focus_land (content) &&
           gtk_widget_is_ancestor (content, get_focus (self)))
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}

static void
check_page (Keeper *self)
{
  /* A page that comes back may offer its scroller in place of a control. */
  gboolean is_astray =
      self->is_arriving
          ? !holds_focus (self, self->page) || GTK_IS_SCROLLED_WINDOW (get_focus (self))
          : !holds_focus (self, self->page) && !is_beside_page (get_focus (self));

  if (is_astray || self->is_reflowing)
    restore (self, self->page);
  /* A page's first breakpoint hides the focus for a moment. Unless it is given again, GTK moves it.
   */
  else if (self->is_arriving && !pp_focus_place_is_known (self->page) &&
           !pp_focus_land (self->page))
    pp_focus_give_back (get_focus (self));

  if (holds_focus (self, self->page))
    self->is_arriving = FALSE;
}

/* Every widget has its place by now, and GTK makes its own choice only after the paint. */
static void
on_paint (AdwApplicationWindow *window)
{
  Keeper *self = get_keeper (window);
  GtkWidget *dialog = get_dialog (self);
  GtkWidget *scope = dialog != NULL ? dialog : self->page;

  if (scope == NULL)
    return;

  if (is_hidden_by_breakpoint (dialog != NULL ? adw_dialog_get_child (ADW_DIALOG (dialog))
                                              : scope) ||
      is_hidden_by_breakpoint (get_focus (self)))
    {
      self->is_reflowing = TRUE;
      request_check (self);
      return;
    }

  if (dialog != NULL)
    check_dialog (self, dialog);
  else
    check_page (self);

  if ((self->has_moved || self->is_reflowing) && holds_focus (self, scope) &&
      gtk_window_get_focus_visible (GTK_WINDOW (window)))
    scroll_to (get_focus (self));

  self->has_moved = FALSE;
  self->is_reflowing = FALSE;
  remember (self, scope);
}

static void
on_realize (GtkWidget *window)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (on_paint),
                           window, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_unrealize (GtkWidget *window)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (window), on_paint, window);
}

void
pp_focus_keeper_install (AdwApplicationWindow *window)
{
  Keeper *self = g_new0 (Keeper, 1);

  self->window = window;
  g_object_set_data_full (G_OBJECT (window), KEEPER_KEY, self, keeper_free);
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
}

void
pp_focus_keeper_set_page (AdwApplicationWindow *window, GtkWidget *page)
{
  Keeper *self = get_keeper (window);

  if (!g_set_weak_pointer (&self->page, page))
    return;

  g_clear_weak_pointer (&self->outsider);
  self->is_arriving = TRUE;
}

void
pp_focus_keeper_enter_page (AdwApplicationWindow *window)
{
  Keeper *self = get_keeper (window);

  g_clear_weak_pointer (&self->outsider);
  self->is_arriving = TRUE;
  if (get_dialog (self) == NULL && !holds_focus (self, self->page))
    restore (self, self->page);
}
