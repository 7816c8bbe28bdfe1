/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "studio-fixture.h"

#include "ui/editor/pp-set-editor.h"

#define N_PUPILS 30

static char *
dup_pupil (guint index)
{
  static const char *const first[] = { "Zoë", "Amir", "Noor", "Björn", "Mei", "Tomás" };
  static const char *const last[] = { "Otter", "Heron", "Badger", "Lynx", "Wren" };

  return g_strjoin (" ", first[index % G_N_ELEMENTS (first)], last[index % G_N_ELEMENTS (last)],
                    NULL);
}

char *
studio_dup_class (void)
{
  GString *cells = g_string_new ("Name\tRarity\n");

  for (guint i = 0; i < N_PUPILS; i++)
    {
      g_autofree char *name = dup_pupil (i);

      g_string_append_printf (cells, "%s\t%s\n", name, pp_rarity_get_id (i % PP_N_RARITIES));
    }

  return g_string_free_and_steal (cells);
}

void
studio_paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (driver_window ()), text);
  driver_keys ("ctrl+v");
}

void
studio_add_pictures (guint32 color)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "class photos", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 120, 120);

  g_mkdir_with_parents (path, 0700);
  gdk_pixbuf_fill (picture, color << 8);
  for (guint i = 0; i < N_PUPILS; i++)
    {
      g_autofree char *name = dup_pupil (i);
      g_autofree char *file = g_strdup_printf ("%s/%s.png", path, name);

      g_assert_true (gdk_pixbuf_save (picture, file, "png", NULL, NULL));
    }

  /* The file chooser belongs to the desktop, so its answer is handed over. */
  g_list_store_append (files, folder);
  pp_set_editor_add_pictures (PP_SET_EDITOR (driver_expect_type (PP_TYPE_SET_EDITOR)),
                              G_LIST_MODEL (files));
}
