/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-spread.h"

#include <math.h>

#include "core/islands/pp-island.h"
#include "core/reveal/pp-reveal.h"
#include "ui/collection/pp-card-dialog.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/islands/hub/pp-island-dialog.h"
#include "ui/packs/theatre/pp-pull-tile.h"

#define TILE_SIDES 8        /* beside its card */
#define LEAST_CARD_WIDTH 88 /* of a large pack, which scrolls rather than shrinks */
#define LEAST_SHARE 0.7     /* of its room that pixel art settles for, to keep whole pixels */

struct _PpSpread
{
  GtkWidget parent_instance;

  int n_children;
  gboolean is_large;
  PpCardList *cards;
};

G_DEFINE_FINAL_TYPE (PpSpread, pp_spread, GTK_TYPE_WIDGET)

static int
count_rows (PpSpread *self, int columns)
{
  return (self->n_children + columns - 1) / columns;
}

/* A card asks for no room, so this is what a tile needs above and below it. */
static int
measure_tags (PpSpread *self)
{
  int height;

  gtk_widget_measure (gtk_widget_get_first_child (GTK_WIDGET (self)), GTK_ORIENTATION_VERTICAL, -1,
                      &height, NULL, NULL, NULL);

  return height;
}

static double
fit_card_width (PpSpread *self, int columns, int width, int height)
{
  int across = width / columns - TILE_SIDES;
  int down = height / count_rows (self, columns) - measure_tags (self);
  double room = MAX (MIN (across, down / PP_CARD_ASPECT), 0);
  /* All of a set's cards come in the same sizes. */
  double whole = pp_card_actor_fit_width (GTK_WIDGET (self), pp_card_list_get_card (self->cards, 0),
                                          across, down);

  return whole >= LEAST_SHARE * room ? whole : floor (room);
}

static void
allocate_child (GtkWidget *child, GtkAllocation place)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  place.width = MAX (place.width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, &least, NULL, NULL, NULL);
  place.height = MAX (place.height, least);
  gtk_widget_size_allocate (child, &place, -1);
}

static void
pp_spread_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpSpread *self = PP_SPREAD (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int columns = 1;
  int across;
  int down;

  if (child == NULL)
    return;

  for (int other = 2; other <= self->n_children; other++)
    if (fit_card_width (self, other, width, height) > fit_card_width (self, columns, width, height))
      columns = other;

  across = (int) ceil (fit_card_width (self, columns, width, height));
  down = (int) ceil (across * PP_CARD_ASPECT) + measure_tags (self);
  across += TILE_SIDES;
  for (int i = 0; child != NULL; i++, child = gtk_widget_get_next_sibling (child))
    {
      int row = i / columns;
      int in_row = MIN (columns, self->n_children - row * columns);

      allocate_child (
          child, (GtkAllocation){ (width - in_row * across) / 2 + i % columns * across,
                                  (height - count_rows (self, columns) * down) / 2 + row * down,
                                  across, down });
    }
}

static void
pp_spread_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  PpSpread *self = PP_SPREAD (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->is_large && for_size >= 0)
    *minimum = *natural = count_rows (self, MAX (for_size / (LEAST_CARD_WIDTH + TILE_SIDES), 1)) *
                          ((int) ceil (LEAST_CARD_WIDTH * PP_CARD_ASPECT) + measure_tags (self));
}

static GtkSizeRequestMode
pp_spread_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
clear (PpSpread *self)
{
  for (; self->n_children > 0; self->n_children--)
    gtk_widget_unparent (gtk_widget_get_last_child (GTK_WIDGET (self)));
}

static void
pp_spread_dispose (GObject *object)
{
  clear (PP_SPREAD (object));
  g_clear_object (&PP_SPREAD (object)->cards);

  G_OBJECT_CLASS (pp_spread_parent_class)->dispose (object);
}

static void
pp_spread_class_init (PpSpreadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_spread_dispose;
  widget_class->get_request_mode = pp_spread_get_request_mode;
  widget_class->measure = pp_spread_measure;
  widget_class->size_allocate = pp_spread_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "spread");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pp_spread_init (PpSpread *self)
{
  self->cards = pp_card_list_new ();
}

static void
on_tile_clicked (GtkWidget *tile, PpSpread *self)
{
  const PpCard *first = pp_card_list_get_card (self->cards, 0);
  guint position = 0;

  while ((tile = gtk_widget_get_prev_sibling (tile)) != NULL)
    position++;

  adw_dialog_present (first->island != NULL ? pp_island_dialog_new (first, PP_CARD_FRONT)
                                            : pp_card_dialog_new (self->cards, position),
                      GTK_WIDGET (self));
}

void
pp_spread_show (PpSpread *self, const PpHaul *haul)
{
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  g_autoptr (GtkSizeGroup) feet = gtk_size_group_new (GTK_SIZE_GROUP_VERTICAL);

  clear (self);
  self->is_large = haul->n_revealed > PP_FEW_CARDS;
  for (guint place = 0; place < haul->n_highlights; place++)
    {
      /* What may have to be scrolled starts with the best. */
      guint i = self->is_large ? haul->n_highlights - 1 - place : place;
      GtkWidget *tile = pp_pull_tile_new (&haul->highlights[i], feet);

      g_signal_connect (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
      gtk_widget_set_parent (tile, GTK_WIDGET (self));
      self->n_children++;
      g_ptr_array_add (cards, (gpointer) haul->highlights[i].card);
    }
  pp_card_list_set_cards (self->cards, cards);
}

void
pp_spread_focus_best (PpSpread *self)
{
  gtk_widget_grab_focus (self->is_large ? gtk_widget_get_first_child (GTK_WIDGET (self))
                                        : gtk_widget_get_last_child (GTK_WIDGET (self)));
}
