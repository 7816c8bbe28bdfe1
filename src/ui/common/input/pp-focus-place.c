/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-focus-place.h"

#define PLACE_KEY "pp-focus-place"

typedef struct
{
  GtkWidget *widget; /* weak */
  GArray *path;      /* of guint: which child leads to it, from the scope down */
} Place;

static void
place_free (gpointer data)
{
  Place *place = data;

  g_clear_weak_pointer (&place->widget);
  g_array_unref (place->path);
  g_free (place);
}

static Place *
get_place (GtkWidget *scope)
{
  return g_object_get_data (G_OBJECT (scope), PLACE_KEY);
}

static guint
count_earlier_siblings (GtkWidget *widget)
{
  guint count = 0;

  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    count++;

  return count;
}

/* Returns: (nullable): the last child if there are too few */
static GtkWidget *
get_nth_child (GtkWidget *parent, guint nth)
{
  GtkWidget *child = gtk_widget_get_first_child (parent);

  for (; child != NULL && nth > 0; nth--)
    child = gtk_widget_get_next_sibling (child);

  return child != NULL ? child : gtk_widget_get_last_child (parent);
}

static gboolean
enter (GtkWidget *widget)
{
  return pp_focus_is_usable (widget) &&
         (pp_focus_land (widget) || gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD));
}

static gboolean
enter_sibling (GtkWidget *widget, GtkWidget *(*step) (GtkWidget *widget))
{
  while ((widget = step (widget)) != NULL)
    if (enter (widget))
      return TRUE;

  return FALSE;
}

static gboolean
enter_near (GtkWidget *scope, const GArray *path)
{
  GtkWidget *widget = scope;

  for (guint depth = 0; depth < path->len && pp_focus_is_usable (widget) &&
                        gtk_widget_get_first_child (widget) != NULL;
       depth++)
    widget = get_nth_child (widget, g_array_index (path, guint, depth));

  for (; widget != scope; widget = gtk_widget_get_parent (widget))
    if (enter (widget) || enter_sibling (widget, gtk_widget_get_next_sibling) ||
        enter_sibling (widget, gtk_widget_get_prev_sibling))
      return TRUE;

  return FALSE;
}

gboolean
pp_focus_is_usable (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget) &&
         gtk_widget_get_can_focus (widget);
}

void
pp_focus_set_sensitive (GtkWidget *widget, gboolean sensitive)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (!sensitive && focus != NULL && gtk_widget_is_ancestor (focus, widget))
    gtk_root_set_focus (root, NULL);
  gtk_widget_set_sensitive (widget, sensitive);
}

gboolean
pp_focus_give_back (GtkWidget *widget)
{
  if (!pp_focus_is_usable (widget))
    return FALSE;

  return GTK_IS_TEXT (widget) ? gtk_text_grab_focus_without_selecting (GTK_TEXT (widget))
                              : gtk_widget_grab_focus (widget);
}

void
pp_focus_place_remember (GtkWidget *scope, GtkWidget *focus)
{
  Place *place = get_place (scope);

  if (place == NULL)
    {
      place = g_new0 (Place, 1);
      place->path = g_array_new (FALSE, FALSE, sizeof (guint));
      g_object_set_data_full (G_OBJECT (scope), PLACE_KEY, place, place_free);
    }

  g_set_weak_pointer (&place->widget, focus);
  g_array_set_size (place->path, 0);
  for (GtkWidget *widget = focus; widget != scope; widget = gtk_widget_get_parent (widget))
    {
      guint nth = count_earlier_siblings (widget);

      g_array_prepend_val (place->path, nth);
    }
}

void
pp_focus_place_forget (GtkWidget *scope)
{
  g_object_set_data (G_OBJECT (scope), PLACE_KEY, NULL);
}

gboolean
pp_focus_place_is_known (GtkWidget *scope)
{
  return get_place (scope) != NULL;
}

GtkWidget *
pp_focus_place_get_widget (GtkWidget *scope)
{
  Place *place = get_place (scope);

  return place != NULL && place->widget != NULL && gtk_widget_is_ancestor (place->widget, scope)
             ? place->widget
             : NULL;
}

gboolean
pp_focus_place_restore (GtkWidget *scope)
{
  Place *place = get_place (scope);

  return pp_focus_give_back (pp_focus_place_get_widget (scope)) ||
         (place != NULL && enter_near (scope, place->path)) || enter (scope);
}

gboolean
pp_focus_land (GtkWidget *scope)
{
  if (!pp_focus_is_usable (scope))
    return FALSE;
  if (gtk_widget_has_css_class (scope, "landing"))
    return gtk_widget_grab_focus (scope);

  for (GtkWidget *child = gtk_widget_get_first_child (scope); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (pp_focus_land (child))
      return TRUE;

  return FALSE;
}
