/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-class-quiz.h"

G_BEGIN_DECLS

/* Where the teacher chooses what is asked. It emits `start`, with whether teams answer by key. */
#define PP_TYPE_CLASS_SETUP (pp_class_setup_get_type ())
G_DECLARE_FINAL_TYPE (PpClassSetup, pp_class_setup, PP, CLASS_SETUP, AdwBin)

/* Returns: (transfer full) (element-type PpContestant): the teams of the room, or else its players
 * if each can have a seat, or else nobody */
GArray *pp_class_setup_list_contestants (void);

/* Returns: (transfer full): a quiz as it is chosen now */
PpClassQuiz *pp_class_setup_create_quiz (PpClassSetup *self, guint n_seats);

G_END_DECLS
