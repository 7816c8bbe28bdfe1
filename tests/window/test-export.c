/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "book-fixture.h"
#include "core/party/pp-party-sets.h"
#include "file-chooser.h"
#include "io/share/pp-packset.h"
#include "printer.h"
#include "steps.h"
#include "ui/studio/sets/pp-export-dialog.h"
#include "ui/studio/sets/pp-print-form.h"
#include "ui/studio/sets/pp-print-preview.h"

static PpCardSet *
open_dialog (guint n_more_cards)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "io", "packsets", "version-1.packset", NULL));
  g_autoptr (PpSetDraft) draft = pp_packset_read (file, NULL, NULL);
  PpCardSet *set;

  for (guint i = 0; i < n_more_cards; i++)
    pp_set_draft_add (draft, NULL, "Tadpole", PP_RARITY_COMMON);
  set = play_save_set (pp_current_party (), draft, NULL);
  adw_dialog_present (pp_export_dialog_new (set), driver_window ());

  return set;
}

/* Returns: (transfer full): the file that was typed into the chooser */
static GFile *
export_as (const char *button, const char *name)
{
  GFile *file = g_file_new_build_filename (driver_save_folder (), name, NULL);

  driver_click (button);
  file_chooser_choose ("Export as", g_file_peek_path (file));

  return file;
}

static void
test_packset_without_pictures (void)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (PpSetDraft) draft = NULL;

  open_dialog (0);
  driver_click ("Include pictures");
  driver_expect ("The pictures stay here.*");
  file = export_as ("Export…", "a&b.packset");
  driver_expect ("Saved “a&b.packset”");
  draft = pp_packset_read (file, NULL, NULL);
  g_assert_cmpstr (draft->name, ==, "Pond Life");
  g_assert_null (((PpCardRow *) draft->rows->pdata[0])->picture);
}

/* It may be folded away. */
static GObject *
part (const char *id)
{
  return gtk_widget_get_template_child (driver_expect_type (PP_TYPE_PRINT_FORM), PP_TYPE_PRINT_FORM,
                                        id);
}

static void
test_printer (void)
{
  PpCardSet *set = open_dialog (0);
  g_autoptr (GBytes) pdf = NULL;
  g_autoptr (GtkPrintSettings) settings = NULL;

  driver_click ("Print");
  driver_wait_until (pp_print_preview_is_ready (PP_PRINT_PREVIEW (part ("preview"))));
  adw_combo_row_set_selected (ADW_COMBO_ROW (part ("backs")), PP_BACKS_DUPLEX);
  adw_combo_row_set_selected (ADW_COMBO_ROW (part ("paper")), PP_PAPER_LETTER);
  adw_combo_row_set_selected (ADW_COMBO_ROW (part ("edge")), PP_EDGE_SHORT);
  adw_spin_row_set_value (ADW_SPIN_ROW (part ("offset_x")), -1.5);
  driver_click ("Next page");
  driver_expect ("Page 2 of 2");
  driver_click ("Print…");
  driver_expect ("Sent to the printer");
  pdf = printer_take_job (&settings);
  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 4, "%PDF", 4);
  g_assert_cmpint (gtk_print_settings_get_duplex (settings), ==, GTK_PRINT_DUPLEX_VERTICAL);
  g_assert_cmpstr (gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_PAPER_FORMAT), ==,
                   GTK_PAPER_NAME_LETTER);

  adw_combo_row_set_selected (ADW_COMBO_ROW (part ("source")), PP_PRINT_OWNED);
  driver_expect ("You own none of these cards yet");
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Export…")));

  adw_dialog_force_close (ADW_DIALOG (driver_expect_type (PP_TYPE_EXPORT_DIALOG)));
  driver_expect_gone ("Print…");
  adw_dialog_present (pp_export_dialog_new (set), driver_window ());
  driver_click ("Print");
  g_assert_cmpuint (adw_combo_row_get_selected (ADW_COMBO_ROW (part ("edge"))), ==, PP_EDGE_SHORT);
  g_assert_cmpfloat (adw_spin_row_get_value (ADW_SPIN_ROW (part ("offset_x"))), ==, -1.5);

  adw_combo_row_set_selected (ADW_COMBO_ROW (part ("product")), PP_PRODUCT_SHOP);
  gtk_editable_set_text (GTK_EDITABLE (part ("names")), "newt");
  driver_expect ("Picture 1 of 2");
  driver_click ("Export…");
  file_chooser_choose ("Export into", driver_save_folder ());
  driver_expect ("Saved “Pond Life”");
}

static void
test_cancel (void)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GDir) folder = NULL;

  open_dialog (8995);
  driver_click ("Print");
  driver_expect ("Page 1 of 1,000");
  file = export_as ("Export…", "a.pdf");
  driver_click ("Cancel");
  driver_expect ("Export cancelled");

  folder = g_dir_open (driver_save_folder (), 0, NULL);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_false (g_str_has_prefix (name, "a.pdf"));
}

static void
test_card_from_book (void)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GdkTexture) picture = NULL;

  fixture_add_crowd (6, 5);
  driver_keys ("ctrl+3");
  driver_expect ("5 cards*");
  driver_keys ("ctrl+f Return Return");
  file = export_as ("Save as picture", "a.png");
  driver_expect ("Saved “a.png”");
  picture = gdk_texture_new_from_file (file, NULL);
  g_assert_cmpint (gdk_texture_get_height (picture), >=, 1050);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/export/packset-without-pictures", test_packset_without_pictures);
  driver_add ("/export/printer", test_printer);
  driver_add ("/export/cancel", test_cancel);
  driver_add ("/export/card-from-book", test_card_from_book);

  return driver_run ();
}
