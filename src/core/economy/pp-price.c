/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-price.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "core/pp-number.h"

gboolean
pp_price_pay (PpPrice price, gint64 *purse, GError **error)
{
  g_autofree char *needed = NULL;
  g_autofree char *held = NULL;

  if (price.amount <= *purse)
    {
      *purse -= price.amount;
      return TRUE;
    }

  needed = pp_number_format (price.amount);
  held = pp_number_format (*purse);
  g_set_error (error, PP_ERROR, PP_ERROR_FUNDS,
               /* Translators: both are numbers. */
               price.currency == PP_COINS ? _ ("Not enough coins: that costs %s and you have %s")
               : price.currency == PP_TICKETS
                   /* Translators: both are numbers. */
                   ? _ ("Not enough tickets: that costs %s and you have %s")
                   /* Translators: both are numbers. */
                   : _ ("Not enough pearls: that costs %s and you have %s"),
               needed, held);

  return FALSE;
}
