/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/**
 * PpContent:
 *
 * Bytes that are known by their hash. They may be in memory or kept elsewhere, so that a game can
 * hold more than memory does. They never change, so threads can share them.
 */
typedef struct
{
  char *hash; /* SHA-256, in hex */
  gsize size;
} PpContent;

/* Gets the bytes from where they are kept. Any thread may call it. */
typedef GBytes *(*PpContentReader) (const PpContent *content, gpointer place, GError **error);

PpContent *pp_content_new (GBytes *bytes);

/* Takes @place. */
PpContent *pp_content_new_elsewhere (
    const char *hash, gsize size, PpContentReader read, gpointer place, GDestroyNotify free_place);

/* Says that the bytes are now kept at @place, which it takes, and lets go of the last one. */
void
pp_content_move (PpContent *self, PpContentReader read, gpointer place, GDestroyNotify free_place);

/* May block. Returns: (transfer full) (nullable) */
GBytes *pp_content_load (PpContent *self, GError **error);

PpContent *pp_content_ref (PpContent *self);
void pp_content_unref (PpContent *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpContent, pp_content_unref)

G_END_DECLS
