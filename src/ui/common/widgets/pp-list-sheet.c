/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-list-sheet.h"

#include <glib/gi18n.h>

#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

#define LONGEST_CELL 16
#define MOST_LINES 2

struct _PpListSheet
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (PpListSheet, pp_list_sheet, ADW_TYPE_BIN)

static GtkWidget *
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *css_class)
{
  GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap",
                                  g_utf8_strlen (text, -1) > LONGEST_CELL, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", LONGEST_CELL, "hexpand", column == 0, NULL);

  if (gtk_label_get_wrap (GTK_LABEL (cell)))
    gtk_label_set_lines (GTK_LABEL (cell), MOST_LINES);
  gtk_widget_add_css_class (cell, css_class);
  gtk_grid_attach (grid, cell, column, row, 1, 1);

  return cell;
}

static void
pp_list_sheet_class_init (PpListSheetClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "listsheet");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pp_list_sheet_init (PpListSheet *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  pp_accessible_printf (self, "%s", _ ("A list of names and rarities"));
}

void
pp_list_sheet_show (PpListSheet *self, PpCardSet *set, guint most_rows)
{
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());
  int row = 0;

  add_cell (grid, 0, row, _ ("Name"), "head");
  add_cell (grid, 1, row, _ ("Rarity"), "head");

  for (guint i = 0; i < pp_card_set_get_size (set) && row < (int) most_rows; i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (card->retired)
        continue;

      row++;
      add_cell (grid, 0, row, card->name, "name");
      pp_rarity_style (
          add_cell (grid, 1, row, pp_card_set_get_tier_label (set, card->rarity), "rarity"), set,
          card->rarity);
    }

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}
