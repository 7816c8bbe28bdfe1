/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "steps.h"

G_BEGIN_DECLS

/* Thirty pupils as a spreadsheet copies them: a header, then a name and a rarity to a row. */
char *studio_dup_class (void);

/* Puts @text on the clipboard and presses Ctrl+V. */
void studio_paste (const char *text);

/* Hands the open editor a folder with a picture in @color, as 0xRRGGBB, for each pupil. */
void studio_add_pictures (guint32 color);

G_END_DECLS
