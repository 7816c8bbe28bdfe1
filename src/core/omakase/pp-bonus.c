/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-bonus.h"

#include <glib/gi18n.h>

char *
pp_gain_describe (PpGain gain, int amount)
{
  switch (gain)
    {
    case PP_GAIN_FLAVOUR:
      /* Translators: points in omakase, as in “+20 flavour”. */
      return g_strdup_printf (_ ("%+d flavour"), amount);
    case PP_GAIN_HARMONY:
      /* Translators: what flavour is multiplied by, as in “+2 harmony”. */
      return g_strdup_printf (_ ("%+d harmony"), amount);
    case PP_GAIN_HALVES:
      /* Translators: as in “×1.5 harmony”. */
      return g_strdup_printf (_ ("×%g harmony"), amount / 2.0);
    case PP_GAIN_SWAPS:
      /* Translators: a swap exchanges one card in the hand. */
      return g_strdup_printf (ngettext ("%+d swap", "%+d swaps", amount), amount);
    case PP_GAIN_HAND:
      /* Translators: %+d is a number with its sign. */
      return g_strdup_printf (ngettext ("%+d card", "%+d cards", amount), amount);
    case PP_GAIN_NOTHING:
    default:
      return g_strdup ("");
    }
}

char *
pp_bonus_describe (const PpBonus *self)
{
  g_autofree char *gain = pp_gain_describe (self->gain, self->amount);

  if (self->gain == PP_GAIN_NOTHING || self->count >= PP_PER_OWN_FLAVOUR)
    return g_strdup (_ (self->text));

  /* Translators: a condition and what it brings, as in “Served last: +2 harmony”. */
  return g_strdup_printf (C_ ("bonus", "%s: %s"), _ (self->text), gain);
}
