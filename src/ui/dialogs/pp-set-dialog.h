/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* The form that makes or edits a set. */
#define PP_TYPE_SET_DIALOG (pp_set_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpSetDialog, pp_set_dialog, PP, SET_DIALOG, AdwDialog)

/* @set is %NULL for a new one. */
AdwDialog *pp_set_dialog_new (PpCardSet *set);

G_END_DECLS
