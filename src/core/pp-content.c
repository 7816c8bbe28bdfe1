/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pp-content.h"

typedef struct
{
  PpContent content;
  GMutex lock; /* of the rest */
  PpContentReader read;
  gpointer place;
  GDestroyNotify free_place;
} Kept;

PpContent *
pp_content_new_elsewhere (
    const char *hash, gsize size, PpContentReader read, gpointer place, GDestroyNotify free_place)
{
  Kept *self = g_atomic_rc_box_new0 (Kept);

  *self = (Kept){ { g_strdup (hash), size }, .read = read, place, free_place };
  g_mutex_init (&self->lock);

  return &self->content;
}

static GBytes *
read_memory (const PpContent *content, gpointer bytes, GError **error)
{
  return g_bytes_ref (bytes);
}

PpContent *
pp_content_new (GBytes *bytes)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return pp_content_new_elsewhere (hash, g_bytes_get_size (bytes), read_memory, g_bytes_ref (bytes),
                                   (GDestroyNotify) g_bytes_unref);
}

void
pp_content_move (PpContent *self, PpContentReader read, gpointer place, GDestroyNotify free_place)
{
  Kept *kept = (Kept *) self;

  g_mutex_lock (&kept->lock);
  kept->free_place (kept->place);
  kept->read = read;
  kept->place = place;
  kept->free_place = free_place;
  g_mutex_unlock (&kept->lock);
}

GBytes *
pp_content_load (PpContent *self, GError **error)
{
  Kept *kept = (Kept *) self;
  GBytes *bytes;

  g_mutex_lock (&kept->lock);
  bytes = kept->read (self, kept->place, error);
  g_mutex_unlock (&kept->lock);

  return bytes;
}

PpContent *
pp_content_ref (PpContent *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  Kept *kept = data;

  kept->free_place (kept->place);
  g_mutex_clear (&kept->lock);
  g_free (kept->content.hash);
}

void
pp_content_unref (PpContent *self)
{
  g_atomic_rc_box_release_full (self, clear);
}
