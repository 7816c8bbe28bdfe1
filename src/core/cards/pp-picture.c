/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-picture.h"

void
pp_picture_set (PpPicture **slot, PpPicture *picture)
{
  PpPicture *old = *slot;

  *slot = picture != NULL ? pp_picture_ref (picture) : NULL;
  g_clear_pointer (&old, pp_picture_unref);
}

gboolean
pp_picture_equal (const PpPicture *a, const PpPicture *b)
{
  return a == b || (a != NULL && b != NULL && g_str_equal (a->hash, b->hash));
}
