/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-picture.h"

PpPicture *
pp_picture_new_with_hash (GBytes *bytes, const char *hash)
{
  PpPicture *self = g_atomic_rc_box_new0 (PpPicture);

  self->bytes = g_bytes_ref (bytes);
  self->hash = g_strdup (hash);

  return self;
}

PpPicture *
pp_picture_new (GBytes *bytes)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return pp_picture_new_with_hash (bytes, hash);
}

PpPicture *
pp_picture_ref (PpPicture *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
picture_clear (gpointer data)
{
  PpPicture *self = data;

  g_bytes_unref (self->bytes);
  g_free (self->hash);
}

void
pp_picture_unref (PpPicture *self)
{
  g_atomic_rc_box_release_full (self, picture_clear);
}

void
pp_picture_set (PpPicture **slot, PpPicture *picture)
{
  PpPicture *old = *slot;

  *slot = picture != NULL ? pp_picture_ref (picture) : NULL;
  g_clear_pointer (&old, pp_picture_unref);
}
