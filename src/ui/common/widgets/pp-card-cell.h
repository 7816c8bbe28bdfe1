/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A GtkGridView keeps thirty rows of widgets, of which two or three are in sight. A cell holds the
 * place of a card's tile in such a grid, and makes or updates the tile only once it is seen. */
#define PP_TYPE_CARD_CELL (pp_card_cell_get_type ())
G_DECLARE_FINAL_TYPE (PpCardCell, pp_card_cell, PP, CARD_CELL, GtkWidget)

/* The tiles of one grid must all be of one size. */
typedef struct
{
  GtkWidget *(*create) (GtkListItem *item, gpointer data);
  /* @item holds a PpCardItem, or is %NULL once the tile no longer stands for it. */
  void (*bind) (GtkWidget *tile, GtkListItem *item);
  gpointer data;
  GDestroyNotify destroy; /* nullable */
} PpTileMaker;

/* Gives @grid, whose model is a PpCardList, its factory. */
void pp_card_cells_attach (GtkGridView *grid, PpTileMaker maker);

G_END_DECLS
