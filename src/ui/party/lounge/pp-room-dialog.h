/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef enum
{
  PP_ROOM_FORM_CREATE,
  PP_ROOM_FORM_JOIN,
  PP_ROOM_FORM_ADD_PLAYER,
} PpRoomForm;

/* Asks who is coming into a room. */
#define PP_TYPE_ROOM_DIALOG (pp_room_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpRoomDialog, pp_room_dialog, PP, ROOM_DIALOG, AdwDialog)

AdwDialog *pp_room_dialog_new (PpRoomForm form);

G_END_DECLS
