/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-finish.h"
#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

/* What the command line asks of this run. */
typedef struct
{
  char *page;
  int width; /* 0 unless a size is given */
  int height;
  gboolean seeded;
  guint64 seed;
  gboolean reduced_motion;
  gboolean previews;
  PpRarity preview_tier;
  PpFinish preview_finish;
} PpOptions;

void pp_options_register (GApplication *application);
gboolean pp_options_parse (PpOptions *self, GVariantDict *given, GError **error);

/* Returns: (transfer full): the arguments for those options that hold for a whole run */
GStrv pp_options_dup_lasting (const PpOptions *self);

void pp_options_clear (PpOptions *self);

G_END_DECLS
