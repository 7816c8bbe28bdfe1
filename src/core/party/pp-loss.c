/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/party/pp-loss.h"

#include "core/party/pp-party-sets.h"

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

PpLoss
pp_loss_between (PpParty *before, PpParty *after)
{
  for (guint i = 0; i < before->players->len; i++)
    {
      const PpPlayer *player = before->players->pdata[i];

      if (pp_party_find_player (after, player->id) == NULL)
        return pp_loss_new (PP_LOSS_DELETE_PLAYER, player->name, NULL);
    }

  for (guint i = 0; i < before->sets->len; i++)
    {
      PpCardSet *set = before->sets->pdata[i];
      PpCardSet *now = pp_party_find_set (after, pp_card_set_get_id (set));
      gboolean stays = now != NULL && pp_card_set_get_kind (now) == PP_SET_CUSTOM;

      if (now != set && pp_card_set_get_kind (set) == PP_SET_CUSTOM)
        return pp_loss_new (stays ? PP_LOSS_UPDATE_SET : PP_LOSS_DELETE_SET,
                            pp_card_set_get_name (set), pp_card_set_get_id (set));
    }

  return (PpLoss){ PP_LOSS_NONE };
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
