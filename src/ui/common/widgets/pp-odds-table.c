/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-odds-table.h"

#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

/* A longer name of a tier wraps, to leave room for the figures. */
#define LONGEST_CHIP 12

struct _PpOddsTable
{
  GtkGrid parent_instance;

  int n_columns;
};

G_DEFINE_FINAL_TYPE (PpOddsTable, pp_odds_table, GTK_TYPE_GRID)

static void
pp_odds_table_class_init (PpOddsTableClass *klass)
{
}

static void
pp_odds_table_init (PpOddsTable *self)
{
  gtk_grid_set_row_spacing (GTK_GRID (self), 3);
  gtk_grid_set_column_spacing (GTK_GRID (self), 8);
  gtk_widget_add_css_class (GTK_WIDGET (self), "odds-table");
}

/* Under the headings, each tier has a row of figures and a row for its bar. */
static int
get_row (PpRarity tier)
{
  return 2 * (int) tier + 1;
}

static gboolean
has_tier (PpOddsTable *self, PpRarity tier)
{
  return gtk_grid_get_child_at (GTK_GRID (self), 0, get_row (tier)) != NULL;
}

static void
add_tier (PpOddsTable *self, PpCardSet *set, PpRarity tier)
{
  const char *name = pp_card_set_get_tier_label (set, tier);
  GtkWidget *chip =
      g_object_new (GTK_TYPE_LABEL, "label", name, "halign", GTK_ALIGN_START, "wrap",
                    g_utf8_strlen (name, -1) > LONGEST_CHIP, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "css-classes", (const char *[]){ "chip", "tier", NULL }, NULL);

  pp_rarity_style (chip, set, tier);
  gtk_grid_attach (GTK_GRID (self), chip, 0, get_row (tier), 1, 1);
}

void
pp_odds_table_start (PpOddsTable *self, PpPack pack, PpCardSet *set)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_grid_remove (GTK_GRID (self), child);
  self->n_columns = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pack.type->kind == PP_PACK_ISLAND ? pp_pack_get_odds (pack, set).per_card[tier] > 0
                                          : pp_card_set_count_tier (set, tier) > 0)
      add_tier (self, set, tier);
}

GtkWidget *
pp_odds_heading_new (const char *title)
{
  return g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT,
                       "hexpand", TRUE, "wrap", TRUE, "css-classes",
                       (const char *[]){ "caption", "muted", NULL }, NULL);
}

void
pp_odds_table_add (PpOddsTable *self, PpCardSet *set, const char *title, const double *chances)
{
  gtk_grid_attach (GTK_GRID (self), pp_odds_heading_new (title), ++self->n_columns, 0, 1, 1);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (has_tier (self, tier))
      {
        g_autofree char *chance = pp_text_chance (chances[tier]);
        GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", chance, "xalign", 1.0F, NULL);

        pp_accessible_printf (cell, "%s, %s: %s", pp_card_set_get_tier_label (set, tier), title,
                              chance);
        gtk_grid_attach (GTK_GRID (self), cell, self->n_columns, get_row (tier), 1, 1);
      }
}

void
pp_odds_table_add_last (PpOddsTable *self, PpCardSet *set, const char *title, const double *chances)
{
  pp_odds_table_add (self, set, title, chances);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (has_tier (self, tier))
      {
        GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                       MIN (chances[tier], 1), NULL);

        pp_rarity_style (bar, set, tier);
        gtk_grid_attach (GTK_GRID (self), bar, 0, get_row (tier) + 1, self->n_columns + 1, 1);
        gtk_widget_add_css_class (
            gtk_grid_get_child_at (GTK_GRID (self), self->n_columns, get_row (tier)), "heading");
      }
}
