/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/**
 * pp_list_to_draft:
 * @image_names: (out) (optional) (nullable): each row's cell in the image column, or %NULL for an
 *   empty one; %NULL itself without that column, or if the file has the pictures in it
 *
 * Refuses a list with no cards, too many, or an over-long name. Too few is left to the saving.
 *
 * Returns: (transfer full) (nullable): a new set
 */
PpSetDraft *pp_list_to_draft (PpList *self, GPtrArray **image_names, GError **error);

/* Whether it names picture files that are to be found elsewhere. */
gboolean pp_list_names_pictures (const PpList *self);

G_END_DECLS
