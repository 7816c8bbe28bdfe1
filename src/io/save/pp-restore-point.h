/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-census.h"
#include "core/party/pp-loss.h"

G_BEGIN_DECLS

/**
 * PpRestorePoint:
 *
 * The small file that stands for an earlier game in the history, and says enough to list it.
 */
typedef struct
{
  guint id;  /* later ones have higher ids */
  gint64 at; /* Unix time, in microseconds */
  PpLoss loss;
  PpCensus census;
  GPtrArray *names;   /* of its first few players */
  char *save;         /* a hash */
  GHashTable *drafts; /* hashes by id */
} PpRestorePoint;

PpRestorePoint *pp_restore_point_new (guint id, gint64 at, const PpLoss *loss);
void pp_restore_point_free (PpRestorePoint *self);

/* Sets the census and the names. */
void pp_restore_point_describe (PpRestorePoint *self, PpParty *party);

/* @history is the folder of points. */
char *pp_restore_point_build_path (const char *history, guint id);
PpRestorePoint *pp_restore_point_read (const char *history, guint id, GError **error);
gboolean pp_restore_point_write (const PpRestorePoint *self, const char *history, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpRestorePoint, pp_restore_point_free)

G_END_DECLS
