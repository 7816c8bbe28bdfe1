/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-list.h"

G_BEGIN_DECLS

/* One card, large, in each of its finishes: to tilt, turn, save, print, buy and wish for. */
#define PP_TYPE_CARD_DIALOG (pp_card_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpCardDialog, pp_card_dialog, PP, CARD_DIALOG, AdwDialog)

/* It steps through @cards as they are now, from @position. */
AdwDialog *pp_card_dialog_new (PpCardList *cards, guint position);

/* Each card starts in the finish that it is listed in or, if that is plain, the finest owned. */
void pp_card_dialog_set_finish (PpCardDialog *self, PpFinish finish);

/* The card that it has got to. */
const PpCard *pp_card_dialog_get_card (PpCardDialog *self);

G_END_DECLS
