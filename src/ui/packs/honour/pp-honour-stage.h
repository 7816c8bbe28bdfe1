/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/reveal/pp-honour-show.h"

G_BEGIN_DECLS

/* Draws a ceremony: the hall, the cards that circle the award, and the lights. It has no clock. */
#define PP_TYPE_HONOUR_STAGE (pp_honour_stage_get_type ())
G_DECLARE_FINAL_TYPE (PpHonourStage, pp_honour_stage, PP, HONOUR_STAGE, GtkWidget)

/* The cards keep to the room of @arena. It and @show must last until the next call, where both may
 * be %NULL. */
void pp_honour_stage_play (PpHonourStage *self, const PpHonourShow *show, GtkWidget *arena);

G_END_DECLS
