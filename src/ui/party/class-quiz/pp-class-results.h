/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-class-quiz.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* The end of a class quiz: scores, prizes and what was missed. It emits `again` and `done`. */
#define PP_TYPE_CLASS_RESULTS (pp_class_results_get_type ())
G_DECLARE_FINAL_TYPE (PpClassResults, pp_class_results, PP, CLASS_RESULTS, AdwBin)

/* Borrows both. A prize is given once, however often what was missed is asked again. */
void pp_class_results_show (PpClassResults *self, const PpClassQuiz *quiz, const PpLineup *lineup);

G_END_DECLS
