/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Picks the language, and offers the restart that it takes. */
#define PP_TYPE_LANGUAGE_GROUP (pp_language_group_get_type ())
G_DECLARE_FINAL_TYPE (PpLanguageGroup, pp_language_group, PP, LANGUAGE_GROUP, AdwPreferencesGroup)

G_END_DECLS
