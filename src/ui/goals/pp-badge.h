/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A stamp or a medal, as large as fits. */
#define PP_TYPE_BADGE (pp_badge_get_type ())
G_DECLARE_FINAL_TYPE (PpBadge, pp_badge, PP, BADGE, PpStill)

void pp_badge_set_stamp (PpBadge *self, guint index, gboolean is_earned);
void pp_badge_set_medal (PpBadge *self, guint index, gboolean is_won);

G_END_DECLS
