/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* One illustrated card of How to Play. Its button activates `help.go` with the name of a page. */
#define PP_TYPE_LESSON (pp_lesson_get_type ())
G_DECLARE_FINAL_TYPE (PpLesson, pp_lesson, PP, LESSON, GtkBox)

#define PP_N_LESSONS 9

GtkWidget *pp_lesson_new (guint index);

G_END_DECLS
