/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The title, and the pills for the player, their wallet and their room. */
#define PP_TYPE_HEADER (pp_header_get_type ())
G_DECLARE_FINAL_TYPE (PpHeader, pp_header, PP, HEADER, GtkBox)

/* A narrow header has its pills on a row of their own. */
void pp_header_set_narrow (PpHeader *self, gboolean narrow);
void pp_header_set_can_go_back (PpHeader *self, gboolean can_go_back);

G_END_DECLS
