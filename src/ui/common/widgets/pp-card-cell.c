/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-card-cell.h"

#include "core/cards/pp-card-list.h"

/* An empty cell takes its size from a full one, so one in this many is filled even out of sight.
 * A grid of two columns keeps more cells than that. */
#define SAMPLE_SPACING 60

/* What the cells of one grid share. */
typedef struct
{
  PpTileMaker maker;
  GtkWidget *sample; /* weak; any of their tiles */
} Family;

struct _PpCardCell
{
  GtkWidget parent_instance;

  Family *family;
  GtkListItem *item;  /* while it is bound */
  GtkWidget *tile;    /* nullable */
  gboolean is_filled; /* whether the tile shows the item */
};

G_DEFINE_FINAL_TYPE (PpCardCell, pp_card_cell, GTK_TYPE_WIDGET)

static void
family_clear (gpointer data)
{
  Family *family = data;

  g_clear_weak_pointer (&family->sample);
  if (family->maker.destroy != NULL)
    family->maker.destroy (family->maker.data);
}

static void
family_release (gpointer family, GClosure *unused)
{
  g_rc_box_release_full (family, family_clear);
}

static void
fill (PpCardCell *self)
{
  const PpTileMaker *maker = &self->family->maker;

  if (self->is_filled || self->item == NULL)
    return;

  if (self->tile == NULL)
    {
      self->tile = maker->create (self->item, maker->data);
      gtk_widget_set_parent (self->tile, GTK_WIDGET (self));
    }
  maker->bind (self->tile, self->item);
  self->is_filled = TRUE;
}

/* Returns: (nullable): the cell in @child, a child of the grid */
static PpCardCell *
get_cell (GtkWidget *child)
{
  GtkWidget *cell = gtk_widget_get_first_child (child);

  return PP_IS_CARD_CELL (cell) ? PP_CARD_CELL (cell) : NULL;
}

/* Returns: (nullable) */
static GtkWidget *
find_sample (PpCardCell *self)
{
  GtkWidget *grid = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_GRID_VIEW);

  for (GtkWidget *child = grid != NULL ? gtk_widget_get_first_child (grid) : NULL;
       child != NULL && self->family->sample == NULL; child = gtk_widget_get_next_sibling (child))
    if (get_cell (child) != NULL)
      g_set_weak_pointer (&self->family->sample, get_cell (child)->tile);

  return self->family->sample;
}

static GtkSizeRequestMode
pp_card_cell_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pp_card_cell_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  PpCardCell *self = PP_CARD_CELL (widget);
  GtkWidget *tile = self->tile != NULL ? self->tile : find_sample (self);

  if (tile != NULL)
    gtk_widget_measure (tile, orientation, for_size, minimum, natural, NULL, NULL);
  else
    *minimum = *natural = 1;
}

static void
pp_card_cell_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (PP_CARD_CELL (widget)->tile != NULL)
    gtk_widget_allocate (PP_CARD_CELL (widget)->tile, width, height, baseline, NULL);
}

/* A screen reader asks about the focus at once, and not after the frame that scrolls to it. */
static void
pp_card_cell_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_card_cell_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_parent (widget), "notify::has-focus", G_CALLBACK (fill),
                            widget);
}

static void
pp_card_cell_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_parent (widget), fill, widget);

  GTK_WIDGET_CLASS (pp_card_cell_parent_class)->unroot (widget);
}

static void
pp_card_cell_dispose (GObject *object)
{
  g_clear_pointer (&PP_CARD_CELL (object)->tile, gtk_widget_unparent);

  G_OBJECT_CLASS (pp_card_cell_parent_class)->dispose (object);
}

static void
pp_card_cell_finalize (GObject *object)
{
  family_release (PP_CARD_CELL (object)->family, NULL);

  G_OBJECT_CLASS (pp_card_cell_parent_class)->finalize (object);
}

static void
pp_card_cell_class_init (PpCardCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_card_cell_dispose;
  G_OBJECT_CLASS (klass)->finalize = pp_card_cell_finalize;
  widget_class->get_request_mode = pp_card_cell_get_request_mode;
  widget_class->measure = pp_card_cell_measure;
  widget_class->size_allocate = pp_card_cell_size_allocate;
  widget_class->root = pp_card_cell_root;
  widget_class->unroot = pp_card_cell_unroot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
pp_card_cell_init (PpCardCell *self)
{
}

static void
on_setup (Family *family, GtkListItem *item)
{
  PpCardCell *self = g_object_new (PP_TYPE_CARD_CELL, NULL);

  self->family = g_rc_box_acquire (family);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  PpCardCell *self = PP_CARD_CELL (gtk_list_item_get_child (item));

  self->item = item;
  gtk_list_item_set_accessible_label (item,
                                      pp_card_item_get_card (gtk_list_item_get_item (item))->name);
  gtk_list_item_set_accessible_description (item, NULL);
  if (gtk_list_item_get_position (item) % SAMPLE_SPACING == 0)
    fill (self);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  PpCardCell *self = PP_CARD_CELL (gtk_list_item_get_child (item));

  if (self->is_filled && self->tile != NULL)
    self->family->maker.bind (self->tile, NULL);
  self->item = NULL;
  self->is_filled = FALSE;
}

/* The grid has just unmapped what is out of sight. No widget may change during a layout, but a
 * change right after it brings another before the frame is painted. */
static void
fill_cells_in_sight (GtkWidget *grid)
{
  for (GtkWidget *child = gtk_widget_get_first_child (grid); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && gtk_widget_get_width (child) > 0 &&
        get_cell (child) != NULL)
      fill (get_cell (child));
}

static void
on_grid_mapped (GtkWidget *grid)
{
  g_signal_connect_data (gtk_widget_get_frame_clock (grid), "layout",
                         G_CALLBACK (fill_cells_in_sight), grid, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_grid_unmapped (GtkWidget *grid)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (grid), fill_cells_in_sight,
                                        grid);
}

void
pp_card_cells_attach (GtkGridView *grid, PpTileMaker maker)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  Family *family = g_rc_box_new0 (Family);

  g_return_if_fail (!gtk_widget_get_mapped (GTK_WIDGET (grid)));

  family->maker = maker;
  g_signal_connect_data (factory, "setup", G_CALLBACK (on_setup), family, family_release,
                         G_CONNECT_SWAPPED);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  g_signal_connect (grid, "map", G_CALLBACK (on_grid_mapped), NULL);
  g_signal_connect (grid, "unmap", G_CALLBACK (on_grid_unmapped), NULL);
  gtk_grid_view_set_factory (grid, factory);
}
