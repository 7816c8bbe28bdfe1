/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* GTK's own chooser, which a test gets in place of the desktop's. */

/* Whether the toolchain's GTK can show one. If not, the test is marked as skipped. */
gboolean file_chooser_require (void);

/* Waits for the chooser called @title, and answers it with @path. */
void file_chooser_choose (const char *title, const char *path);

G_END_DECLS
