/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-grid.h"

#include <adwaita.h>

struct _PpGrid
{
  GtkWidget parent_instance;

  int column_width;
  int max_column_width;
  int spacing;
  gboolean fill; /* a short last row widens its cells instead of leaving a hole */
};

G_DEFINE_FINAL_TYPE (PpGrid, pp_grid, GTK_TYPE_WIDGET)

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_MAX_COLUMN_WIDTH,
  PROP_SPACING,
  PROP_FILL,
};

static GPtrArray *
list_shown (PpGrid *self)
{
  GPtrArray *children = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      g_ptr_array_add (children, child);

  return children;
}

static int
largest_minimum (
    GPtrArray *children, guint first, guint count, GtkOrientation orientation, int for_size)
{
  int largest = 0;

  for (guint i = first; i < MIN (first + count, children->len); i++)
    {
      int minimum;

      gtk_widget_measure (children->pdata[i], orientation, for_size, &minimum, NULL, NULL, NULL);
      largest = MAX (largest, minimum);
    }

  return largest;
}

/* Columns widen with the type in them. */
static int
to_pixels (PpGrid *self, int width)
{
  return (int) adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, width,
                                      gtk_widget_get_settings (GTK_WIDGET (self)));
}

/* Returns: the height that @width needs */
static int
lay_out (PpGrid *self, int width, gboolean allocate)
{
  g_autoptr (GPtrArray) children = list_shown (self);
  int count = MAX ((int) children->len, 1);
  int narrowest = largest_minimum (children, 0, count, GTK_ORIENTATION_HORIZONTAL, -1);
  int fitting = MAX ((width + self->spacing) /
                         (MAX (narrowest, to_pixels (self, self->column_width)) + self->spacing),
                     1);
  int rows = (count + fitting - 1) / fitting;
  int columns = (count + rows - 1) / rows;
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int y = 0;

  for (guint first = 0; first < children->len; first += columns)
    {
      int sharers = MAX (self->fill ? MIN (columns, count - (int) first) : columns, 1);
      int share = (width - (sharers - 1) * self->spacing) / sharers;
      int cell = MAX (MIN (share, to_pixels (self, self->max_column_width)), narrowest);
      int height = largest_minimum (children, first, columns, GTK_ORIENTATION_VERTICAL, cell);

      for (guint i = first; allocate && i < MIN (first + columns, children->len); i++)
        {
          int x = (int) (i - first) * (cell + self->spacing);

          gtk_widget_size_allocate (
              children->pdata[i],
              &(GtkAllocation){ mirrored ? width - cell - x : x, y, cell, height }, -1);
        }
      y += height + self->spacing;
    }

  return MAX (y - self->spacing, 0);
}

/* Returns: the least width from @low on at which the rows fit in @height, or else @high */
static int
search_width (PpGrid *self, int height, int low, int high)
{
  if (lay_out (self, low, FALSE) <= height)
    return low;

  while (high - low > 1)
    {
      int middle = low + (high - low) / 2;

      if (lay_out (self, middle, FALSE) <= height)
        high = middle;
      else
        low = middle;
    }

  return high;
}

static int
largest_natural_width (GPtrArray *children)
{
  int largest = 0;

  for (guint i = 0; i < children->len; i++)
    {
      int natural;

      gtk_widget_measure (children->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL,
                          NULL);
      largest = MAX (largest, natural);
    }

  return largest;
}

/* A horizontal box asks what widths would fit a height. Another column may wrap the cells' text and
 * make the grid taller, so each number of columns is searched by itself. */
static void
measure_width (PpGrid *self, int height, int *minimum, int *natural)
{
  g_autoptr (GPtrArray) children = list_shown (self);
  int count = MAX ((int) children->len, 1);
  int narrowest = largest_minimum (children, 0, children->len, GTK_ORIENTATION_HORIZONTAL, -1);
  int pitch = MAX (narrowest, to_pixels (self, self->column_width)) + self->spacing;
  int low = narrowest;

  *minimum = narrowest;
  *natural = count * pitch - self->spacing;
  if (height < 0)
    return;

  *natural = search_width (
      self, height, *natural,
      MAX (*natural, count * (largest_natural_width (children) + self->spacing) - self->spacing));

  for (int columns = 1; columns <= count; columns++)
    {
      int high = columns < count ? (columns + 1) * pitch - self->spacing - 1 : *natural;

      if (columns == count || lay_out (self, high, FALSE) <= height)
        {
          *minimum = search_width (self, height, low, high);
          return;
        }
      low = high + 1;
    }
}

static void
pp_grid_measure (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  PpGrid *self = PP_GRID (widget);
  g_autoptr (GPtrArray) children = list_shown (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    measure_width (self, for_size, minimum, natural);
  else if (for_size < 0)
    *minimum = *natural = largest_minimum (children, 0, children->len, orientation, -1);
  else
    *minimum = *natural = lay_out (self, for_size, FALSE);
}

static void
pp_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (PP_GRID (widget), width, TRUE);
}

static GtkSizeRequestMode
pp_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int *
get_field (PpGrid *self, guint id)
{
  if (id == PROP_COLUMN_WIDTH)
    return &self->column_width;

  return id == PROP_MAX_COLUMN_WIDTH ? &self->max_column_width : &self->spacing;
}

static void
pp_grid_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PpGrid *self = PP_GRID (object);

  if (id == PROP_FILL)
    self->fill = g_value_get_boolean (value);
  else
    *get_field (self, id) = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
pp_grid_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PpGrid *self = PP_GRID (object);

  if (id == PROP_FILL)
    g_value_set_boolean (value, self->fill);
  else
    g_value_set_int (value, *get_field (self, id));
}

static void
pp_grid_dispose (GObject *object)
{
  g_ptr_array_unref (pp_grid_resize (PP_GRID (object), GTK_TYPE_WIDGET, 0));

  G_OBJECT_CLASS (pp_grid_parent_class)->dispose (object);
}

static void
pp_grid_class_init (PpGridClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->dispose = pp_grid_dispose;
  object_class->get_property = pp_grid_get_property;
  object_class->set_property = pp_grid_set_property;
  widget_class->get_request_mode = pp_grid_get_request_mode;
  widget_class->measure = pp_grid_measure;
  widget_class->size_allocate = pp_grid_size_allocate;

  g_object_class_install_property (
      object_class, PROP_COLUMN_WIDTH,
      g_param_spec_int ("column-width", NULL, NULL, 1, G_MAXINT16, 300, flags));
  g_object_class_install_property (
      object_class, PROP_MAX_COLUMN_WIDTH,
      g_param_spec_int ("max-column-width", NULL, NULL, 1, G_MAXINT16, G_MAXINT16, flags));
  g_object_class_install_property (
      object_class, PROP_SPACING,
      g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT16, 12, flags));
  g_object_class_install_property (object_class, PROP_FILL,
                                   g_param_spec_boolean ("fill", NULL, NULL, FALSE, flags));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
pp_grid_init (PpGrid *self)
{
}

GPtrArray *
pp_grid_resize (PpGrid *self, GType type, guint count)
{
  GPtrArray *children = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    g_ptr_array_add (children, child);

  while (children->len > count)
    gtk_widget_unparent (g_ptr_array_steal_index (children, children->len - 1));

  while (children->len < count)
    {
      GtkWidget *child = g_object_new (type, NULL);

      gtk_widget_set_parent (child, GTK_WIDGET (self));
      g_ptr_array_add (children, child);
    }

  return children;
}
