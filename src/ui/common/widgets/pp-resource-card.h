/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/islands/pp-yield.h"

G_BEGIN_DECLS

/* What an island holds, short enough to need no scrolling. */
#define PP_TYPE_RESOURCE_CARD (pp_resource_card_get_type ())
G_DECLARE_FINAL_TYPE (PpResourceCard, pp_resource_card, PP, RESOURCE_CARD, AdwBin)

void pp_resource_card_set_yield (PpResourceCard *self, const PpYield *yield);

G_END_DECLS
