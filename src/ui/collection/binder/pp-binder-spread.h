/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define PP_NO_POCKET G_MAXUINT

/* The active player's binder, lying open, as large as fits. It emits `turned` when it shows other
 * pages. Pages and pockets are counted from 0. */
#define PP_TYPE_BINDER_SPREAD (pp_binder_spread_get_type ())
G_DECLARE_FINAL_TYPE (PpBinderSpread, pp_binder_spread, PP, BINDER_SPREAD, GtkWidget)

/* One or two. */
void pp_binder_spread_set_n_pages (PpBinderSpread *self, guint n_pages);
guint pp_binder_spread_get_n_pages (PpBinderSpread *self);

/* The first that it shows. */
guint pp_binder_spread_get_page (PpBinderSpread *self);

/* Forward for 1 and back for -1, unless it is at that end. */
void pp_binder_spread_turn (PpBinderSpread *self, int way);

/* Turns to @pocket if it must, and gives it the focus. */
void pp_binder_spread_focus (PpBinderSpread *self, guint pocket);

/* Both may give %PP_NO_POCKET. */
guint pp_binder_spread_get_focused (PpBinderSpread *self);
guint pp_binder_spread_find_pocket (PpBinderSpread *self, double x, double y);

/* Returns: -1 or 1 where @x is left or right of all pockets, and else 0 */
int pp_binder_spread_find_edge (PpBinderSpread *self, double x);

/* Draws the card of @pocket, which may be %PP_NO_POCKET, partly out of its sleeve. */
void pp_binder_spread_lift (PpBinderSpread *self, guint pocket);
guint pp_binder_spread_get_lifted (PpBinderSpread *self);

/* Draws the card of @pocket in a hand at (@x, @y), until that is %PP_NO_POCKET. */
void pp_binder_spread_carry (PpBinderSpread *self, guint pocket, double x, double y);

G_END_DECLS
