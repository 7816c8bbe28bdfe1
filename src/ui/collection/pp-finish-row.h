/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A button for each finish of a card, with the active player's copies. Pressing one activates
 * `card.finish` with its PpFinish. */
#define PP_TYPE_FINISH_ROW (pp_finish_row_get_type ())
G_DECLARE_FINAL_TYPE (PpFinishRow, pp_finish_row, PP, FINISH_ROW, GtkBox)

/* The finish of @card is the chosen one. */
void pp_finish_row_show (PpFinishRow *self, const PpCard *card);

G_END_DECLS
