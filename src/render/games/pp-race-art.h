/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

/* The art that the one-button games add to that of the solo ones. */

/* The variant of these is the index of a #PpSeatStyle. */
void pp_race_art_badge (cairo_t *cr, guint style);
void pp_race_art_boat (cairo_t *cr, guint style);  /* with its waterline at the origin */
void pp_race_art_cart (cairo_t *cr, guint style);  /* from above, heading right */
void pp_race_art_arrow (cairo_t *cr, guint style); /* pointing right */

void pp_race_art_bolt (cairo_t *cr, guint color);
void pp_race_art_crown (cairo_t *cr, guint variant);
void pp_race_art_pill (cairo_t *cr, double width, double height, guint color);
void pp_race_art_spotlight (cairo_t *cr, double width, double height, guint color);

/* The floor of the mine, from above. */
void pp_race_art_yard (cairo_t *cr, double width, double height, guint variant);

void pp_race_art_signal_banner (cairo_t *cr, double width, double height, guint variant);
void pp_race_art_fishing_banner (cairo_t *cr, double width, double height, guint variant);
void pp_race_art_memory_banner (cairo_t *cr, double width, double height, guint variant);
void pp_race_art_cart_banner (cairo_t *cr, double width, double height, guint variant);

G_END_DECLS
