/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/pp-cli.h"
#include "render/print/pp-print.h"

G_BEGIN_DECLS

gboolean pp_call_has_print_options (const PpCall *self);

/* Fills in @job, which has its set. @album (nullable) is what the player has of that. */
gboolean
pp_call_get_print_job (const PpCall *self, const PpAlbum *album, PpPrintJob *job, GError **error);

G_END_DECLS
