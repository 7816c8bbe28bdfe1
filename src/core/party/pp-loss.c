/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/party/pp-loss.h"

PpLoss
pp_loss_new (PpLossKind kind, const char *subject, const char *subject_id)
{
  return (PpLoss){ kind, g_strdup (subject), g_strdup (subject_id) };
}

void
pp_loss_clear (PpLoss *self)
{
  g_clear_pointer (&self->subject, g_free);
  g_clear_pointer (&self->subject_id, g_free);
}

const char *
pp_loss_kind_get_id (PpLossKind kind)
{
  static const char *const ids[PP_N_LOSS_KINDS] = {
    [PP_LOSS_NONE] = "other",
    [PP_LOSS_RESTORE] = "restore",
    [PP_LOSS_UPDATE_SET] = "update-set",
    [PP_LOSS_DELETE_SET] = "delete-set",
    [PP_LOSS_DELETE_PLAYER] = "delete-player",
    [PP_LOSS_DELETE_DRAFT] = "delete-draft",
  };

  return ids[kind];
}
