/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  PP_BACKDROP_MOVING,
  PP_BACKDROP_BUSY, /* behind a round, a reveal or a dialog: moves only where a GPU draws it */
  PP_BACKDROP_STILL,
} PpBackdropPace;

/**
 * PpBackdrop:
 *
 * The scene behind a window's pages. It takes no input. Whatever its pace, it holds still under
 * reduced motion, in a window that cannot be seen, and without OpenGL.
 *
 * It emits `changed` when its frost is out of date, and `cover` with a #cairo_region_t to learn
 * what of it cannot be seen.
 */
#define PP_TYPE_BACKDROP (pp_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (PpBackdrop, pp_backdrop, PP, BACKDROP, GtkWidget)

void pp_backdrop_set_pace (PpBackdrop *self, PpBackdropPace pace);

/* Answers `cover`: takes out of @gaps what is behind @widget, which is opaque @margin inside its
 * edges. */
void pp_backdrop_cover (PpBackdrop *self, cairo_region_t *gaps, GtkWidget *widget, float margin);

/* Returns: (transfer none) (nullable): the backdrop of the window that holds @widget */
PpBackdrop *pp_backdrop_find (GtkWidget *widget);

/* Returns: (transfer none): the small blurred copy that all glass shares */
GdkTexture *pp_backdrop_get_frost (PpBackdrop *self);

G_END_DECLS
