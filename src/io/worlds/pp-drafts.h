/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

#define PP_DRAFTS_FOLDER "worlds"

typedef struct
{
  char *id;
  char *name;      /* the world's, or else the file's; never %NULL */
  gint64 modified; /* Unix time in seconds */
  PpWorld *world;  /* %NULL if it is damaged */
  char *damage;    /* nullable: why it cannot be read, as plain text */
} PpDraft;

/**
 * PpDrafts:
 *
 * The worlds that people build, a world file each. A change shows at once, emits `changed`, and is
 * written on a worker, one write at a time. A write that fails sets the string property `failure`,
 * and is tried again until it works. A damaged file gives way to its backup once it is come upon,
 * and `recovered` is emitted with a notice of that, as plain text.
 *
 * It belongs to the thread of the default main context. Call pp_drafts_flush() before letting go.
 */
#define PP_TYPE_DRAFTS (pp_drafts_get_type ())
G_DECLARE_FINAL_TYPE (PpDrafts, pp_drafts, PP, DRAFTS, GObject)

/* With no @save_folder, drafts are kept in memory alone. */
PpDrafts *pp_drafts_new (const char *save_folder);

/**
 * pp_drafts_list:
 *
 * Looks at the folder, and reads the files that are new or have changed.
 *
 * Returns: (transfer full) (element-type PpDraft): the latest first; later changes leave it as it
 * is
 */
GPtrArray *pp_drafts_list (PpDrafts *self);

/* Returns: (transfer full) (nullable): a copy to edit */
PpWorld *pp_drafts_load (PpDrafts *self, const char *id, GError **error);

/* Returns: (transfer full): the id of a new draft, which holds a copy of @world and takes its name
 */
char *pp_drafts_create (PpDrafts *self, const PpWorld *world);

/* Copies @world and returns at once, so it may follow every edit. It refuses a damaged draft. */
gboolean pp_drafts_save (PpDrafts *self, const char *id, const PpWorld *world, GError **error);

gboolean pp_drafts_rename (PpDrafts *self, const char *id, const char *name, GError **error);

/* A damaged draft's file is only set aside, with the ending `.damaged`. */
void pp_drafts_delete (PpDrafts *self, const char *id);

/* Says that files were added to the folder. */
void pp_drafts_refresh (PpDrafts *self);

/* Returns: (transfer full): the files that are yet to be written, as GBytes by id */
GHashTable *pp_drafts_encode_unwritten (PpDrafts *self);

/* Returns: (nullable): why the last write failed, as plain text */
const char *pp_drafts_get_failure (PpDrafts *self);

/* Returns: (nullable): the same, as an error */
const GError *pp_drafts_get_error (PpDrafts *self);

/* Blocks until every change is durable, or a write has failed. */
gboolean pp_drafts_flush (PpDrafts *self, GError **error);

G_END_DECLS
