/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Fails @builder, saying what to do, if @data starts as a well-known kind of file that is no list.
 */
gboolean pp_foreign_refuse (PpBuilder *builder, const char *data, gsize whole_size);

G_END_DECLS
