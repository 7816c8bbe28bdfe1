/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "render/pp-paint.h"

G_BEGIN_DECLS

/* The outline that all of a wrapper's print shares. */
#define PP_WRAPPER_INK 0x140a2e

/* The pictures on wrappers. Each is drawn around the origin, and reaches about 42 units from it. */
typedef void (*PpEmblemFunc) (cairo_t *cr, PpCardSet *set);

void pp_emblem_draw_rocket (cairo_t *cr, PpCardSet *set);
void pp_emblem_draw_trophy (cairo_t *cr, PpCardSet *set);
void pp_emblem_draw_crystal (cairo_t *cr, PpCardSet *set);
void pp_emblem_draw_storm (cairo_t *cr, PpCardSet *set);
void pp_emblem_draw_vault (cairo_t *cr, PpCardSet *set);
void pp_emblem_draw_island (cairo_t *cr, PpCardSet *set);

/* Returns: (nullable): the first card of the highest tier of @set */
const PpCard *pp_emblem_find_best_card (PpCardSet *set);

/* A medal with that card's portrait, or with room for its photo. */
void pp_emblem_draw_best_card (cairo_t *cr, PpCardSet *set);
void pp_emblem_draw_photo (cairo_t *cr, cairo_surface_t *photo);

G_END_DECLS
