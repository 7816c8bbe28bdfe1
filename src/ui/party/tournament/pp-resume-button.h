/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* The way back into the active room's tournament, which says whose turn it is. */
#define PP_TYPE_RESUME_BUTTON (pp_resume_button_get_type ())
G_DECLARE_FINAL_TYPE (PpResumeButton, pp_resume_button, PP, RESUME_BUTTON, GtkButton)

/* Hides it while there is no tournament. */
void pp_resume_button_update (PpResumeButton *self, PpParty *party);

G_END_DECLS
