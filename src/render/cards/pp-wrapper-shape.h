/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Height over width. */
#define PP_WRAPPER_ASPECT 1.6

/* Where a pack is torn open, as a share of its height from the top. */
#define PP_WRAPPER_TEAR_LINE 0.125

G_END_DECLS
