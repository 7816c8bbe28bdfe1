/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A round portrait of a player, made from their name. */
#define PP_TYPE_AVATAR (pp_avatar_get_type ())
G_DECLARE_FINAL_TYPE (PpAvatar, pp_avatar, PP, AVATAR, PpStill)

PpAvatar *pp_avatar_new (const char *name);
void pp_avatar_set_name (PpAvatar *self, const char *name);

G_END_DECLS
