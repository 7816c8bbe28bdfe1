/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-lock.h"

#include "ui/common/session/pp-pin-dialog.h"
#include "ui/common/session/pp-shell.h"

static const PpStepKind *const guarded[] = {
  /* Handing out. A tournament has a prize, and passes the turn. */
  &pp_step_give_packs,
  &pp_step_take_back_packs,
  &pp_step_mark_earned,
  &pp_step_start_tournament,
  &pp_step_rematch,
  /* All that makes another player active. */
  &pp_step_switch_player,
  &pp_step_create_room,
  &pp_step_join_room,
  &pp_step_remove_guest,
  /* Trading, editing, deleting and restoring. */
  &pp_step_trade,
  &pp_step_save_set,
  &pp_step_rename_player,
  &pp_step_delete_set,
  &pp_step_delete_player,
  &pp_step_keep_world,
  &pp_step_restore,
};

typedef struct
{
  PpLockFunc answered;
  gpointer data;
} Question;

/* A weak pointer. */
static AdwDialog *unlocked_dialog;

static void
on_closed (PpPinDialog *dialog, Question *question)
{
  Question asked = *question;

  g_signal_handlers_disconnect_by_data (dialog, question);
  g_free (question);
  asked.answered (asked.data, pp_pin_dialog_has_passed (dialog));
}

void
pp_lock_ask (PpLockFunc answered, gpointer data)
{
  AdwDialog *dialog;

  if (!pp_pin_is_set () ||
      (unlocked_dialog != NULL && gtk_widget_get_root (GTK_WIDGET (unlocked_dialog)) != NULL))
    {
      answered (data, TRUE);
      return;
    }

  dialog = g_object_new (PP_TYPE_PIN_DIALOG, NULL);
  g_signal_connect_after (dialog, "closed", G_CALLBACK (on_closed),
                          g_memdup2 (&(Question){ answered, data }, sizeof (Question)));
  adw_dialog_present (dialog, pp_shell_get_window ());
}

void
pp_lock_ask_for_step (const PpStepKind *kind, PpLockFunc answered, gpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (guarded); i++)
    if (guarded[i] == kind)
      {
        pp_lock_ask (answered, data);
        return;
      }

  answered (data, TRUE);
}

static void
present (gpointer data, gboolean is_allowed)
{
  g_autoptr (GObject) dialog = data;

  if (!is_allowed || pp_shell_get_window () == NULL)
    return;

  g_set_weak_pointer (&unlocked_dialog, ADW_DIALOG (dialog));
  adw_dialog_present (ADW_DIALOG (dialog), pp_shell_get_window ());
}

void
pp_lock_present (AdwDialog *dialog)
{
  pp_lock_ask (present, g_object_ref_sink (dialog));
}
