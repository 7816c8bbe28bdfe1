/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"

#include <cairo.h>

G_BEGIN_DECLS

/* The picture on a card that has none of its own. The same id and name always give the same one. */

/* Fills the rectangle from the origin, which the caller clips and rounds. */
void pp_portrait_draw (cairo_t *cr,
                       double width,
                       double height,
                       const char *card_id,
                       const char *name,
                       PpRarity rarity);

/* The two layers of pp_portrait_draw(). Each runs a tenth past the edges that it touches, so that
 * they can be shifted apart. */
void pp_portrait_draw_background (cairo_t *cr,
                                  double width,
                                  double height,
                                  const char *card_id,
                                  const char *name,
                                  PpRarity rarity);
void pp_portrait_draw_subject (cairo_t *cr,
                               double width,
                               double height,
                               const char *card_id,
                               const char *name,
                               PpRarity rarity);

/* The subject without the initials on its shirt, for a quiz. */
void pp_portrait_draw_nameless (cairo_t *cr,
                                double width,
                                double height,
                                const char *card_id,
                                const char *name,
                                PpRarity rarity);

/* The rarity's emoji, which pp_portrait_draw() puts over both layers in the top left corner. */
void pp_portrait_draw_badge (cairo_t *cr, double width, double height, PpRarity rarity);

/**
 * pp_portrait_get_initials:
 *
 * Takes the first characters of the first two words, or the first two of a lone word. Punctuation
 * counts only in a name that has nothing else.
 *
 * Returns: (transfer full): at most two whole characters, in upper case
 */
char *pp_portrait_get_initials (const char *name);

G_END_DECLS
