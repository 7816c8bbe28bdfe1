/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* Asks for a new name for @player. */
void pp_rename_dialog_present (const PpPlayer *player, GtkWidget *parent);

G_END_DECLS
