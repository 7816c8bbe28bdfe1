/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The settings of this device. */
#define PP_TYPE_PREFERENCES_DIALOG (pp_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    PpPreferencesDialog, pp_preferences_dialog, PP, PREFERENCES_DIALOG, AdwPreferencesDialog)

AdwDialog *pp_preferences_dialog_new (void);

G_END_DECLS
