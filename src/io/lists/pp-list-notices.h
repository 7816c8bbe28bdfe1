/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* Returns: (transfer full): all that was guessed or left out, in translated sentences of plain text
 */
GStrv pp_list_dup_notices (PpList *self);

G_END_DECLS
