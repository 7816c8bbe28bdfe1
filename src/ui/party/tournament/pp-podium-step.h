/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* If more share a step, it shows their faces without names. */
#define PP_PODIUM_MOST_NAMES 3

/* One step of the podium, with all who share its place. */
#define PP_TYPE_PODIUM_STEP (pp_podium_step_get_type ())
G_DECLARE_FINAL_TYPE (PpPodiumStep, pp_podium_step, PP, PODIUM_STEP, GtkBox)

/* Shows whoever has @place in @standings, or hides if nobody has. Returns: how many they are */
guint pp_podium_step_show (PpPodiumStep *self, GArray *standings, guint place);

/* From 0, under the floor, to 1. */
void pp_podium_step_set_risen (PpPodiumStep *self, double risen);

G_END_DECLS
