/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-design.h"

G_BEGIN_DECLS

/* The form for a set's back, or its wrapper. It emits `changed`. */
#define PP_TYPE_COVER_GROUP (pp_cover_group_get_type ())
G_DECLARE_FINAL_TYPE (PpCoverGroup, pp_cover_group, PP, COVER_GROUP, AdwPreferencesGroup)

/* Borrows @cover, and changes it in place. */
void pp_cover_group_set_cover (PpCoverGroup *self, PpCover *cover);

G_END_DECLS
