/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

#include <cairo.h>

G_BEGIN_DECLS

/* The picture on a card that has none of its own. The same sitter always gives the same one. */

/* Whom a portrait shows. Its strings are borrowed. */
typedef struct
{
  const char *id;
  const char *name;
  PpRarity rarity;
  gboolean is_creature; /* the id names a drawing; otherwise a character is invented */
  guint32 color;        /* of the background; 0 for the rarity's */
  const char *initials; /* %NULL for the name's; too long a text gives its own */
} PpSitter;

PpSitter pp_sitter_of_card (const PpCard *card);

/* Whether the initials of @card say all that its field at @index does. */
gboolean pp_portrait_spells_field (const PpCard *card, guint index);

/* The two layers fill the rectangle from the origin, which the caller clips and rounds. Each runs
 * a tenth past the edges that it touches, so that they can be shifted apart. */
void pp_portrait_draw_background (cairo_t *cr, double width, double height, const PpSitter *sitter);
void pp_portrait_draw_subject (cairo_t *cr, double width, double height, const PpSitter *sitter);

/* The subject without the initials on its shirt, for a quiz. */
void pp_portrait_draw_nameless (cairo_t *cr, double width, double height, const PpSitter *sitter);

/* The rarity's emoji, which goes over both layers in the top left corner. */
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
