/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* Shows how a set is made: a short list, and the cards that it becomes. */
#define PP_TYPE_SET_EXAMPLE (pp_set_example_get_type ())
G_DECLARE_FINAL_TYPE (PpSetExample, pp_set_example, PP, SET_EXAMPLE, GtkBox)

/* Returns: (transfer full): the whole of that list, which is long enough to save */
PpSetDraft *pp_set_example_create_draft (void);

G_END_DECLS
