/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/finishes/pp-study.h"

G_BEGIN_DECLS

typedef struct
{
  PpTint color; /* the mean of what it covers */
  float x, y;   /* its middle */
  float area;
  gboolean is_face;
} PpPane;

typedef enum
{
  PP_PANES_OF_PHOTO,
  PP_PANES_OF_DRAWING,
  PP_PANES_OF_SPRITE,
} PpPaneSubject;

/* A picture cut into pieces of glass. Pane 0 is where it is clear. */
typedef struct
{
  int width;
  int height;
  int *map; /* each pixel's pane */
  PpPane *panes;
  int n_panes;
} PpPanes;

/* Cuts along the picture's edges, and then across whatever is too large for one piece. A
 * face is left whole. */
PpPanes *pp_panes_cut (const PpStudy *study, PpPaneSubject subject);
void pp_panes_free (PpPanes *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpPanes, pp_panes_free)

G_END_DECLS
