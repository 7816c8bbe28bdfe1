/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-room.h"
#include "ui/party/tournament/pp-ceremony.h"

G_BEGIN_DECLS

/* The end of a tournament: the steps rise from third to first. */
#define PP_TYPE_PODIUM_VIEW (pp_podium_view_get_type ())
G_DECLARE_FINAL_TYPE (PpPodiumView, pp_podium_view, PP, PODIUM_VIEW, PpCeremony)

void pp_podium_view_show (PpPodiumView *self, const PpRoom *room);

G_END_DECLS
