/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-pockets.h"

G_BEGIN_DECLS

/*
 * An open ring binder, for the screen and for pictures. It shows @n_pages, one or two, and a lone
 * page lies right of the rings. Places are in units of which a card is this wide.
 */
#define PP_BINDER_CARD_WIDTH 100.0

cairo_rectangle_t pp_binder_art_get_cover (guint n_pages);
cairo_rectangle_t pp_binder_art_get_rings (guint n_pages);
cairo_rectangle_t pp_binder_art_get_sheet (guint n_pages, guint nth);

/* @nth counts on from the first sheet to the second. */
cairo_rectangle_t pp_binder_art_get_pocket (guint n_pages, guint nth);

gboolean pp_binder_art_is_left (guint n_pages, guint sheet);

/* The layers from the bottom up, each as large as its place. Cards go under the sleeves. */
void pp_binder_art_draw_cover (cairo_t *cr, double width, double height, guint n_pages);
void pp_binder_art_draw_sheet (cairo_t *cr, double width, double height, guint is_left);
void pp_binder_art_draw_sleeves (cairo_t *cr, double width, double height, guint is_left);
void pp_binder_art_draw_rings (cairo_t *cr, double width, double height, guint n_pages);

G_END_DECLS
