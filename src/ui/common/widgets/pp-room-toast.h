/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-room-undo.h"

G_BEGIN_DECLS

/* Ends @undo (transfer full), and tells of its step in a toast whose button takes it back. */
void pp_room_toast (gpointer widget, PpRoomUndo *undo, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

G_END_DECLS
