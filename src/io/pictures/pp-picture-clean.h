/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/*
 * For pictures that cross the game's border ready made, in a shared set or a backup. Both return
 * (transfer full) a JPEG or PNG that looks the same and has no metadata: @bytes itself if it had
 * none. It is encoded again only if it had to be turned or its colours converted.
 *
 * Both are for workers, and fail as pp_image_decode_stored() does.
 */

/* For one that enters, which must be a whole, small JPEG or PNG. */
GBytes *pp_picture_admit (GBytes *bytes, GError **error);

/* For one that is stored already. It is decoded only if it has metadata. */
GBytes *pp_picture_clean (GBytes *bytes, GError **error);

G_END_DECLS
