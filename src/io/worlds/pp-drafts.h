/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"
#include "io/pp-autosaver.h"

G_BEGIN_DECLS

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
 * The worlds that people build, a world file each. A change shows at once, and emits `changed`.
 * A damaged file gives way to its backup once it is come upon, and `recovered` is emitted with a
 * notice of that, as plain text.
 */
#define PP_TYPE_DRAFTS (pp_drafts_get_type ())
G_DECLARE_FINAL_TYPE (PpDrafts, pp_drafts, PP, DRAFTS, PpAutosaver)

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

G_END_DECLS
