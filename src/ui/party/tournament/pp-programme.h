/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-room.h"

G_BEGIN_DECLS

/* A picture for each round of a tournament, with the faces of those who won it. */
#define PP_TYPE_PROGRAMME (pp_programme_get_type ())
G_DECLARE_FINAL_TYPE (PpProgramme, pp_programme, PP, PROGRAMME, AdwBin)

/* @room has a tournament that is between rounds. */
void pp_programme_show (PpProgramme *self, const PpRoom *room);

G_END_DECLS
