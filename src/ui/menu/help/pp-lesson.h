/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* One illustrated card of How to Play. Its button activates `help.go` with the name of a page. */
#define PP_TYPE_LESSON (pp_lesson_get_type ())
G_DECLARE_FINAL_TYPE (PpLesson, pp_lesson, PP, LESSON, GtkBox)

/* Home shows them too, as its invitation. The three texts are untranslated. */
typedef struct
{
  const char *title;
  const char *text;
  const char *button;
  char *(*dup_text) (void); /* in place of a text that holds a number of the rules */
} PpLessonWords;

#define PP_N_LESSONS 15

GtkWidget *pp_lesson_new (guint index);

/* Returns: (nullable): the translated title of the chapter that begins at @index */
const char *pp_lesson_get_chapter (guint index);

/* Returns: (nullable): of the first lesson that leads to @page */
const PpLessonWords *pp_lesson_find_words (const char *page);

char *pp_lesson_words_dup_text (const PpLessonWords *self);

G_END_DECLS
