/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-blocks.h"

G_BEGIN_DECLS

#define PP_LATTICE_MAX_SIDE 8
#define PP_LATTICE_TOLERANCE 3 /* of 255, in each channel */

/* A level surface with a colour at each crossing of a grid. */
typedef struct
{
  guint side;                                                               /* in squares */
  PpIslandVertex corners[PP_LATTICE_MAX_SIDE + 1][PP_LATTICE_MAX_SIDE + 1]; /* by z, then x */
} PpLattice;

/* Covers it with rectangles that are as large as its colours allow, since software GL pays for
 * each triangle. */
void pp_lattice_add_faces (const PpLattice *self, PpBlocks *blocks);

G_END_DECLS
