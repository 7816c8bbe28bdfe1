/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* Which deferred files are whole, as sets of their paths. */
typedef struct
{
  GHashTable *in_save;
  GHashTable *in_backup;
  gboolean has_found_all;
} PpFindings;

void pp_findings_free (PpFindings *self);

/**
 * PpAudit:
 *
 * Reads the pictures and islands that a large save opened without, on a thread of its own. It
 * changes nothing, so play and writes go on beside it. The vault looks again at what it missed.
 */
typedef struct PpAudit PpAudit;

/* @done is called in the default main context, unless the audit has been stopped by then. */
PpAudit *pp_audit_start (const char *folder, PpParty *party, GSourceOnceFunc done, gpointer data);

/* Stops it, and frees it. Returns: (transfer full): what it has found so far */
PpFindings *pp_audit_stop (PpAudit *self);

G_END_DECLS
