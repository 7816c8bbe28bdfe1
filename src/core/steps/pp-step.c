/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-step.h"

static GHashTable *
copy_ids (GHashTable *ids)
{
  GHashTable *copy = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) keys = g_hash_table_get_keys_as_ptr_array (ids);

  for (guint i = 0; i < keys->len; i++)
    g_hash_table_add (copy, g_strdup (keys->pdata[i]));

  return copy;
}

#define HOLD(member, how) (copy->member = self->member != NULL ? how (self->member) : NULL)

PpStep *
pp_step_copy (const PpStep *self)
{
  PpStep *copy = g_memdup2 (self, sizeof *self);

  HOLD (room, g_strdup);
  HOLD (id, g_strdup);
  HOLD (text, g_strdup);
  HOLD (set, g_object_ref);
  HOLD (card, pp_card_ref);
  HOLD (draft, pp_set_draft_copy);
  HOLD (erased, copy_ids);
  HOLD (lost, g_hash_table_ref);
  HOLD (worlds, g_hash_table_ref);
  HOLD (players, g_array_copy);
  HOLD (trade, g_object_ref);
  HOLD (plan.set_id, g_intern_string);
  HOLD (game, g_object_ref);
  HOLD (later_game, g_object_ref);

  return copy;
}

void
pp_step_free (PpStep *self)
{
  g_free ((char *) self->room);
  g_free ((char *) self->id);
  g_free ((char *) self->text);
  g_clear_object (&self->set);
  g_clear_pointer (&self->card, pp_card_unref);
  g_clear_pointer (&self->draft, pp_set_draft_free);
  g_clear_pointer (&self->erased, g_hash_table_unref);
  g_clear_pointer (&self->lost, g_hash_table_unref);
  g_clear_pointer (&self->worlds, g_hash_table_unref);
  g_clear_pointer (&self->players, g_array_unref);
  g_clear_object (&self->trade);
  g_clear_object (&self->game);
  g_clear_object (&self->later_game);
  g_free (self);
}
