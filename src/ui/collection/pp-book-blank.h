/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* What the collection shows in place of cards: why there are none, and a way on. */
#define PP_TYPE_BOOK_BLANK (pp_book_blank_get_type ())
G_DECLARE_FINAL_TYPE (PpBookBlank, pp_book_blank, PP, BOOK_BLANK, AdwBin)

typedef enum
{
  PP_BLANK_NO_CARDS,
  PP_BLANK_NO_ISLANDS,
  PP_BLANK_NONE_MISSING,
  PP_BLANK_NO_MATCH,
} PpBlankReason;

/* The picture is of @set's best cards, or of the active set's if it is %NULL. */
void pp_book_blank_show (PpBookBlank *self, PpBlankReason reason, PpCardSet *set);

G_END_DECLS
