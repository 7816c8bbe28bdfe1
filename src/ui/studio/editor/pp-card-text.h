/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-edit.h"

G_BEGIN_DECLS

/* The editor's view of a set as `Name|rarity` lines. It emits `changed` when the text changes or
 * the cursor moves, and leaves pasting to the action `editor.paste`. */
#define PP_TYPE_CARD_TEXT (pp_card_text_get_type ())
G_DECLARE_FINAL_TYPE (PpCardText, pp_card_text, PP, CARD_TEXT, AdwBin)

void pp_card_text_show (PpCardText *self, PpSetEdit *edit);

/* Brings @edit up to date with what was typed. */
gboolean pp_card_text_read (PpCardText *self, PpSetEdit *edit, GError **error);

/* Returns: (transfer full) (nullable): which lines had no known rarity when they were last read */
char *pp_card_text_describe_guesses (PpCardText *self);

/* The place among the cards of the line at the cursor, or of the last one before it. */
guint pp_card_text_get_place (PpCardText *self);

void pp_card_text_paste (PpCardText *self, const char *text);

gboolean pp_card_text_is_empty (PpCardText *self);

G_END_DECLS
