/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-draft.h"
#include "steps.h"

G_BEGIN_DECLS

/* A painted likeness of a school photo, 600×800. Each @sitter looks different. */
GdkPixbuf *photo_fixture_paint (guint sitter);

/* Returns: (transfer full): the path of @name in the folder of photos, which this makes */
char *photo_fixture_locate (const char *name);
void photo_fixture_write (const char *name, guint sitter);

/* Opens the editor on Ash, Ivy, Robin, Wren, Fern and Reed. @images, by row, may be %NULL.
 * Returns: (transfer none): the editor's draft */
PpSetDraft *photo_fixture_edit (GPtrArray *images);

/* Hands the editor the folder of photos, as the desktop's file chooser would. */
void photo_fixture_add_folder (void);

G_END_DECLS
