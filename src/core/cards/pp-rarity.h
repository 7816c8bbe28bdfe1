/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PP_RARITY_COMMON,
  PP_RARITY_UNCOMMON,
  PP_RARITY_RARE,
  PP_RARITY_EPIC,
  PP_RARITY_LEGENDARY,
  PP_RARITY_MYTHIC,
} PpRarity;

#define PP_N_RARITIES (PP_RARITY_MYTHIC + 1)

/* The lower-case word that files and the command line use. */
const char *pp_rarity_get_id (PpRarity rarity);

/* The translated word. */
const char *pp_rarity_get_label (PpRarity rarity);

const char *pp_rarity_get_badge (PpRarity rarity);

/* As 0xRRGGBB. */
guint32 pp_rarity_get_color (PpRarity rarity);

/* Takes an id or a translated word, in any case. */
gboolean pp_rarity_parse (const char *word, PpRarity *rarity);

G_END_DECLS
