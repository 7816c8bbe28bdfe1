/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* What one player has of one set. */
typedef struct
{
  const PpPlayer *player;
  guint team; /* 0 for none */
  gboolean is_skipped;
  gint64 sealed;
  gint64 opened;
  guint found;
} PpSheetLine;

/* Returns: (transfer full) (element-type PpSheetLine): those in the active room or, in no room,
 *   everyone, by name */
GArray *pp_class_sheet_new (PpParty *party, PpCardSet *set);

/* Returns: (transfer full) (element-type GStrv): the same as text, under a row of headings */
GPtrArray *pp_class_sheet_tabulate (PpParty *party, PpCardSet *set);

G_END_DECLS
