/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/games/pp-question.h"

G_BEGIN_DECLS

/* These tell a screen reader all that @widget shows of a question, or of its answer. */
void pp_quiz_tell_question (gpointer widget, const PpQuestion *question, guint index, guint count);
void pp_quiz_tell_answer (gpointer widget, const PpQuestion *question, const char *verdict);

G_END_DECLS
