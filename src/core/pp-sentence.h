/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* As g_strdup_printf(), for text that is shown. If any of it runs from right to left, each %s is
 * isolated and the sentence keeps its own direction, so that a name cannot reorder the words and
 * numbers around it. Other text is left as printf makes it. */
char *pp_sentence_new (const char *format, ...) G_GNUC_PRINTF (1, 2);
char *pp_sentence_new_valist (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

G_END_DECLS
