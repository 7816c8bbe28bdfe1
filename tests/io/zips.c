/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "zips.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "io/pp-file.h"

static char *
create_file (void)
{
  char *path = NULL;

  g_assert_no_errno (close (g_file_open_tmp (NULL, &path, NULL)));

  return path;
}

static GBytes *
take_file (const char *path)
{
  GBytes *bytes = pp_file_read (path, G_MAXINT, NULL);

  g_assert_no_errno (g_unlink (path));

  return bytes;
}

static void
add_content (gpointer name, gpointer bytes, gpointer contents)
{
  g_hash_table_insert (contents, g_strdup (name), pp_content_new (bytes));
}

GBytes *
zip_pack (GHashTable *entries)
{
  g_autoptr (GHashTable) contents = pp_zip_contents_new ();
  g_autofree char *path = create_file ();

  g_hash_table_foreach (entries, add_content, contents);
  pp_zip_write (contents, path, NULL, NULL);

  return take_file (path);
}

GBytes *
packset_pack (const PpSetDraft *draft, gboolean with_pictures)
{
  g_autofree char *path = create_file ();

  g_assert_true (pp_packset_write (draft, with_pictures, path, NULL, NULL));

  return take_file (path);
}

PpSetDraft *
packset_unpack (GBytes *zip, GError **error)
{
  g_autofree char *path = create_file ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  PpSetDraft *draft;

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (zip, NULL),
                                           (gssize) g_bytes_get_size (zip),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  draft = pp_packset_read (file, NULL, error);
  g_assert_no_errno (g_unlink (path));

  return draft;
}
