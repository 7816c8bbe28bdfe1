/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* Asks what a list's shape cannot tell: which sheet, and whether its first row is a card. It emits
 * `changed` when it has changed the list, and asks for another sheet by `import.read-sheet`. */
#define PP_TYPE_IMPORT_QUESTIONS (pp_import_questions_get_type ())
G_DECLARE_FINAL_TYPE (PpImportQuestions, pp_import_questions, PP, IMPORT_QUESTIONS, GtkBox)

/* Borrows @list, which may be %NULL. */
void pp_import_questions_set_list (PpImportQuestions *self, PpList *list);

G_END_DECLS
