/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The currencies' pictures, each in a square of @size. */

void pp_token_draw_coin (cairo_t *cr, double size);
void pp_token_draw_ticket (cairo_t *cr, double size);
void pp_token_draw_pearl (cairo_t *cr, double size);

G_END_DECLS
