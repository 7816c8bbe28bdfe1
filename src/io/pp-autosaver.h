/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/**
 * PpAutosaver:
 *
 * Writes what has changed soon after, on a worker, one write at a time. A write that fails is tried
 * again until it works, and `failure-changed` is emitted whenever its cause is another.
 *
 * It belongs to the thread of the default main context. Flush it before letting go.
 */
#define PP_TYPE_AUTOSAVER (pp_autosaver_get_type ())
G_DECLARE_DERIVABLE_TYPE (PpAutosaver, pp_autosaver, PP, AUTOSAVER, GObject)

struct _PpAutosaverClass
{
  GObjectClass parent_class;

  guint delay_ms;
  gboolean (*has_unwritten) (PpAutosaver *self);
  /* The first sets aside all that the second, which is on the worker, may touch. */
  void (*prepare) (PpAutosaver *self);
  void (*write) (PpAutosaver *self, GError **error);
  void (*settle) (PpAutosaver *self);
};

/* Each takes any kind of autosaver. */

/* A write begins after the delay, or at once; but neither while there is one. */
void pp_autosaver_schedule (gpointer self);
void pp_autosaver_start (gpointer self);

/* Blocks while there is a write. */
void pp_autosaver_wait (gpointer self);

/* Blocks until every change is durable, or a write has failed. */
gboolean pp_autosaver_flush (gpointer self, GError **error);

/* Returns: (nullable): why the last write failed */
const GError *pp_autosaver_get_failure (gpointer self);

G_END_DECLS
