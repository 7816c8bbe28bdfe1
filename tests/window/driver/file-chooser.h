/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/*
 * Stands in for the desktop's file chooser, which is another program and absent from a test's
 * display. The functions that would call it are replaced when a test is linked.
 */

/* Waits until the game asks for a file or a folder under @title, and answers with @path. */
void file_chooser_choose (const char *title, const char *path);

typedef enum
{
  FILE_CHOOSER_OPEN,
  FILE_CHOOSER_SAVE,
  FILE_CHOOSER_FOLDER,
} FileChooserKind;

/* Returns: (nullable) (transfer none): the chooser that waits for an answer */
GtkFileDialog *file_chooser_get_open (FileChooserKind *kind);

/* Answers it with @path, or dismisses it if that is %NULL. */
void file_chooser_answer (const char *path);

G_END_DECLS
