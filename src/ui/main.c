/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "audio/pp-speaker.h"
#include "ui/pp-application.h"

/* A missing schema aborts the process, so a build that is not installed finds its own. */
static void
find_uninstalled_schemas (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder =
      program != NULL ? g_canonicalize_filename ("../../../data", program) : NULL;
  g_autofree char *schemas =
      folder != NULL ? g_build_filename (folder, "gschemas.compiled", NULL) : NULL;

  if (schemas != NULL && g_file_test (schemas, G_FILE_TEST_EXISTS))
    g_setenv ("GSETTINGS_SCHEMA_DIR", folder, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (PpApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, PP_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  find_uninstalled_schemas ();
  pp_speaker_hush_libraries ();
  g_set_application_name (_ ("Pack Party"));

  application = pp_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
