/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/preferences/pp-language.h"

#include <gtk/gtk.h>

#include "io/pp-locale.h"

#define SYSTEM 0

static const PpLanguage languages[PP_N_LANGUAGES] = {
  [SYSTEM] = { "", NULL }, { "en", "English" }, { "es", "Español" },
  { "de", "Deutsch" },     { "ja", "日本語" },
};

static guint spoken = SYSTEM;

const PpLanguage *
pp_language_get (guint index)
{
  return &languages[index];
}

guint
pp_language_find (const char *code)
{
  for (guint i = 0; i < PP_N_LANGUAGES; i++)
    if (g_str_equal (languages[i].code, code))
      return i;

  return SYSTEM;
}

void
pp_language_init (void)
{
  g_autoptr (GSettings) settings = NULL;
  g_autofree char *code = NULL;

  /* The settings start threads, which could not bear the environment growing under them. */
  g_setenv ("LANGUAGE", "", FALSE);

  settings = g_settings_new (PP_APP_ID);
  code = g_settings_get_string (settings, "language");
  spoken = pp_language_find (code);

  gtk_disable_setlocale ();
  pp_locale_init (languages[spoken].code);
}

guint
pp_language_get_spoken (void)
{
  return spoken;
}

void
pp_language_apply_direction (void)
{
  /* GTK goes by the system's locale, and all the languages here run from left to right. */
  if (spoken != SYSTEM)
    gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}
