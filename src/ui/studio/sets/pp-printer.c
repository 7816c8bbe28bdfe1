/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-printer.h"

static GtkPrintDuplex
find_duplex (const PpPrintJob *job)
{
  if (job->sheet.backs != PP_BACKS_DUPLEX)
    return GTK_PRINT_DUPLEX_SIMPLEX;

  return job->sheet.edge == PP_EDGE_LONG ? GTK_PRINT_DUPLEX_HORIZONTAL : GTK_PRINT_DUPLEX_VERTICAL;
}

GtkPrintDialog *
pp_printer_create_dialog (const PpPrintJob *job)
{
  GtkPrintDialog *dialog = gtk_print_dialog_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *paper = gtk_paper_size_new (
      job->sheet.paper == PP_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_print_settings_set_paper_size (settings, paper);
  gtk_paper_size_free (paper);
  gtk_print_settings_set_duplex (settings, find_duplex (job));
  /* CUPS would otherwise shrink the page to the printer's margins, and the cards with it. */
  gtk_print_settings_set (settings, "cups-print-scaling", "none");

  gtk_print_dialog_set_title (dialog, pp_card_set_get_name (job->set));
  gtk_print_dialog_set_print_settings (dialog, settings);
  gtk_print_dialog_set_page_setup (dialog, setup);

  return dialog;
}
