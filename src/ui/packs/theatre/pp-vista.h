/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/packs/theatre/pp-shot.h"

G_BEGIN_DECLS

/* Draws the scene of a card as it grows out of the frame and fills the stage. Its layers shift
 * against each other as the card would tilt. */
typedef struct _PpVista PpVista;

/* @card must outlive it. */
PpVista *pp_vista_new (const PpCard *card);
void pp_vista_free (PpVista *self);

/* Has a worker draw the layers. */
void pp_vista_prepare (PpVista *self, const PpShot *shot);

/* Whether it would hide the current card, and all that is drawn before it. */
gboolean pp_vista_hides_card (PpVista *self, const PpShot *shot);
gboolean pp_vista_covers (PpVista *self, const PpShot *shot);

void pp_vista_draw (PpVista *self, const PpShot *shot);

G_END_DECLS
