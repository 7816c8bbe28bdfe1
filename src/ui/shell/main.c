/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "audio/pp-speaker.h"
#include "io/pp-build-folder.h"
#include "ui/menu/preferences/pp-language.h"
#include "ui/shell/pp-application.h"

/* A missing schema aborts the process, so a build that is not installed finds its own. */
static void
find_uninstalled_schemas (void)
{
  g_autofree char *folder = pp_build_folder_find ("data");

  if (folder != NULL)
    g_setenv ("GSETTINGS_SCHEMA_DIR", folder, FALSE);
}

/* In this same process, since a sandbox ends with the one that it started. */
static int
restart (GStrv options, GStrv environment)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) arguments = NULL;

  g_strv_builder_add (builder, g_get_prgname ());
  g_strv_builder_addv (builder, (const char **) options);
  arguments = g_strv_builder_end (builder);

  execve (program != NULL ? program : "/proc/self/exe", arguments, environment);

  /* Translators: %s is the reason. */
  g_printerr (_ ("The game could not be restarted: %s\n"), g_strerror (errno));

  return EXIT_FAILURE;
}

/* GLib looks only in $XDG_DATA_DIRS, which seldom names a prefix of the user's own choosing. */
static void
find_installed_schemas (void)
{
  const char *earlier = g_getenv ("GSETTINGS_SCHEMA_DIR");
  g_autofree char *folders =
      g_build_path (G_SEARCHPATH_SEPARATOR_S, earlier != NULL ? earlier : "", PP_SCHEMADIR, NULL);

  g_setenv ("GSETTINGS_SCHEMA_DIR", folders, TRUE);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) environment = g_get_environ ();
  g_autoptr (PpApplication) application = NULL;
  g_auto (GStrv) options = NULL;
  int status;

  /* So that a limit on the size of files fails a write, and does not end the game. */
  signal (SIGXFSZ, SIG_IGN);

  find_uninstalled_schemas ();
  find_installed_schemas ();
  pp_speaker_hush_libraries ();
  pp_language_init ();
  g_set_application_name (_ ("Pack Party"));

  application = pp_application_new ();

  status = g_application_run (G_APPLICATION (application), argc, argv);
  options = pp_application_dup_restart_options (application);

  return options != NULL ? restart (options, environment) : status;
}
