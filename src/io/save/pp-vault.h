/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-outcome.h"
#include "io/save/pp-audit.h"
#include "io/save/pp-save.h"

G_BEGIN_DECLS

/**
 * PpVault:
 *
 * The disk's side of a #PpStore: the lock, the save, its backup, and recovery. All of it blocks,
 * and one thread at a time may use it.
 */
typedef struct PpVault PpVault;

typedef enum
{
  PP_VAULT_NEW, /* there was nothing to load */
  PP_VAULT_SAVE,
  PP_VAULT_RECOVERED, /* from the backup, in whole or in part */
} PpVaultSource;

typedef struct
{
  PpParty *party; /* owned; %NULL on failure */
  PpVaultSource source;
  char *notice;          /* owned; nullable */
  gboolean is_unchecked; /* it is large, so its pictures and islands have yet to be read */
} PpVaultContents;

/* What writes have had to mend. Both are owned, and nullable. */
typedef struct
{
  char *notice;
  GHashTable *lost; /* a set of PpContent */
} PpVaultMending;

typedef enum
{
  PP_VAULT_FAILED,
  PP_VAULT_SAVED_WITHOUT_BACKUP,
  PP_VAULT_SAVED,
} PpVaultOutcome;

PpVault *pp_vault_new (const char *folder);
void pp_vault_free (PpVault *self);

/* Makes this the one writer, unless another is. A folder that cannot be made fails later, in
 * writes. */
gboolean pp_vault_claim (PpVault *self, GError **error);

/* Only a claimed vault sets damaged files aside. With @reads_all, even a large save is checked. */
PpVaultContents pp_vault_load (PpVault *self, gboolean reads_all, GError **error);

/* Takes @findings. The next write checks and mends whatever they lack. */
void pp_vault_take_findings (PpVault *self, PpFindings *findings);

/* Returns: what has been mended since the last call */
PpVaultMending pp_vault_take_mending (PpVault *self);

/* @upkeep is nullable. Sets @error unless the outcome is %PP_VAULT_SAVED. */
PpVaultOutcome pp_vault_write (PpVault *self, PpParty *party, PpUpkeep *upkeep, GError **error);

G_END_DECLS
