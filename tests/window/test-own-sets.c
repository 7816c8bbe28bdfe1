/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* What a game designer and a teacher do with their own cards, from the list to the file. */

#include <glib/gstdio.h>

#include "core/cards/pp-card-field.h"
#include "core/party/pp-party-sets.h"
#include "file-chooser.h"
#include "import-fixture.h"
#include "photo-fixture.h"
#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"
#include "steps.h"
#include "ui/studio/editor/pp-set-editor.h"

#define N_CARDS 60
#define N_PICTURES 3
#define N_PUPILS 28

/* It would be markup to a label and a formula to a spreadsheet. */
#define AWKWARD "=1+1 <b>記号"

static PpCardSet *
get_active_set (void)
{
  return pp_party_get_active_set (pp_current_party ());
}

static void
save_in_editor (void)
{
  driver_click ("Done");
  driver_click ("Save set");
  driver_wait_until (driver_find_type (PP_TYPE_SET_EDITOR) == NULL);
}

static void
share (const char *set_name)
{
  g_autofree char *more = g_strconcat ("More for ", set_name, NULL);

  driver_keys ("ctrl+4");
  driver_click (more);
  driver_click ("Share or print…");
}

/* Returns: (transfer full): the path of the file */
static char *
export_as (const char *name)
{
  char *path = g_build_filename (driver_save_folder (), name, NULL);
  g_autofree char *toast = g_strdup_printf ("Saved “%s”", name);

  driver_click ("Export…");
  file_chooser_choose ("Export as", path);
  driver_expect (toast);

  return path;
}

static void
import_designers_sheet (void)
{
  g_autoptr (GString) sheet = g_string_new ("Name,Rarity,Attack,Defence,Speed (km/h),Image\n");
  g_autofree char *folder = photo_fixture_locate (NULL);

  for (guint i = 0; i < N_CARDS; i++)
    g_string_append_printf (sheet, "Hero %u,%s,%u,%u,%u,art-%u.jpg\n", i + 1,
                            i < 30   ? "Bronze"
                            : i < 48 ? "Silver"
                            : i < 57 ? "Gold"
                                     : "Prism",
                            i % 9 + 1, i % 7 + 2, i + 10, i % N_PICTURES);
  for (guint i = 0; i < N_PICTURES; i++)
    {
      g_autofree char *name = g_strdup_printf ("art-%u.jpg", i);

      photo_fixture_write_card (name, i);
    }

  import_fixture_open ("Heroes.csv", sheet->str);
  driver_expect ("Bronze · Silver · Gold · Prism");
  driver_click ("Attack");
  driver_click ("Defence");
  driver_click ("Speed (km/h)");
  g_assert_null (driver_find ("*Read as common*"));
  driver_click ("Add pictures or edit");
  driver_expect ("Rarity of Hero 1: Bronze");
  driver_click ("Add pictures*");
  file_chooser_choose ("Choose a folder of pictures", folder);
  driver_expect ("3 pictures are shaped like cards");
  driver_click ("Whole card");
}

static void
choose_booster_and_back (void)
{
  g_autofree char *back = photo_fixture_locate ("back.jpg");

  photo_fixture_write_card ("back.jpg", N_PICTURES);
  driver_click ("Customise");
  driver_click ("Booster");
  driver_click ("7 + 2 + 1");
  driver_expect ("10 cards: 7 Bronze + 2 Silver + 1 Gold or better.");
  driver_expect ("Prism, Per pack: 12.5%");
  driver_click ("Look");
  driver_click ("Picture…");
  file_chooser_choose ("Card back", back);
  driver_click ("Crop");
  driver_expect ("Remove picture");
}

static void
assert_print_size (PpPicture *picture)
{
  g_autoptr (cairo_surface_t) photo = pp_photo_decode (picture, NULL);

  g_assert_cmpint (cairo_image_surface_get_width (photo), ==, 750);
  g_assert_cmpint (cairo_image_surface_get_height (photo), ==, 1050);
}

static void
assert_survived (PpCardSet *set, const PpSetDraft *made)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  g_autofree char *fields = pp_card_describe_fields (pp_card_set_get_card (set, 0), ", ");

  g_assert_cmpstr (fields, ==, "Attack: 1, Defence: 2, Speed: 10 km/h");
  g_assert_true (pp_set_design_equal (&draft->design, &made->design));
  assert_print_size (draft->design.covers[PP_COVER_BACK].picture);
  g_assert_cmpuint (draft->rows->len, ==, N_CARDS);
  for (guint i = 0; i < N_CARDS; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];
      const PpCardRow *twin = draft->rows->pdata[i % N_PICTURES];

      g_assert_true (pp_card_row_looks_alike (row, made->rows->pdata[i]));
      g_assert_true (row->is_whole_card);
      g_assert_true (pp_picture_equal (row->picture, twin->picture));
      if (row == twin)
        assert_print_size (row->picture);
    }
}

/* The old save is left in a folder of the new one, called “old”. */
static void
start_afresh (void)
{
  g_autofree char *aside = g_strconcat (driver_save_folder (), "-old", NULL);
  g_autofree char *inside = g_build_filename (driver_save_folder (), "old", NULL);

  driver_stop ();
  g_assert_no_errno (g_rename (driver_save_folder (), aside));
  driver_start ();
  g_assert_no_errno (g_rename (aside, inside));
  g_assert_cmpint (pp_card_set_get_kind (get_active_set ()), ==, PP_SET_BUILT_IN);
}

static void
test_designer (void)
{
  g_autoptr (GFile) file =
      g_file_new_build_filename (driver_save_folder (), "old", "Heroes.packset", NULL);
  g_autoptr (PpSetDraft) made = NULL;

  import_designers_sheet ();
  choose_booster_and_back ();
  save_in_editor ();
  made = pp_card_set_to_draft (get_active_set ());
  share ("Heroes");
  driver_expect ("The .packset has its 61 pictures inside.*");
  g_free (export_as ("Heroes.packset"));

  start_afresh ();
  g_application_open (g_application_get_default (), &file, 1, "");
  driver_expect ("60 cards, 60 pictures");
  driver_expect ("Hero 58, Prism*");
  driver_expect ("*10 cards: 7 Bronze + 2 Silver + 1 Gold or better.*");
  g_assert_nonnull (driver_find_part (driver_window (), "wrapper"));
  driver_click ("Save set");
  driver_expect ("Saved Heroes");
  assert_survived (get_active_set (), made);

  driver_keys ("ctrl+2");
  driver_click ("Open · 10 coins");
  step_finish_reveal ();
  driver_expect ("10 new cards");
}

/* Returns: (transfer full): the words of the PDF at @path, with a form feed after each page */
static char *
read_pdf (const char *path)
{
  const char *argv[] = { "pdftotext", "-raw", path, "-", NULL };
  char *text = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));

  return text;
}

static guint
count_in (const char *text, const char *word)
{
  guint count = 0;

  for (const char *at = strstr (text, word); at != NULL; at = strstr (at + 1, word))
    count++;

  return count;
}

static void
test_elements (void)
{
  g_autofree char *pdf = NULL;
  g_autofree char *csv = NULL;
  g_autofree char *text = NULL;
  g_autofree char *cells = NULL;

  import_fixture_open ("Elements.csv", "Name,Symbol,Number," AWKWARD "\n"
                                       "Sodium,Na,11,soft\nIron,Fe,26,hard\nTin,Sn,50,soft\n"
                                       "Oxygen,O,8,gas\nKrypton,Kr,36,gas\n");
  driver_click ("Symbol");
  driver_click ("Number");
  driver_click (AWKWARD);
  driver_click ("Add pictures or edit");
  driver_click ("Customise");
  driver_click ("Tiers");
  driver_click ("Common · 5 cards");
  driver_type (AWKWARD);
  driver_expect ("Sodium, " AWKWARD "*");
  driver_click ("Look");
  driver_click ("Large initials");
  driver_click ("Symbol");
  driver_click ("Title");
  driver_type (AWKWARD);
  save_in_editor ();

  share ("Elements");
  driver_click ("List");
  driver_expect (AWKWARD);
  csv = export_as ("<b>.csv");
  g_assert_true (g_file_get_contents (csv, &cells, NULL, NULL));
  g_assert_nonnull (strstr (cells, ",'" AWKWARD));
  g_assert_null (strstr (cells, ",="));

  driver_click ("Print");
  driver_click ("Backs");
  driver_click ("Two-sided");
  pdf = export_as ("Elements.pdf");
  text = read_pdf (pdf);
  g_assert_nonnull (strstr (text, "Na\n"));
  g_assert_null (strstr (text, "SO\n"));
  g_assert_nonnull (strstr (text, "11"));
  /* Each card has it as a field and on its back, and in capitals as its tier. */
  g_assert_cmpuint (count_in (text, "=1+1 <b>"), ==, 10);
  g_assert_cmpuint (count_in (text, "=1+1 <B>"), ==, 5);
}

static void
test_class (void)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *pdf = NULL;
  g_autofree char *text = NULL;
  GStatBuf file;

  for (guint i = 0; i < N_PUPILS; i++)
    g_string_append_printf (names, "Pupil %c%c\n", 'A' + i / 10, 'a' + i % 10);
  import_fixture_open ("Class 4B.txt", names->str);
  driver_click ("Everyone in every tier");
  driver_click ("Save set");
  share ("Class 4B");
  driver_click ("Print");
  driver_expect ("28 cards");
  driver_click ("Backs");
  driver_click ("Two-sided");
  driver_expect ("Page 1 of 8");
  pdf = export_as ("Class.pdf");

  text = read_pdf (pdf);
  g_assert_cmpuint (count_in (text, "\f"), ==, 8);
  g_assert_cmpuint (count_in (text, "COMMON"), <, N_PUPILS);
  for (guint i = 0; i < N_PUPILS; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %c%c", 'A' + i / 10, 'a' + i % 10);

      g_assert_cmpuint (count_in (text, name), ==, 1);
    }
  g_assert_no_errno (g_stat (pdf, &file));
  g_assert_cmpint (file.st_size, <, 1000 * 1000);
}

int
main (int argc, char **argv)
{
  g_autofree char *poppler = g_find_program_in_path ("pdftotext");
  const char *lack = poppler == NULL ? "It needs Poppler's pdftotext" : NULL;

  driver_init (&argc, &argv);
  driver_add ("/own-sets/designer", test_designer);
  driver_add_unless (lack, "/own-sets/teacher/elements", test_elements);
  driver_add_unless (lack, "/own-sets/teacher/class", test_class);

  return driver_run ();
}
