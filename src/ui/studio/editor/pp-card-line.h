/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-card-set.h"
#include "ui/studio/editor/pp-photos.h"

G_BEGIN_DECLS

/**
 * PpCardLine:
 *
 * One card in the editor's rows. It changes its row in place, and tells the editor through the
 * actions `editor.select`, `editor.next`, `editor.remove` and `editor.paste`.
 */
#define PP_TYPE_CARD_LINE (pp_card_line_get_type ())
G_DECLARE_FINAL_TYPE (PpCardLine, pp_card_line, PP, CARD_LINE, GtkBox)

PpCardLine *pp_card_line_new (PpPhotos *photos);

/* @row is borrowed, and may be %NULL. */
void pp_card_line_set_row (PpCardLine *self, PpCardRow *row);
PpCardRow *pp_card_line_get_row (PpCardLine *self);

/* Shows its row again, with or without the tier and the line of text. Tiers are as in @set. */
void
pp_card_line_refresh (PpCardLine *self, PpCardSet *set, gboolean with_tier, gboolean with_text);

void pp_card_line_focus_name (PpCardLine *self);

G_END_DECLS
