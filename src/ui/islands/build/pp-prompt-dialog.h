/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows the island that some words make while they are typed, and opens it as a new draft. */
#define PP_TYPE_PROMPT_DIALOG (pp_prompt_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpPromptDialog, pp_prompt_dialog, PP, PROMPT_DIALOG, AdwDialog)

AdwDialog *pp_prompt_dialog_new (void);

G_END_DECLS
