/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/checkout/pp-odds-dialog.h"

#include <glib/gi18n.h>

#include "core/economy/pp-collector.h"
#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-chase-meter.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-pity-meter.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

#define TWO_COLUMNS_WIDTH 780

struct _PpOddsDialog
{
  AdwDialog parent_instance;

  PpPackView *art;
  GtkLabel *name;
  GtkLabel *summary;
  GtkGrid *table;
  GtkWidget *footnote;
  GtkWidget *booster_rules;
  PpPityMeter *pity;
  GtkWidget *no_seconds;
  GtkBox *pearls_title;
  AdwWrapBox *prices;
  GtkWidget *finish_rules;
  GtkGrid *finishes;
  GtkLabel *finish_note;
  PpChaseMeter *chase;

  PpPack pack;
  int n_columns;
};

G_DEFINE_FINAL_TYPE (PpOddsDialog, pp_odds_dialog, ADW_TYPE_DIALOG)

static void
pp_odds_dialog_class_init (PpOddsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CHASE_METER);
  g_type_ensure (PP_TYPE_PACK_VIEW);
  g_type_ensure (PP_TYPE_PITY_METER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/odds-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, art);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, footnote);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, booster_rules);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, pity);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, no_seconds);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, pearls_title);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, prices);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, finish_rules);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, finishes);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, finish_note);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, chase);
}

static void
pp_odds_dialog_init (PpOddsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (self->pearls_title, pp_token_icon_new (PP_PEARLS));
}

/* Under the headings, each tier has a row of figures and a row for its bar. */
static int
get_row (PpRarity tier)
{
  return 2 * (int) tier + 1;
}

static gboolean
has_tier (PpOddsDialog *self, PpCardSet *set, PpRarity tier)
{
  return self->pack.type->kind == PP_PACK_ISLAND
             ? pp_pack_get_odds (self->pack, set).per_card[tier] > 0
             : pp_card_set_count_tier (set, tier) > 0;
}

static void
add_tiers (PpOddsDialog *self, PpCardSet *set)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (has_tier (self, set, tier))
      {
        GtkWidget *chip = g_object_new (
            GTK_TYPE_LABEL, "label", pp_card_set_get_tier_label (set, tier), "halign",
            GTK_ALIGN_START, "css-classes", (const char *[]){ "chip", "tier", NULL }, NULL);

        pp_rarity_style (chip, set, tier);
        gtk_grid_attach (self->table, chip, 0, get_row (tier), 1, 1);
      }
}

static GtkWidget *
create_heading (const char *title)
{
  return g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT,
                       "hexpand", TRUE, "wrap", TRUE, "css-classes",
                       (const char *[]){ "caption", "muted", NULL }, NULL);
}

static void
add_column (PpOddsDialog *self, PpCardSet *set, const char *title, const double *chances)
{
  gtk_grid_attach (self->table, create_heading (title), ++self->n_columns, 0, 1, 1);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (has_tier (self, set, tier))
      {
        g_autofree char *chance = pp_text_chance (chances[tier]);
        GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", chance, "xalign", 1.0F, NULL);

        pp_accessible_printf (cell, "%s, %s: %s", pp_card_set_get_tier_label (set, tier), title,
                              chance);
        gtk_grid_attach (self->table, cell, self->n_columns, get_row (tier), 1, 1);
      }
}

/* The last column is the one that matters, so it is also drawn. */
static void
add_last_column (PpOddsDialog *self, PpCardSet *set, const char *title, const double *chances)
{
  add_column (self, set, title, chances);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (has_tier (self, set, tier))
      {
        GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "fraction",
                                       MIN (chances[tier], 1), NULL);

        pp_rarity_style (bar, set, tier);
        gtk_grid_attach (self->table, bar, 0, get_row (tier) + 1, self->n_columns + 1, 1);
        gtk_widget_add_css_class (
            gtk_grid_get_child_at (self->table, self->n_columns, get_row (tier)), "heading");
      }
}

static void
show_prices (PpOddsDialog *self, PpCardSet *set)
{
  gint64 prices[PP_N_RARITIES] = { 0 };

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_card_set_count_tier (set, tier) > 0)
      prices[tier] = pp_pearl_price (tier);

  pp_rarity_chips_show_counts (self->prices, set, prices);
}

static char *
describe_guarantees (const PpBoosterTable *table)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  if (table->promises.epic_pity)
    g_strv_builder_take (
        /* Translators: %d is a number of boosters. */
        builder, g_strdup_printf (_ ("After %d boosters with no epic or better, the next has one."),
                                  PP_EPIC_PITY - 1));
  if (table->promises.legendary_pity)
    g_strv_builder_take (
        /* Translators: %d is a number of boosters. */
        builder, g_strdup_printf (_ ("After %d with no legendary or better, the next has one."),
                                  PP_LEGENDARY_PITY - 1));
  lines = g_strv_builder_end (builder);

  return lines[0] != NULL ? g_strjoinv ("\n", lines) : NULL;
}

static void
add_slots (PpOddsDialog *self, PpCardSet *set, guint first, guint count, const double *chances)
{
  g_autofree char *title = count > 1
                               /* Translators: places in a booster, from and to. */
                               ? g_strdup_printf (_ ("Slots %u–%u"), first, first + count - 1)
                               /* Translators: %u is a place in a booster. */
                               : g_strdup_printf (_ ("Slot %u"), first);

  add_column (self, set, title, chances);
}

/* Takes @text. */
static void
put_finish_cell (PpOddsDialog *self, int column, PpFinish finish, const char *heading, char *text)
{
  g_autofree char *owned = text;
  GtkWidget *cell =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, "hexpand", TRUE, NULL);

  if (gtk_grid_get_child_at (self->finishes, column, 0) == NULL)
    gtk_grid_attach (self->finishes, create_heading (heading), column, 0, 1, 1);
  if (gtk_grid_get_child_at (self->finishes, 0, (int) finish) == NULL)
    gtk_grid_attach (
        self->finishes,
        g_object_new (GTK_TYPE_LABEL, "label", pp_finish_get_label (finish), "halign",
                      GTK_ALIGN_START, "css-classes",
                      (const char *[]){ "chip", "finish-chip", pp_finish_get_id (finish), NULL },
                      NULL),
        0, (int) finish, 1, 1);
  pp_accessible_printf (cell, "%s, %s: %s", pp_finish_get_label (finish), heading, owned);
  gtk_grid_attach (self->finishes, cell, column, (int) finish, 1, 1);
  gtk_widget_set_visible (self->finish_rules, TRUE);
}

static void
explain_collector (PpOddsDialog *self, PpCardSet *set, const PpOdds *odds)
{
  const PpAlbum *own = pp_player_find_album (pp_current_player (), set);
  g_autoptr (PpAlbum) album = own != NULL ? pp_album_copy_for (own, set) : pp_album_new (set);
  PpOdds next = pp_collector_get_next_odds (album);
  const char *usual = _ ("Free roll");
  const char *yours = _ ("Your next pack");

  add_column (self, set, usual, odds->per_card);
  add_last_column (self, set, yours, next.per_card);
  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    {
      put_finish_cell (self, 1, finish, usual, pp_text_chance (odds->finishes[finish]));
      put_finish_cell (self, 2, finish, yours, pp_text_chance (next.finishes[finish]));
      put_finish_cell (self, 3, finish, _ ("Tickets back"),
                       pp_number_format (pp_finish_get_refund (finish)));
    }

  gtk_label_set_text (self->summary, _ ("Two cards are free rolls. The third is one that you are "
                                        "missing, or your wish once it is due."));
  gtk_label_set_text (self->finish_note,
                      _ ("Chances are per card, and those of your next pack count both guarantees. "
                         "Only a duplicate returns tickets."));
  pp_chase_meter_show (self->chase, set);
  gtk_widget_set_visible (GTK_WIDGET (self->chase), TRUE);
  adw_dialog_set_content_width (ADW_DIALOG (self), TWO_COLUMNS_WIDTH);
}

static void
explain_booster (PpOddsDialog *self, PpCardSet *set, const PpOdds *odds)
{
  PpBoosterTable table = pp_booster_table (set);

  for (guint i = 0, slot = 1; table.early[i].count > 0; slot += table.early[i++].count)
    add_slots (self, set, slot, table.early[i].count, table.early[i].weights);
  add_slots (self, set, table.n_slots, 1, table.last[PP_LIFT_NONE]);
  add_last_column (self, set, _ ("Per pack"), odds->per_pack);

  pp_label_take_text (self->summary, describe_guarantees (&table));
  pp_pity_meter_show (self->pity, set);
  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES && odds->finishes[finish] > 0;
       finish++)
    put_finish_cell (self, 1, finish, _ ("Per card"), pp_text_chance (odds->finishes[finish]));
  gtk_label_set_text (self->finish_note,
                      _ ("A finish is rolled apart from the card, and has no guarantee."));
  show_prices (self, set);
  gtk_widget_set_visible (self->no_seconds, table.promises.legendary_pity);
  gtk_widget_set_visible (self->footnote, TRUE);
  gtk_widget_set_visible (self->booster_rules, TRUE);
  adw_dialog_set_content_width (ADW_DIALOG (self), TWO_COLUMNS_WIDTH);
}

static void
explain_single (PpOddsDialog *self, PpCardSet *set, const PpOdds *odds)
{
  add_last_column (self, set, _ ("Chance"), odds->per_card);

  if (self->pack.type->kind == PP_PACK_ISLAND)
    gtk_label_set_text (self->summary,
                        _ ("The pack grows a new island, and its Raw Yield sets its rarity. These "
                           "shares were measured over many islands."));
  else
    pp_label_printf (
        self->summary,
        /* Translators: %s is the name of a set. */
        _ ("The pack rolls a tier, and then picks evenly among that tier’s cards in %s."),
        pp_card_set_get_name (set));
}

AdwDialog *
pp_odds_dialog_new (PpPack pack, PpCardSet *set)
{
  PpOddsDialog *self = g_object_new (PP_TYPE_ODDS_DIALOG, NULL);
  PpOdds odds = pp_pack_get_odds (pack, set);

  self->pack = pack;
  pp_pack_view_set_pack (self->art, pack, set);
  pp_label_take_text (self->name, pp_text_pack (pack, set));
  add_tiers (self, set);

  if (pack.type->kind == PP_PACK_BOOSTER)
    explain_booster (self, set, &odds);
  else if (pack.type->kind == PP_PACK_COLLECTOR)
    explain_collector (self, set, &odds);
  else
    explain_single (self, set, &odds);

  return ADW_DIALOG (self);
}
