/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-build-folder.h"

char *
pp_build_folder_find (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = NULL;
  g_autofree char *mark = NULL;

  if (program == NULL)
    return NULL;

  /* Every program is built two folders down, as src/ui/pack-party is. */
  folder = g_canonicalize_filename ("../../..", program);
  mark = g_build_filename (folder, "meson-info", NULL);

  return g_file_test (mark, G_FILE_TEST_IS_DIR) ? g_build_filename (folder, name, NULL) : NULL;
}
