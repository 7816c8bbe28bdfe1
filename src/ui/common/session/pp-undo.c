/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-undo.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-lock.h"
#include "ui/common/session/pp-restore.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-toast.h"

#define UNDO_SECONDS 20

static void
on_undone (gpointer unused, PpOutcome *outcome)
{
  if (pp_shell_get_window () != NULL && pp_toast_if_error (NULL, outcome->error) &&
      outcome->step->kind == &pp_step_restore)
    pp_toast (NULL, _ ("Undone"));
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree char *world_id = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PpGameCopy) game = pp_restore_read_finish (result, &error);
  g_autoptr (PpStep) step = NULL;

  if (pp_shell_get_window () == NULL || !pp_toast_if_error (NULL, error))
    return;

  if (world_id != NULL)
    pp_game_copy_keep_only_draft (game, world_id);
  step = pp_restore_create_step (game, NULL, &error);
  if (pp_toast_if_error (NULL, error))
    pp_store_run (pp_current_store (), step, on_undone, NULL);
}

static void
undo (gpointer data, gboolean is_allowed)
{
  g_autoptr (PpOutcome) outcome = data;
  const char *world_id = outcome->step->kind == &pp_step_keep_world ? outcome->step->id : NULL;

  if (!is_allowed)
    return;

  if (outcome->undo != NULL)
    pp_store_run (pp_current_store (), outcome->undo, on_undone, NULL);
  else if (world_id == NULL && pp_shell_is_in_play ())
    pp_toast (NULL, _ ("A backup cannot be restored during a round or a reveal"));
  else
    pp_restore_read_async (NULL, outcome->upkeep.point, on_read, g_strdup (world_id));
}

static void
on_clicked (AdwToast *toast, PpOutcome *outcome)
{
  pp_lock_ask_for_step (outcome->step->kind, undo, pp_outcome_ref (outcome));
}

static void
on_stepped (AdwToast *toast, PpOutcome *later)
{
  if (later != g_object_get_data (G_OBJECT (toast), "outcome") &&
      !(later->step->kind->flags & PP_STEP_UNASKED))
    adw_toast_dismiss (toast);
}

void
pp_undo_offer (gpointer widget, const char *text, PpOutcome *outcome)
{
  gboolean has_point = outcome->upkeep.point != 0 && outcome->upkeep.erasure == NULL;
  AdwToast *toast =
      pp_toast_with_button (widget, text, has_point || outcome->undo != NULL ? _ ("Undo") : NULL);

  g_object_set_data_full (G_OBJECT (toast), "outcome", pp_outcome_ref (outcome),
                          (GDestroyNotify) pp_outcome_unref);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_clicked), outcome);
  if (has_point)
    adw_toast_set_timeout (toast, UNDO_SECONDS);
  if (has_point && outcome->step->kind != &pp_step_keep_world)
    g_signal_connect_object (pp_current_store (), "stepped::play", G_CALLBACK (on_stepped), toast,
                             G_CONNECT_SWAPPED);
}
