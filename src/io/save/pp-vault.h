/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-outcome.h"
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
  char *notice; /* owned; nullable */
} PpVaultContents;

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

/* Only a claimed vault sets damaged files aside. */
PpVaultContents pp_vault_load (PpVault *self, GError **error);

/* @upkeep is nullable. Sets @error unless the outcome is %PP_VAULT_SAVED. */
PpVaultOutcome pp_vault_write (PpVault *self, PpParty *party, PpUpkeep *upkeep, GError **error);

G_END_DECLS
