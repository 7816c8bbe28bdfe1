/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* @parts are GBytes by their names in lower case. Returns: whether they hold a workbook */
gboolean pp_ods_read (PpBuilder *builder, GHashTable *parts);

G_END_DECLS
