/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-draft.h"
#include "io/pp-json-writer.h"
#include "io/pp-json.h"

G_BEGIN_DECLS

/* A set's design and its rows' share of it, which the save and a .packset hold in the same words.
 * Pictures are theirs to name. */

/* Writes the member `picture`, or leaves it out. */
typedef void (*PpPictureWriteFunc) (PpJsonWriter *json, PpPicture *picture, gpointer data);

/* The key of the object that has each cover's picture. */
extern const char *const pp_cover_keys[PP_N_COVERS];

/* The keys of the parts of a card’s question. */
extern const char *const pp_part_keys[PP_N_PARTS];

void pp_design_write (PpJsonWriter *json,
                      const PpSetDesign *design,
                      PpPictureWriteFunc write_picture,
                      gpointer data);
void pp_design_write_row (PpJsonWriter *json, const PpSetDesign *design, const PpCardRow *row);

/* Only its question, if it has one. */
void pp_design_write_quiz (PpJsonWriter *json, const PpCardRow *row);

/* The design comes first, then each row, and then the rest, which depends on their fields. */
void pp_design_read (const PpJson *root, PpSetDesign *design);
void pp_design_read_row (const PpJson *object, PpSetDesign *design, PpCardRow *row);
void pp_design_finish_reading (const PpJson *root, PpSetDraft *draft);

/* Returns: (transfer full) (nullable): the text on one line, or %NULL if there is none */
char *pp_json_dup_line (const PpJson *object, const char *key, guint max_length);

G_END_DECLS
