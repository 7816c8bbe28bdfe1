/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-finish.h"
#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A row of signs, each with the shape and colour of a finish: solid if it is owned, else hollow. */
#define PP_TYPE_FINISH_MARKS (pp_finish_marks_get_type ())
G_DECLARE_FINAL_TYPE (PpFinishMarks, pp_finish_marks, PP, FINISH_MARKS, PpStill)

/* From @first to @last. @owned has a bit for each PpFinish. */
void pp_finish_marks_show (PpFinishMarks *self, PpFinish first, PpFinish last, guint owned);

G_END_DECLS
