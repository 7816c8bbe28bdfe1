/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-rarity.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *label;
  const char *badge;
  guint32 color;
} ladder[PP_N_RARITIES] = {
  { "common", NC_ ("rarity", "Common"), "🙂", 0xc5cad8 },
  { "uncommon", NC_ ("rarity", "Uncommon"), "🍀", 0x4ade80 },
  { "rare", NC_ ("rarity", "Rare"), "😎", 0x4da3ff },
  { "epic", NC_ ("rarity", "Epic"), "⚡", 0xb07cff },
  { "legendary", NC_ ("rarity", "Legendary"), "👑", 0xff9f2e },
  { "mythic", NC_ ("rarity", "Mythic"), "🌌", 0xff66c4 },
};

const char *
pp_rarity_get_id (PpRarity rarity)
{
  return ladder[rarity].id;
}

const char *
pp_rarity_get_label (PpRarity rarity)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "rarity", ladder[rarity].label);
}

const char *
pp_rarity_get_badge (PpRarity rarity)
{
  return ladder[rarity].badge;
}

guint32
pp_rarity_get_color (PpRarity rarity)
{
  return ladder[rarity].color;
}

gboolean
pp_rarity_parse (const char *word, PpRarity *rarity)
{
  g_autofree char *folded = NULL;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (g_ascii_strcasecmp (word, ladder[tier].id) == 0)
      {
        *rarity = tier;
        return TRUE;
      }

  folded = g_utf8_casefold (word, -1);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      g_autofree char *label = g_utf8_casefold (pp_rarity_get_label (tier), -1);

      if (g_str_equal (folded, label))
        {
          *rarity = tier;
          return TRUE;
        }
    }

  return FALSE;
}
