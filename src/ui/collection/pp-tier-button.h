/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-book.h"

G_BEGIN_DECLS

/* A tier's figure in the book, which is also its filter. */
#define PP_TYPE_TIER_BUTTON (pp_tier_button_get_type ())
G_DECLARE_FINAL_TYPE (PpTierButton, pp_tier_button, PP, TIER_BUTTON, GtkToggleButton)

/* With @set it shows progress, and with %NULL a count of copies. It hides if the tier is empty. */
void pp_tier_button_show (PpTierButton *self,
                          PpCardSet *set,
                          PpRarity tier,
                          const PpBookSummary *summary);

G_END_DECLS
