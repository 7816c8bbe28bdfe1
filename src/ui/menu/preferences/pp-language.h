/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *code; /* as in the "language" setting, where "" follows the system */
  const char *name; /* in the language itself, or %NULL for the system's */
} PpLanguage;

#define PP_N_LANGUAGES 5

const PpLanguage *pp_language_get (guint index);

/* Returns: the index of @code, or that of the system's language if it is not known */
guint pp_language_find (const char *code);

/* Starts to speak the language of the settings. It cannot be changed afterwards. */
void pp_language_init (void);
guint pp_language_get_spoken (void);

/* Once GTK has started, turns it the way that a chosen language is read. */
void pp_language_apply_direction (void);

G_END_DECLS
