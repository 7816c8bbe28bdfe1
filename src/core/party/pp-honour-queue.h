/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/goals/pp-news.h"
#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* A ceremony that is due. Its pointers are borrowed until the party next changes. */
typedef struct
{
  PpHonour honour;
  PpPlayer *player;
  PpCardSet *set;
  gint64 prize; /* in sealed packs, which are paid already */
} PpHonourDue;

/* The ceremonies that wait for a quiet moment, in the order earned. It keeps only ids, and drops
 * one whose player, set or honour has gone meanwhile. */
typedef struct _PpHonourQueue PpHonourQueue;

PpHonourQueue *pp_honour_queue_new (void);
void pp_honour_queue_free (PpHonourQueue *self);

/* @news: (element-type PpNews): that of a step which happened */
void pp_honour_queue_hear (PpHonourQueue *self, const GArray *news);

/* Returns: whether there is one, which is then in @due (nullable) */
gboolean pp_honour_queue_peek (PpHonourQueue *self, PpParty *party, PpHonourDue *due);

/* Drops the one that was peeked at. */
void pp_honour_queue_pop (PpHonourQueue *self);

G_END_DECLS
