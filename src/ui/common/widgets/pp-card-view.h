/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/common/widgets/pp-card-actor.h"

G_BEGIN_DECLS

/**
 * PpCardView:
 *
 * A card of any set, as large as fits in its allocation. It tilts toward the pointer and springs
 * back, and costs nothing at rest. It asks for no size of its own.
 */
#define PP_TYPE_CARD_VIEW (pp_card_view_get_type ())
G_DECLARE_FINAL_TYPE (PpCardView, pp_card_view, PP, CARD_VIEW, GtkWidget)

/* @card may be %NULL. A new card lies face up. */
void pp_card_view_set_card (PpCardView *self, const PpCard *card);

/* A lively card always moves and takes the focus. A finger or the arrow keys tilt it, and a tap or
 * Space turns it over. */
void pp_card_view_set_lively (PpCardView *self, gboolean lively);

/* Shows only the card's silhouette. */
void pp_card_view_set_missing (PpCardView *self, gboolean missing);

void pp_card_view_turn (PpCardView *self);
void pp_card_view_lay_face_down (PpCardView *self);

/* Ends a silhouette by turning the card from its back to its face. */
void pp_card_view_reveal (PpCardView *self);

/* How the card lies now. */
PpCardPose pp_card_view_get_pose (PpCardView *self);

/* Pixel art gives up whole pixels to be as large as any other card would be. */
void pp_card_view_fill_room (PpCardView *self);

G_END_DECLS
