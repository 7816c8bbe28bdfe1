/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

/* The steps of a whole turn round a piece. */
#define PP_NAME_TURNS 32

/* Where a name stands beside a round piece that moves. All is in pixels. */
typedef struct
{
  PpPoint piece;
  double width; /* of the name */
  double height;

  int turn;   /* how far round the piece it has slid, from 0 for below; kept between frames */
  PpPoint at; /* its middle */
} PpNameSpot;

/* Slides each name round its piece, no further than it must to be on the board and clear of all
 * pieces and other names. Where nothing is clear, it goes where it overlaps least. */
void
pp_name_spots_place (PpNameSpot *spots, guint count, double radius, double width, double height);

G_END_DECLS
