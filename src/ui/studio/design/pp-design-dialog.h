/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-edit.h"

G_BEGIN_DECLS

/* A set's fields, tiers, look and booster, beside one of its cards, its back and its wrapper. */
#define PP_TYPE_DESIGN_DIALOG (pp_design_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpDesignDialog, pp_design_dialog, PP, DESIGN_DIALOG, AdwDialog)

/* It keeps @owner, to which @edit belongs. @sample (nullable) is the row to show. */
AdwDialog *pp_design_dialog_new (gpointer owner, PpSetEdit *edit, const PpCardRow *sample);

G_END_DECLS
