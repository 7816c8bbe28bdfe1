/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpStill:
 *
 * A still picture drawn with cairo, once for each size. A GtkDrawingArea would be drawn again for
 * every frame of the backdrop behind it.
 */
#define PP_TYPE_STILL (pp_still_get_type ())
G_DECLARE_DERIVABLE_TYPE (PpStill, pp_still, PP, STILL, GtkWidget)

struct _PpStillClass
{
  GtkWidgetClass parent_class;

  void (*draw) (PpStill *self, cairo_t *cr, double width, double height);

  /* For a slow picture: draw() is a #PpJob, which starts when the size is known. It must not call
   * GTK, and pp_still_invalidate() must come before a change to what it reads. */
  gboolean draws_ahead;
};

void pp_still_invalidate (PpStill *self);

G_END_DECLS
