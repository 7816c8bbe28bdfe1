/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

typedef struct
{
  const PpCardRow *row;
  PpRarity tier;
} PpSampleCard;

/**
 * pp_set_sample_new:
 * @id: (nullable): the one that @draft will be saved under
 *
 * A few cards for a preview, which look as they will once all of @draft is saved. So do their back
 * and their wrapper.
 *
 * Returns: (transfer full): a set whose first cards are @shown
 */
PpCardSet *pp_set_sample_new (const PpSetDraft *draft,
                              const char *id,
                              const PpSampleCard *shown,
                              guint n_shown);

G_END_DECLS
