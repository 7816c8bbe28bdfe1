/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/cards/pp-card-face.h"

G_BEGIN_DECLS

/* The degrees of tilt at which the light reaches a card's edge. */
#define PP_CARD_MAX_TILT 14.0

/* Angles are in degrees. With reduced motion, time stands still and tilt moves only the light. */
typedef struct
{
  double x; /* of the centre */
  double y;
  double width;  /* keep it steady, since the card is drawn anew for each: animate the scale */
  double tilt_x; /* toward a pointer on the right, which presses that edge away */
  double tilt_y; /* toward a pointer at the bottom */
  double turn;   /* 0 is face up, 180 face down */
  double roll;   /* clockwise */
  double scale;  /* 1 is @width wide; at 0 nothing is drawn */
  double time;   /* in seconds */
  gboolean lit;  /* whether to glare where the tilt says that the pointer is */
} PpCardPose;

/* Draws one card in any pose. Shadow, glow and sparkles reach up to a sixth of its width past it.
 * A card with a photo shows its back until that has been decoded. */
typedef struct _PpCardActor PpCardActor;

PpCardActor *pp_card_actor_new (const PpCard *card);
void pp_card_actor_free (PpCardActor *self);

/* Shows a silhouette in place of the front. */
void pp_card_actor_set_missing (PpCardActor *self, gboolean missing);

/* Shows the card's reverse, if it has one, in place of the back that keeps its secret. */
void pp_card_actor_show_reverse (PpCardActor *self);

/* The largest width that fits, at which pixel art is whole device pixels. */
double pp_card_actor_fit_width (GtkWidget *widget,
                                const PpCard *card,
                                double max_width,
                                double max_height);

/* Has a worker start on the card at rest, if this frame will have to draw it at this @width. */
void pp_card_actor_order (PpCardActor *self, GtkWidget *widget, double width);

/* Has a worker start on the slow drawing that the first moving pose of this @width would do. */
void pp_card_actor_prepare (PpCardActor *self, GtkWidget *widget, double width);

/* Frees what only a moving card needs. */
void pp_card_actor_rest (PpCardActor *self);

/* Pixel art is sharpest if @snapshot is still in @widget's own coordinates. */
void pp_card_actor_snapshot (PpCardActor *self,
                             GtkWidget *widget,
                             GtkSnapshot *snapshot,
                             const PpCardPose *pose);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpCardActor, pp_card_actor_free)

G_END_DECLS
