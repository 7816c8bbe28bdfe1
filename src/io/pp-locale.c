/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-locale.h"

#include <libintl.h>
#include <locale.h>

#include "io/pp-build-folder.h"

struct _PpLocalePause
{
  char *messages;
  char *numbers;
};

/* gettext ignores LANGUAGE in the C locale, and any other will do. The last of these is the C
 * locale itself, by a name that glibc does not single out, for a system that has nothing else. */
static void
leave_c_locale (void)
{
  static const char *const others[] = { "en_US.UTF-8", "en_GB.UTF-8", "/C.utf8" };
  const char *current = setlocale (LC_MESSAGES, NULL);

  if (!g_str_equal (current, "C") && !g_str_has_prefix (current, "C."))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    if (setlocale (LC_MESSAGES, others[i]) != NULL)
      return;
}

void
pp_locale_init (const char *language)
{
  g_autofree char *built = pp_build_folder_find ("po");

  setlocale (LC_ALL, "");
  if (language != NULL && *language != '\0')
    {
      g_setenv ("LANGUAGE", language, TRUE);
      leave_c_locale ();
    }

  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : PP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

PpLocalePause *
pp_locale_pause (void)
{
  PpLocalePause *pause = g_new (PpLocalePause, 1);

  pause->messages = g_strdup (setlocale (LC_MESSAGES, NULL));
  pause->numbers = g_strdup (setlocale (LC_NUMERIC, NULL));
  setlocale (LC_MESSAGES, "C");
  setlocale (LC_NUMERIC, "C");

  return pause;
}

void
pp_locale_resume (PpLocalePause *pause)
{
  setlocale (LC_MESSAGES, pause->messages);
  setlocale (LC_NUMERIC, pause->numbers);
  g_free (pause->messages);
  g_free (pause->numbers);
  g_free (pause);
}
