/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "audio/pp-speaker.h"
#include "io/pp-build-folder.h"
#include "io/pp-locale.h"
#include "ui/pp-application.h"

/* A missing schema aborts the process, so a build that is not installed finds its own. */
static void
find_uninstalled_schemas (void)
{
  g_autofree char *folder = pp_build_folder_find ("data");

  if (folder != NULL)
    g_setenv ("GSETTINGS_SCHEMA_DIR", folder, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (PpApplication) application = NULL;

  pp_locale_init (NULL);
  find_uninstalled_schemas ();
  pp_speaker_hush_libraries ();
  g_set_application_name (_ ("Pack Party"));

  application = pp_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
