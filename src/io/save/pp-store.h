/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-steps.h"
#include "io/pp-autosaver.h"

G_BEGIN_DECLS

/**
 * PpStore:
 *
 * Keeps a party on disk, and alone runs its steps, one at a time and in order. After each that
 * changed the party or was undone, it emits `stepped` with the outcome: `stepped::takings` if the
 * bar has only paid, and else `stepped::play`. If it has to recover a file after opening, it emits
 * `mended` with a notice, as plain text.
 */
#define PP_TYPE_STORE (pp_store_get_type ())
G_DECLARE_FINAL_TYPE (PpStore, pp_store, PP, STORE, PpAutosaver)

typedef enum
{
  /* Takes no lock and changes nothing, so it works while the game runs. */
  PP_STORE_READ_ONLY,
  PP_STORE_READ_WRITE,
  /* Reads only, and checks every picture and island however many there are, as an export must. */
  PP_STORE_READ_ALL,
} PpStoreAccess;

/**
 * pp_store_open:
 * @folder: (nullable): by default, `$XDG_DATA_HOME/pack-party`
 *
 * Loads the save, or its backup, or starts a new game. Fails with %PP_ERROR_BUSY if there is
 * another writer, %PP_ERROR_NEWER_FORMAT, or a %G_IO_ERROR if a save is there but cannot be read.
 */
PpStore *pp_store_open (const char *folder, PpStoreAccess access, GError **error);

/* A new game that never touches the disk. */
PpStore *pp_store_new_scratch (void);

/* Returns: (transfer none): the same party for the life of the store */
PpParty *pp_store_get_party (PpStore *self);

/* Returns: (nullable): %NULL for a scratch store */
const char *pp_store_get_folder (PpStore *self);

/* Whether this is a new game in which nothing has happened yet. */
gboolean pp_store_is_blank (PpStore *self);

/* Returns: (nullable): what had to be recovered on opening, as plain text */
const char *pp_store_get_notice (PpStore *self);

/* A large save opens without reading its pictures and islands. This checks them in the background,
 * and mends them with the next write. It does nothing for another save, or a second time. */
void pp_store_begin_audit (PpStore *self);
gboolean pp_store_is_auditing (PpStore *self);

/* What steps are handed. It starts unseeded. */
PpChance *pp_store_get_chance (PpStore *self);
gint64 pp_store_get_time (PpStore *self);
gint64 pp_store_get_day (PpStore *self);

/* Takes the step that begins today for the active player, if it has not begun. */
void pp_store_begin_day (PpStore *self);

/* Puts the game's clock ahead of the machine's. Only tests do. */
void pp_store_set_clock_offset (PpStore *self, GTimeSpan offset);

typedef void (*PpStepDone) (gpointer data, PpOutcome *outcome);

/* Runs @step once those before it are done, which may be at once. @done is nullable, and hears of
 * it before `stepped` does, so that it can cover what the views are about to give away. */
void pp_store_run (PpStore *self, const PpStep *step, PpStepDone done, gpointer data);

/* The same, blocking. Returns: (transfer full) (nullable): the outcome, if it happened */
PpOutcome *pp_store_run_sync (PpStore *self, const PpStep *step, GError **error);

/* Whether a step of @kind or, for %NULL, any is yet to be done. */
gboolean pp_store_is_running (PpStore *self, const PpStepKind *kind);

G_END_DECLS
