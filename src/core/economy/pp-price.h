/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-rules.h"

G_BEGIN_DECLS

typedef struct
{
  PpCurrency currency;
  gint64 amount;
} PpPrice;

/* Takes @price out of @purse, or fails with %PP_ERROR_FUNDS. */
gboolean pp_price_pay (PpPrice price, gint64 *purse, GError **error);

G_END_DECLS
