/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/steps/pp-outcome.h"

G_BEGIN_DECLS

/* Unties a pantry pack, and turns up its cards. */
#define PP_TYPE_PANTRY_PACK_DIALOG (pp_pantry_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpPantryPackDialog, pp_pantry_pack_dialog, PP, PANTRY_PACK_DIALOG, AdwDialog)

/* @outcome is that of opening it. */
AdwDialog *pp_pantry_pack_dialog_new (const PpOutcome *outcome);

G_END_DECLS
