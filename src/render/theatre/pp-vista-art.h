/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A card's picture without its frame, in two layers that are large enough to fill a window. */
typedef struct
{
  cairo_surface_t *background; /* opaque */
  cairo_surface_t *subject;    /* with no empty margin */
  gboolean stands;             /* the subject is cut off below, as a bust is */
} PpVistaArt;

/* @photo (nullable) is the card's picture, decoded. The caller destroys both layers. */
PpVistaArt pp_vista_art_draw (const PpCard *card, cairo_surface_t *photo);

G_END_DECLS
