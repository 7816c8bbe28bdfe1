/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-regular.h"

const PpBarFace *
pp_regular_update (PpRegular *self, const PpCard *card)
{
  if (self->card != card)
    {
      g_clear_pointer (&self->card, pp_card_unref);
      g_clear_object (&self->photo);
      g_clear_pointer (&self->face, pp_bar_face_free);
      if (card != NULL)
        *self = (PpRegular){ pp_card_ref (card), pp_photo_request_new (card->picture) };
    }

  if (card != NULL && self->face == NULL && pp_photo_request_poll (self->photo, NULL))
    {
      self->face = pp_bar_face_new (card, pp_photo_request_get_photo (self->photo));
      g_clear_object (&self->photo);
    }

  return self->face;
}
