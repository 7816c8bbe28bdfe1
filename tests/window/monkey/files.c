/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator.h"
#include "file-chooser.h"
#include "printer.h"
#include "import-fixture.h"
#include "io/save/pp-save-archive.h"
#include "io/worlds/pp-world-file.h"
#include "monkey.h"
#include "photo-fixture.h"

/* Each file, and the title of the chooser that it suits. */
static const struct
{
  const char *name;
  const char *title;
} samples[] = {
  { "Wildlife.tsv", "Import a List*" },
  { "Names.txt", "Import a List*" },
  { "Broken.json", "Import a List*" },
  { "export.packset", "Import a List*" },
  { "World.json", "Import World" },
  { "Backup.zip", "Restore*" },
  { "Ash.jpg", "*icture*" },
  { "IMG_2041.jpg", "*icture*" },
  { "Missing.csv", "" },
};

static const char *
locate (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "scratch", name, NULL);

  return g_intern_string (path);
}

static void
write_sample (const char *name, const char *contents, gssize length)
{
  g_assert_true (g_file_set_contents (locate (name), contents, length, NULL));
}

static void
write_photo (const char *name, guint sitter)
{
  g_autoptr (GdkPixbuf) photo = photo_fixture_paint (sitter);

  g_assert_true (gdk_pixbuf_save (photo, locate (name), "jpeg", NULL, NULL));
}

void
files_create (void)
{
  g_autoptr (PpWorld) world = pp_generator_run ("postcard");
  g_autoptr (GBytes) json = pp_world_file_write (world);

  g_assert_no_errno (g_mkdir_with_parents (locate (NULL), 0700));
  write_sample ("Wildlife.tsv", import_fixture_cells, -1);
  write_sample ("Names.txt", "Ash\nIvy\nRobin\nWren\nZo\xeb\nAsh\n", -1);
  write_sample ("Broken.json", "[{\"name\": ", -1);
  write_sample ("World.json", g_bytes_get_data (json, NULL), g_bytes_get_size (json));
  write_photo ("Ash.jpg", 0);
  write_photo ("IMG_2041.jpg", 1);
  g_assert_true (pp_save_archive_export (pp_current_store (), locate ("Backup.zip"), NULL));
}

const char *
files_pick (PpRandom *random)
{
  return locate (PICK (random, samples).name);
}

static const char *
pick_suitable (PpRandom *random, const char *title)
{
  double weights[G_N_ELEMENTS (samples)];

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    weights[i] = title != NULL && g_pattern_match_simple (samples[i].title, title) ? 20 : 1;

  return locate (samples[pp_random_weighted (random, weights, G_N_ELEMENTS (samples))].name);
}

/* Of the name that the game offers, which holds the monkey's text, only the ending is kept. */
static const char *
pick_target (PpRandom *random, const char *offered)
{
  const char *ending = offered != NULL ? strrchr (offered, '.') : NULL;
  g_autofree char *name = g_strconcat ("export", ending, NULL);

  return locate (one_in (random, 8) ? "missing/export" : g_strdelimit (name, "/", '-'));
}

void
files_answer_chooser (PpRandom *random)
{
  FileChooserKind kind;
  GtkFileDialog *chooser = file_chooser_get_open (&kind);
  g_autoptr (GtkPrintSettings) settings = NULL;
  g_autoptr (GBytes) printed = printer_take_job (&settings);
  const char *path;

  if (printed != NULL)
    journal_note ("has printed %zu bytes", g_bytes_get_size (printed));
  if (chooser == NULL)
    return;

  if (one_in (random, 8))
    path = NULL;
  else if (kind == FILE_CHOOSER_FOLDER)
    path = locate (NULL);
  else if (kind == FILE_CHOOSER_SAVE)
    path = pick_target (random, gtk_file_dialog_get_initial_name (chooser));
  else
    path = pick_suitable (random, gtk_file_dialog_get_title (chooser));

  journal_note ("answers the file chooser with %s", path != NULL ? path : "Cancel");
  file_chooser_answer (path);
}
