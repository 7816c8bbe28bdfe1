/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define PP_TYPE_APPLICATION (pp_application_get_type ())
G_DECLARE_FINAL_TYPE (PpApplication, pp_application, PP, APPLICATION, AdwApplication)

PpApplication *pp_application_new (void);

/* Returns: (transfer full) (nullable): if the game ended in order to start again, the options to
 * start it with */
GStrv pp_application_dup_restart_options (PpApplication *self);

G_END_DECLS
