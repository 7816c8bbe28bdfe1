/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-room.h"
#include "ui/party/tournament/pp-ceremony.h"

G_BEGIN_DECLS

/* Calls the next player to the laptop, or everyone to a battle. */
#define PP_TYPE_PASS_VIEW (pp_pass_view_get_type ())
G_DECLARE_FINAL_TYPE (PpPassView, pp_pass_view, PP, PASS_VIEW, PpCeremony)

void pp_pass_view_show (PpPassView *self, const PpRoom *room);

G_END_DECLS
