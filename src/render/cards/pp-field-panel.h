/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* In card units. */
#define PP_FIELD_PANEL_WIDTH 63.0
#define PP_FIELD_PANEL_MOST_HEIGHT 33

/**
 * PpFieldPanel:
 *
 * A card's fields, laid out for the longest values of its set, so that each is in the same place on
 * every card: as tiles while all are short, or else as a table. Nothing is cut short; type gets
 * smaller instead.
 */
typedef struct _PpFieldPanel PpFieldPanel;

/* Whether any field has a value that the card does not show as its initials already. */
gboolean pp_field_panel_is_needed (const PpCard *card);

/* Returns: (nullable): %NULL if none is needed */
PpFieldPanel *pp_field_panel_new (cairo_t *cr, const PpCard *card, double max_height);
void pp_field_panel_free (PpFieldPanel *self);

/* It is 0 for %NULL. */
double pp_field_panel_get_height (const PpFieldPanel *self);

void pp_field_panel_draw (const PpFieldPanel *self,
                          cairo_t *cr,
                          double x,
                          double y,
                          guint32 value_color,
                          guint32 name_color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpFieldPanel, pp_field_panel_free)

G_END_DECLS
