/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Reads a card database or a deck of Cockatrice. Returns: whether @text is one */
gboolean pp_cockatrice_read (PpBuilder *builder, const char *text);

G_END_DECLS
