/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

#define PP_WORLD_FILE_MAX_SIZE (8 << 20)
#define PP_DRAFT_MAX_SIZE (16 << 20)
#define PP_WORLD_FILE_MAX_CELLS 20000
#define PP_WORLD_FILE_MAX_SEED 2000 /* characters */
#define PP_WORLD_FILE_MAX_NAME 80   /* characters; a longer one is shown cut short */

/* Tiny World Builder's JSON. An error names the place, as in `cells[3].terrain`. */
PpWorld *pp_world_file_parse (GBytes *bytes, GError **error);

/* The same with twice the limits, so that a world imported near them can still be built on. */
PpWorld *pp_world_file_parse_draft (GBytes *bytes, GError **error);

/* Reads and parses a file, on any thread. An error names the file too. */
PpWorld *pp_world_file_read (const char *path, GError **error);

/**
 * pp_world_file_write:
 *
 * Whatever was read is written back, with only those fields changed that the world has changed. The
 * same world always gives the same bytes.
 *
 * Returns: (transfer full): one line
 */
GBytes *pp_world_file_write (const PpWorld *world);

G_END_DECLS
