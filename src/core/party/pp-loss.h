/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-erasure.h"

G_BEGIN_DECLS

typedef enum
{
  PP_LOSS_NONE,
  PP_LOSS_RESTORE,
  PP_LOSS_UPDATE_SET,
  PP_LOSS_DELETE_SET,
  PP_LOSS_DELETE_PLAYER,
  PP_LOSS_DELETE_DRAFT,
  PP_N_LOSS_KINDS,
} PpLossKind;

/* What a step replaces or removes, and so why the game from before it is kept. */
typedef struct
{
  PpLossKind kind;
  char *subject;    /* nullable: the name of the set, player, draft or backup */
  char *subject_id; /* nullable: of the set or draft */
} PpLoss;

PpLoss pp_loss_new (PpLossKind kind, const char *subject, const char *subject_id);
void pp_loss_clear (PpLoss *self);

/* Its word in files and on the command line. */
const char *pp_loss_kind_get_id (PpLossKind kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpLoss, pp_loss_clear)

G_END_DECLS
