/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A few faces: the device's players, filled up with made-up ones. */
#define PP_TYPE_CROWD (pp_crowd_get_type ())
G_DECLARE_FINAL_TYPE (PpCrowd, pp_crowd, PP, CROWD, GtkBox)

G_END_DECLS
