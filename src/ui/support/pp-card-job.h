/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/pp-card-face.h"

G_BEGIN_DECLS

/* The drawing of a card at rest, which a worker may get to before the main thread needs it. The
 * worker takes the newest job first and a frame wants the oldest first, so they share the work. */
typedef struct _PpCardJob PpCardJob;

/* @width is as for pp_card_face_new(). @card must last until the job is finished. */
PpCardJob *pp_card_job_new (const PpCard *card, PpCardSide side, int width);

void pp_card_job_offer_to_worker (PpCardJob *self);

/* Draws the card unless the worker has begun to, and frees @self.
 *
 * Returns: (transfer full): the picture */
cairo_surface_t *pp_card_job_finish (PpCardJob *self);

G_END_DECLS
