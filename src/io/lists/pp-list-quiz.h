/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* Gives each row of @draft, which was made of @self, its question. @notices (nullable) takes what
 * could not be read as it stands. */
void pp_list_give_quiz (const PpList *self, PpSetDraft *draft, GPtrArray *notices);

void pp_list_tell_of_quiz (const PpList *self, GPtrArray *notices);

G_END_DECLS
