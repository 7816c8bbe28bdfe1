/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/reveal/pp-haul.h"
#include "ui/packs/theatre/pp-shot.h"

G_BEGIN_DECLS

/* The room below the stage's caption, where the cards already seen gather. */
#define PP_DECK_ROW_HEIGHT 76

/* Draws the cards of a reveal: the stack, the one being turned, and the row of those seen. */
typedef struct _PpDeck PpDeck;

PpDeck *pp_deck_new (const PpHaul *haul);
void pp_deck_free (PpDeck *self);

void pp_deck_advance (PpDeck *self, const PpReveal *reveal, double seconds);

/* Has a worker draw the cards, so that none is left for the middle of the reveal. */
void pp_deck_prepare (PpDeck *self, const PpShot *shot);

void pp_deck_draw (PpDeck *self, const PpShot *shot);

G_END_DECLS
