/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-undo.h"

#include <glib/gi18n.h>

#include "ui/common/words/pp-toast.h"
#include "ui/menu/backup/pp-restore.h"
#include "ui/shell/pp-window.h"

#define UNDO_SECONDS 20

typedef struct
{
  guint point;
  char *draft_id; /* nullable */
} Undo;

static void
undo_clear (gpointer undo)
{
  g_free (((Undo *) undo)->draft_id);
}

static void
undo_unref (gpointer undo, GClosure *unused)
{
  g_rc_box_release_full (undo, undo_clear);
}

/* Returns: whether the step went well, having said why if not */
static gboolean
check (GObject *restore, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  pp_restore_finish (PP_RESTORE (restore), result, &error);

  return pp_window_get_default () != NULL && pp_toast_if_error (pp_window_get_default (), error);
}

static void
on_installed (GObject *restore, GAsyncResult *result, gpointer unused)
{
  if (check (restore, result))
    pp_toast (pp_window_get_default (), _ ("Undone"));
}

static void
on_read (GObject *restore, GAsyncResult *result, gpointer data)
{
  Undo *undo = data;

  if (check (restore, result))
    {
      if (undo->draft_id != NULL)
        pp_game_copy_keep_only_draft (pp_restore_get_game (PP_RESTORE (restore)), undo->draft_id);
      pp_restore_install_async (PP_RESTORE (restore), on_installed, NULL);
    }
  undo_unref (undo, NULL);
}

static void
on_clicked (AdwToast *toast, Undo *undo)
{
  g_autoptr (PpRestore) restore = pp_restore_new (pp_session_get_default (), NULL, undo->point);

  if (undo->draft_id == NULL && pp_window_is_in_play (pp_window_get_default ()))
    pp_toast (pp_window_get_default (),
              _ ("A backup cannot be restored during a round or a reveal"));
  else
    pp_restore_read_async (restore, on_read, g_rc_box_acquire (undo));
}

void
pp_undo_offer_draft (gpointer widget, const char *text, const char *draft_id)
{
  PpSession *session = pp_session_get_default ();
  Undo undo = { pp_store_get_last_point (pp_session_get_store (session)) };
  AdwToast *toast = pp_toast_with_button (widget, text, undo.point != 0 ? _ ("Undo") : NULL);

  if (undo.point == 0)
    return;

  undo.draft_id = g_strdup (draft_id);
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_clicked),
                         g_rc_box_dup (sizeof undo, &undo), undo_unref, G_CONNECT_DEFAULT);
  if (draft_id == NULL)
    g_signal_connect_object (session, "moved-on", G_CALLBACK (adw_toast_dismiss), toast,
                             G_CONNECT_SWAPPED);
}

void
pp_undo_offer (gpointer widget, const char *text)
{
  pp_undo_offer_draft (widget, text, NULL);
}
