/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* What coins, tickets and pearls buy, and where each comes from. */
#define PP_TYPE_CURRENCY_GUIDE (pp_currency_guide_get_type ())
G_DECLARE_FINAL_TYPE (PpCurrencyGuide, pp_currency_guide, PP, CURRENCY_GUIDE, AdwBin)

G_END_DECLS
