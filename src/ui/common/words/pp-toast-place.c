/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/words/pp-toast-place.h"

/* A toast's margins, as in window.css. */
#define FOOT 8
#define SIDE 12

#define CLEARANCE 4
#define STEP 4
#define CONTROL_WEIGHT 8 /* beside words, where something has to be covered */

typedef struct
{
  graphene_rect_t bounds;
  int weight;
} Obstacle;

typedef struct
{
  GtkAlign side;
  int lift; /* above the foot */
} Place;

static gboolean
is_ignored (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (!gtk_widget_get_mapped (widget) || GTK_IS_POPOVER (widget) ||
      g_str_equal (gtk_widget_get_css_name (widget), "toast"))
    return TRUE;

  if (GTK_IS_SCROLLED_WINDOW (widget))
    {
      GtkAdjustment *position = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget));

      return gtk_adjustment_get_upper (position) > gtk_adjustment_get_page_size (position);
    }

  /* A page on its way out. */
  return ADW_IS_NAVIGATION_PAGE (widget) && ADW_IS_NAVIGATION_VIEW (parent) &&
         adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (parent)) !=
             ADW_NAVIGATION_PAGE (widget);
}

static void
list_obstacles (GtkWidget *widget, GtkWidget *ground, GArray *obstacles)
{
  gboolean is_control = GTK_IS_BUTTON (widget) || GTK_IS_EDITABLE (widget) ||
                        GTK_IS_SCALE (widget) || GTK_IS_SWITCH (widget);
  Obstacle obstacle = { .weight = is_control ? CONTROL_WEIGHT : 1 };

  if (is_ignored (widget))
    return;

  if (!is_control && !GTK_IS_LABEL (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      list_obstacles (child, ground, obstacles);
  else if (gtk_widget_compute_bounds (widget, ground, &obstacle.bounds))
    g_array_append_val (obstacles, obstacle);
}

static double
weigh_cover (GArray *obstacles, graphene_rect_t place)
{
  double cover = 0;

  graphene_rect_inset (&place, 0, -CLEARANCE);
  for (guint i = 0; i < obstacles->len; i++)
    {
      const Obstacle *obstacle = &g_array_index (obstacles, Obstacle, i);
      graphene_rect_t shared;

      if (graphene_rect_intersection (&place, &obstacle->bounds, &shared))
        cover += (double) obstacle->weight * shared.size.width * shared.size.height;
    }

  return cover;
}

/* Of the places for a toast of @size, the lowest that covers least. It keeps to the middle if it
 * can. */
static Place
choose_place (GtkWidget *ground, graphene_size_t size)
{
  static const GtkAlign sides[] = { GTK_ALIGN_CENTER, GTK_ALIGN_START, GTK_ALIGN_END };
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle));
  float spare = (float) gtk_widget_get_width (ground) - size.width;
  float start = gtk_widget_get_direction (ground) == GTK_TEXT_DIR_RTL ? spare - SIDE : SIDE;
  float lefts[] = { spare / 2, start, spare - start };
  int room = gtk_widget_get_height (ground) - FOOT - (int) size.height;
  guint n_sides = ADW_IS_TOAST_OVERLAY (ground) ? 1 : G_N_ELEMENTS (sides);
  double least = G_MAXDOUBLE;
  Place best = { GTK_ALIGN_CENTER };

  list_obstacles (ground, ground, obstacles);
  for (guint i = 0; i < n_sides; i++)
    for (int lift = 0; lift <= room * 3 / 4 && least > 0; lift += STEP)
      {
        double cover =
            weigh_cover (obstacles, (graphene_rect_t){ { lefts[i], (float) (room - lift) }, size });

        if (cover < least)
          {
            least = cover;
            best = (Place){ sides[i], lift };
          }
      }

  return best;
}

/* A dialog's overlay holds what its toasts float over. The window's is no larger than its toast,
 * and floats itself. A new margin brings another layout before the frame is painted. */
static void
place_toast (GtkWidget *title)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (title, ADW_TYPE_TOAST_OVERLAY);
  gboolean floats = adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay)) == NULL;
  GtkWidget *toast = title;
  graphene_rect_t bounds;
  Place place;

  while (gtk_widget_get_parent (toast) != overlay)
    toast = gtk_widget_get_parent (toast);
  /* One that is fading out takes no clicks, and may have a successor. */
  if (!gtk_widget_get_can_target (toast) || !gtk_widget_compute_bounds (toast, toast, &bounds))
    return;

  place = choose_place (floats ? gtk_widget_get_parent (overlay) : overlay, bounds.size);
  gtk_widget_set_margin_bottom (floats ? overlay : toast, place.lift);
  if (floats && gtk_widget_get_halign (overlay) != place.side)
    {
      /* A GtkOverlay does not notice a new alignment by itself. */
      gtk_widget_set_halign (overlay, place.side);
      gtk_widget_queue_resize (overlay);
    }
}

static void
on_mapped (GtkWidget *title)
{
  g_signal_connect_data (gtk_widget_get_frame_clock (title), "layout", G_CALLBACK (place_toast),
                         title, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_unmapped (GtkWidget *title)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (title), place_toast, title);
}

void
pp_toast_keep_clear (GtkWidget *title)
{
  g_signal_connect (title, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect (title, "unmap", G_CALLBACK (on_unmapped), NULL);
}
