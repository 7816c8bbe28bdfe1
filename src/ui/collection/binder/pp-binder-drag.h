/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/collection/binder/pp-binder-spread.h"

G_BEGIN_DECLS

/* Lets a pointer or a finger drag a card of @spread to another pocket, which activates
 * `binder.swap`, or hold it at an edge to turn pages. A swipe from anywhere else turns one. */
void pp_binder_drag_attach (PpBinderSpread *spread);

G_END_DECLS
