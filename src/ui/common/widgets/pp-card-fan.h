/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A set's finest cards, held like a hand. */
#define PP_TYPE_CARD_FAN (pp_card_fan_get_type ())
G_DECLARE_FINAL_TYPE (PpCardFan, pp_card_fan, PP, CARD_FAN, GtkWidget)

void pp_card_fan_set_set (PpCardFan *self, PpCardSet *set);

/* Shows the cards as silhouettes. */
void pp_card_fan_set_missing (PpCardFan *self, gboolean missing);

G_END_DECLS
