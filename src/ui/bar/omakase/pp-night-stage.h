/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/omakase/pp-night.h"
#include "render/bar/pp-night-scene.h"

G_BEGIN_DECLS

/* The counter at omakase. A dish that is tapped or dragged emits `moved`, with its index and the
 * one that it is to have, which is %PP_NO_DISH to take it back. */
#define PP_TYPE_NIGHT_STAGE (pp_night_stage_get_type ())
G_DECLARE_FINAL_TYPE (PpNightStage, pp_night_stage, PP, NIGHT_STAGE, GtkWidget)

/* Returns: what is shown, for the caller to change; the stage ages it */
PpNightScene *pp_night_stage_edit (PpNightStage *self);

/* Brings in the guest at @place of @night, unless they are there, with the one after at the door.
 */
void pp_night_stage_seat (PpNightStage *self, const PpNight *night, guint place);

/* Returns: (nullable): the card that the seated guest is */
const PpCard *pp_night_stage_get_guest_card (PpNightStage *self);

/* Dishes that were not there drop onto their boards. */
void pp_night_stage_lay (PpNightStage *self, const PpSitting *sitting, const PpCourse *course);

/* Fills the plates from the first @n_lines of @tally. */
void pp_night_stage_show_gains (PpNightStage *self, const PpTally *tally, guint n_lines);

graphene_point_t pp_night_stage_locate_dish (PpNightStage *self, int index);

G_END_DECLS
