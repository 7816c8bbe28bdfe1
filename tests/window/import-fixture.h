/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* Eight cards in cells as a spreadsheet copies them; two have the rarity “Glimmer”. */
extern const char *const import_fixture_cells;

/* Returns: (transfer full): a file of @contents, which goes with the test's save */
GFile *import_fixture_write (const char *name, const char *contents);

/* Opens such a file as the file manager would. */
void import_fixture_open (const char *name, const char *contents);

/* Pastes @text on the Sets page, and waits for its preview. */
void import_fixture_paste (const char *text);

G_END_DECLS
