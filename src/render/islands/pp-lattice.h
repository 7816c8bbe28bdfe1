/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-blocks.h"

G_BEGIN_DECLS

#define PP_LATTICE_MAX_SIDE 8
#define PP_LATTICE_TOLERANCE 3 /* of 255, in each channel */

#define PP_LATTICE_MAX_CUTS 16

/* A line from the first point to the second, as x and z. What lies to its right is cut away. */
typedef float PpCut[2][2];

/* A level surface with a colour at each crossing of a grid. */
typedef struct
{
  guint side;                                                               /* in squares */
  PpIslandVertex corners[PP_LATTICE_MAX_SIDE + 1][PP_LATTICE_MAX_SIDE + 1]; /* by z, then x */
  guint n_cuts;
  PpCut cuts[PP_LATTICE_MAX_CUTS];
} PpLattice;

/* Covers it with rectangles that are as large as its colours allow, since software GL pays for
 * each triangle. */
void pp_lattice_add_faces (const PpLattice *self, PpBlocks *blocks);

G_END_DECLS
