/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "render/cards/pp-card-face.h"

G_BEGIN_DECLS

/* An island's card, large, to tilt, to turn to its resources, and to visit. */
#define PP_TYPE_ISLAND_DIALOG (pp_island_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandDialog, pp_island_dialog, PP, ISLAND_DIALOG, AdwDialog)

/* @side is the one that it starts on: the front or the reverse. */
AdwDialog *pp_island_dialog_new (const PpCard *card, PpCardSide side);

G_END_DECLS
