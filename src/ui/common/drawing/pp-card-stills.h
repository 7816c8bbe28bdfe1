/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/cards/pp-card-face.h"
#include "ui/common/drawing/pp-job.h"

G_BEGIN_DECLS

/* The pictures of cards at rest that were used last, shared by all widgets. */

#define PP_CARD_STILLS_MAX_BYTES ((gsize) 32 << 20)

/* Whether the picture is kept or ordered, so that getting it needs no photo. */
gboolean pp_card_stills_has (const PpCard *card, PpCardSide side, int width);

/* Returns: (transfer full): the picture, drawn now if it was not kept; @photo and @width are as for
 * pp_card_face_new() */
GdkTexture *
pp_card_stills_get (const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width);

/* Says when the picture will be wanted, so that a worker can start on it. */
void pp_card_stills_order (
    const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width, PpJobTurn turn);

/* Forgets the cards of every set but @sets, so that nothing erased stays in memory. */
void pp_card_stills_keep_only (GPtrArray *sets);

gsize pp_card_stills_count_bytes (void);

G_END_DECLS
