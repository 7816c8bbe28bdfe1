/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-earned-set.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

gboolean
pp_card_set_is_earned (PpCardSet *set)
{
  return pp_card_set_get_rules (set) == &pp_earned_set_rules;
}

gboolean
pp_card_set_check_sold (PpCardSet *set, GError **error)
{
  if (!pp_card_set_is_earned (set))
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               /* Translators: %s is the name of a set. */
               _ ("“%s” is an earned set: its boosters are handed out or won, never bought"),
               pp_card_set_get_name (set));

  return FALSE;
}
