/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_ERROR (pp_error_quark ())

/* Every message in this domain is translated and fit to show as it is. */
typedef enum
{
  PP_ERROR_INVALID,
  PP_ERROR_LIMIT,
  PP_ERROR_NAME_TAKEN,
  PP_ERROR_NOT_FOUND,
  PP_ERROR_NOT_ALLOWED,
  PP_ERROR_FUNDS,
  PP_ERROR_NEWER_FORMAT,
  PP_ERROR_BUSY,
} PpError;

GQuark pp_error_quark (void);

/* Whether @error (nullable) blames what a file holds, as opposed to its age or the disk. */
gboolean pp_error_is_damage (const GError *error);

G_END_DECLS
