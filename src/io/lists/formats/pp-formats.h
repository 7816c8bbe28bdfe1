/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): the tables of a file. Its content alone decides the format,
 * and the encoding too if @encoding is %NULL. For workers, since it may decode pictures. */
PpDocument *pp_formats_read (GBytes *bytes, const char *encoding, GError **error);

/* Reads no further than the limit of its format. */
GBytes *pp_formats_load_file (GFile *file, GError **error);

G_END_DECLS
