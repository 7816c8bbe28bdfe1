/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/studio/editor/pp-photos-private.h"

G_BEGIN_DECLS

typedef struct
{
  PpPhotoItem *photo;
  PpRowMark *row;
} PpPhotoPair;

/* Returns: (transfer full): an empty array of PpPhotoPair, which owns their members */
GArray *pp_photo_pairs_new (void);

/* An alert that shows which card would get which photo. Its response "assign" agrees to them. */
AdwDialog *pp_pairs_dialog_new (GArray *pairs);
GArray *pp_pairs_dialog_get_pairs (AdwAlertDialog *dialog);

G_END_DECLS
