/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-room-toast.h"

#include <glib/gi18n.h>

#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-toast.h"

static void
on_undo (AdwToast *toast, PpRoomUndo *undo)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  g_autoptr (GError) error = NULL;

  pp_room_undo_apply (undo, pp_current_party (), &error);
  pp_toast_if_error (gtk_application_get_active_window (application), error);
}

void
pp_room_toast (gpointer widget, PpRoomUndo *undo, const char *format, ...)
{
  g_autofree char *text = NULL;
  AdwToast *toast;
  va_list arguments;

  va_start (arguments, format);
  text = pp_sentence_new_valist (format, arguments);
  va_end (arguments);

  pp_room_undo_end (undo, pp_current_party ());
  toast = pp_toast_with_button (widget, text, _ ("Undo"));
  g_object_set_data_full (G_OBJECT (toast), "pp-room-undo", undo,
                          (GDestroyNotify) pp_room_undo_free);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (on_undo), undo);
}
