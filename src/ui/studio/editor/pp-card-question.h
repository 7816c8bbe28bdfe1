/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* The question of one card in the editor's rows. It changes its row in place, and tells the editor
 * through the action `editor.select`. */
#define PP_TYPE_CARD_QUESTION (pp_card_question_get_type ())
G_DECLARE_FINAL_TYPE (PpCardQuestion, pp_card_question, PP, CARD_QUESTION, GtkBox)

/* Borrows @row. With %NULL, it hides. */
void pp_card_question_show (PpCardQuestion *self, PpCardRow *row);

G_END_DECLS
