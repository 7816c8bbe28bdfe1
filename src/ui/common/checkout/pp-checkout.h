/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-steps.h"

G_BEGIN_DECLS

/* Takes a step that buys something, and shows what it brought. */
void pp_checkout (const PpStep *step);
/* A pack that is held sealed goes before one that would be bought. */
void pp_checkout_packs (PpPack pack, PpCardSet *set, guint count);

G_END_DECLS
