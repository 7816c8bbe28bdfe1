/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/bar/pp-bar-face.h"
#include "ui/common/drawing/pp-photo-request.h"

G_BEGIN_DECLS

/* A guest or a villager who is a card. */
typedef struct
{
  const PpCard *card;
  PpPhotoRequest *photo; /* until the face is drawn */
  PpBarFace *face;
} PpRegular;

/* Returns: (nullable): the face of @card (nullable), unless its picture is still being decoded */
const PpBarFace *pp_regular_update (PpRegular *self, const PpCard *card);

G_END_DECLS
