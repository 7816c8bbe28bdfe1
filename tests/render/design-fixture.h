/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

typedef enum
{
  DESIGN_SHORT,
  DESIGN_ELEMENT, /* with a line of text */
  DESIGN_SCRIPTS,
  DESIGN_LONGEST, /* everything near its limit */
  N_DESIGNS,
} DesignSample;

/* Returns: (transfer full): a set of one card, with the first @n_fields fields of @sample */
PpSetDraft *design_fixture_new (DesignSample sample, guint n_fields, PpRarity tier);

/* Fills @slot with a picture that is never decoded. */
void design_fixture_add_picture (PpPicture **slot);

/* Returns: (transfer full): a designer's finished card of 750×1050, with its name in a red band */
cairo_surface_t *design_fixture_draw_artwork (void);

G_END_DECLS
