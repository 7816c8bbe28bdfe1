/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-party-guests.h"

G_BEGIN_DECLS

/* A name in the preview of a guest list. */
#define PP_TYPE_GUEST_ROW (pp_guest_row_get_type ())
G_DECLARE_FINAL_TYPE (PpGuestRow, pp_guest_row, PP, GUEST_ROW, GtkBox)

void pp_guest_row_show (PpGuestRow *self, const PpInvitee *guest);

G_END_DECLS
