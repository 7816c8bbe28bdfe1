/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-still.h"
#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A round portrait of whoever has a name: a player's photo, a team's mark, or else a face that is
 * made from the name. */
#define PP_TYPE_AVATAR (pp_avatar_get_type ())
G_DECLARE_FINAL_TYPE (PpAvatar, pp_avatar, PP, AVATAR, PpStill)

PpAvatar *pp_avatar_new (const char *name);
void pp_avatar_set_name (PpAvatar *self, const char *name);

/* Shows the photo of @card instead, if it has one, until the next name. */
void pp_avatar_preview_card (PpAvatar *self, const PpCard *card);

G_END_DECLS
