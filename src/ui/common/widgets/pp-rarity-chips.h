/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* Gives each tier's CSS class its colour as `--tier`, so that the ladder has them only once. */
void pp_rarity_install_styles (GdkDisplay *display);

/* Makes `--tier` the colour of @tier in @widget, made paler if it is dark. Here and below, @set is
 * %NULL for the plain ladder. */
void pp_rarity_style (gpointer widget, PpCardSet *set, PpRarity tier);

/* Lets @label be shortened if it holds a name that a set's maker chose, which may be long. */
void pp_rarity_label_fit (GtkLabel *label, PpCardSet *set, PpRarity tier);

/* Makes @label the upper-case chip of @card. */
void pp_rarity_chip_set (GtkLabel *label, const PpCard *card);

/* These fill @box with a chip for each tier that has a chance, or a card. */
void
pp_rarity_chips_show_odds (AdwWrapBox *box, PpCardSet *set, const double chances[PP_N_RARITIES]);
void
pp_rarity_chips_show_counts (AdwWrapBox *box, PpCardSet *set, const gint64 counts[PP_N_RARITIES]);

G_END_DECLS
