/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-class-quiz.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* A class quiz while it is asked. It emits `ended` once that is over. */
#define PP_TYPE_CLASS_PLAY (pp_class_play_get_type ())
G_DECLARE_FINAL_TYPE (PpClassPlay, pp_class_play, PP, CLASS_PLAY, GtkBox)

/* Borrows both until then. */
void pp_class_play_begin (PpClassPlay *self, PpClassQuiz *quiz, const PpLineup *lineup);

G_END_DECLS
