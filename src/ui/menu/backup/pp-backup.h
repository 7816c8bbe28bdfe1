/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks where to, and writes the whole game there as a zip. */
void pp_backup_save (void);

GtkFileDialog *pp_backup_create_chooser (const char *title);

/* Returns: (nullable): the path that the chooser answered with, if there is one to act on */
const char *pp_backup_accept_answer (GFile *file, const GError *error);

G_END_DECLS
