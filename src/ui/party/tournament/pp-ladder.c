/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-ladder.h"

#include <math.h>

#define MOST_IN_ONE_COLUMN 6
#define MOST_COLUMNS 4

/* In row heights. */
#define NARROWEST_COLUMN 6
#define WIDEST_COLUMN 11

struct _PpLadder
{
  GtkWidget parent_instance;

  GArray *earlier_rungs; /* of guint, one for each child */
  double progress;
};

G_DEFINE_FINAL_TYPE (PpLadder, pp_ladder, GTK_TYPE_WIDGET)

typedef struct
{
  int row_width;
  int row_height;
  int n_rows; /* in a column */
  int left;
} Layout;

static int
measure_rows (PpLadder *self, GtkOrientation orientation)
{
  int largest = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      int minimum;

      gtk_widget_measure (row, orientation, -1, &minimum, NULL, NULL, NULL);
      largest = MAX (largest, minimum);
    }

  return largest;
}

static Layout
lay_out (PpLadder *self, int width)
{
  int count = (int) self->earlier_rungs->len;
  int height = measure_rows (self, GTK_ORIENTATION_VERTICAL);
  int wanted = MIN ((count + MOST_IN_ONE_COLUMN - 1) / MOST_IN_ONE_COLUMN, MOST_COLUMNS);
  int n_columns = MAX (MIN (wanted, width / MAX (NARROWEST_COLUMN * height, 1)), 1);
  int row_width = MAX (MIN (width / n_columns, WIDEST_COLUMN * height),
                       measure_rows (self, GTK_ORIENTATION_HORIZONTAL));

  return (Layout){ row_width, height, (count + n_columns - 1) / n_columns,
                   (width - n_columns * row_width) / 2 };
}

static graphene_point_t
locate (PpLadder *self, const Layout *layout, guint rung)
{
  int x = layout->left + (int) rung / layout->n_rows * layout->row_width;
  int y = (int) rung % layout->n_rows * layout->row_height;

  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (GTK_WIDGET (self)) - x - layout->row_width;

  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

static GtkSizeRequestMode
pp_ladder_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pp_ladder_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  PpLadder *self = PP_LADDER (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = measure_rows (self, orientation);
    }
  else
    {
      Layout layout = lay_out (self, for_size < 0 ? G_MAXINT16 : for_size);

      *minimum = *natural = layout.n_rows * layout.row_height;
    }
}

static void
pp_ladder_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpLadder *self = PP_LADDER (widget);
  Layout layout = lay_out (self, width);
  guint rung = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row), rung++)
    {
      graphene_point_t from =
          locate (self, &layout, g_array_index (self->earlier_rungs, guint, rung));
      graphene_point_t to = locate (self, &layout, rung);
      graphene_point_t now;

      graphene_point_interpolate (&from, &to, self->progress, &now);
      gtk_widget_size_allocate (row,
                                &(GtkAllocation){ (int) lroundf (now.x), (int) lroundf (now.y),
                                                  layout.row_width, layout.row_height },
                                -1);
    }
}

/* Whoever climbs passes in front. */
static void
pp_ladder_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (GtkWidget *row = gtk_widget_get_last_child (widget); row != NULL;
       row = gtk_widget_get_prev_sibling (row))
    gtk_widget_snapshot_child (widget, row, snapshot);
}

static void
pp_ladder_dispose (GObject *object)
{
  pp_ladder_clear (PP_LADDER (object));

  G_OBJECT_CLASS (pp_ladder_parent_class)->dispose (object);
}

static void
pp_ladder_finalize (GObject *object)
{
  g_array_unref (PP_LADDER (object)->earlier_rungs);

  G_OBJECT_CLASS (pp_ladder_parent_class)->finalize (object);
}

static void
pp_ladder_class_init (PpLadderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_ladder_dispose;
  G_OBJECT_CLASS (klass)->finalize = pp_ladder_finalize;
  widget_class->get_request_mode = pp_ladder_get_request_mode;
  widget_class->measure = pp_ladder_measure;
  widget_class->size_allocate = pp_ladder_size_allocate;
  widget_class->snapshot = pp_ladder_snapshot;

  gtk_widget_class_set_css_name (widget_class, "ladder");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
pp_ladder_init (PpLadder *self)
{
  self->earlier_rungs = g_array_new (FALSE, FALSE, sizeof (guint));
}

void
pp_ladder_clear (PpLadder *self)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (row);
  g_array_set_size (self->earlier_rungs, 0);
}

void
pp_ladder_append (PpLadder *self, GtkWidget *row, guint earlier_rung)
{
  g_array_append_val (self->earlier_rungs, earlier_rung);
  gtk_widget_set_parent (row, GTK_WIDGET (self));
}

void
pp_ladder_set_progress (PpLadder *self, double progress)
{
  self->progress = progress;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
