/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/checkout/pp-odds-dialog.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/support/pp-text.h"
#include "ui/widgets/pp-pity-meter.h"
#include "ui/widgets/pp-rarity-chips.h"

struct _PpOddsDialog
{
  AdwDialog parent_instance;

  GtkLabel *name;
  GtkGrid *table;
  GtkBox *rules;

  PpPack pack;
  int n_columns;
};

G_DEFINE_FINAL_TYPE (PpOddsDialog, pp_odds_dialog, ADW_TYPE_DIALOG)

static void
pp_odds_dialog_class_init (PpOddsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/odds-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, rules);
}

static void
pp_odds_dialog_init (PpOddsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
has_tier (PpOddsDialog *self, PpCardSet *set, PpRarity tier)
{
  return pp_pack_is_island (self->pack) ? pp_pack_get_odds (self->pack, set).per_card[tier] > 0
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
        gtk_grid_attach (self->table, chip, 0, (int) tier + 1, 1, 1);
      }
}

static void
add_column (PpOddsDialog *self, PpCardSet *set, const char *title, const double *chances)
{
  GtkWidget *heading = g_object_new (
      GTK_TYPE_LABEL, "label", title, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT, "hexpand", TRUE,
      "wrap", TRUE, "css-classes", (const char *[]){ "caption", "muted", NULL }, NULL);

  gtk_grid_attach (self->table, heading, ++self->n_columns, 0, 1, 1);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (has_tier (self, set, tier))
      {
        g_autofree char *chance = pp_text_chance (chances[tier]);
        GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", chance, "xalign", 1.0F, NULL);

        pp_accessible_printf (cell, "%s, %s: %s", pp_card_set_get_tier_label (set, tier), title,
                              chance);
        gtk_grid_attach (self->table, cell, self->n_columns, (int) tier + 1, 1, 1);
      }
}

G_GNUC_PRINTF (2, 3)
static void
add_rule (PpOddsDialog *self, const char *format, ...)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "css-classes",
                                   (const char *[]){ "muted", NULL }, NULL);
  va_list arguments;

  va_start (arguments, format);
  pp_label_take_text (GTK_LABEL (label), g_strdup_vprintf (format, arguments));
  va_end (arguments);

  gtk_box_append (self->rules, label);
}

static void
explain_pearls (PpOddsDialog *self, PpCardSet *set)
{
  GtkWidget *chips = g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", 4, "line-spacing", 4, NULL);
  gint64 prices[PP_N_RARITIES] = { 0 };

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_card_set_count_tier (set, tier) > 0)
      prices[tier] = pp_pearl_price (tier);

  add_rule (self, _ ("A duplicate pays a quarter of its price in pearls. In the collection, pearls "
                     "buy any card of this set:"));
  pp_rarity_chips_show_counts (ADW_WRAP_BOX (chips), set, prices);
  gtk_box_append (self->rules, chips);
}

static void
explain_booster (PpOddsDialog *self, PpCardSet *set, const PpOdds *odds)
{
  PpBoosterTable table = pp_booster_table (set);
  PpPityMeter *pity = g_object_new (PP_TYPE_PITY_METER, NULL);

  add_column (self, set, _ ("Slots 1–4"), table.early);
  add_column (self, set, _ ("Slot 5"), table.last[PP_LIFT_NONE]);
  add_column (self, set, _ ("Per pack"), odds->per_pack);

  add_rule (self, _ ("“Per pack” is the long-run chance of at least one such card, with every "
                     "guarantee counted."));
  if (table.promises.epic_pity)
    /* Translators: %d is a number of boosters. */
    add_rule (self, _ ("After %d boosters with no epic or better, the next has one."),
              PP_EPIC_PITY - 1);
  if (table.promises.legendary_pity)
    add_rule (self,
              /* Translators: %d is a number of boosters. */
              _ ("After %d with no legendary or better, the next has one. You get no second copy "
                 "of a card of those tiers until you own the whole tier."),
              PP_LEGENDARY_PITY - 1);
  gtk_box_append (self->rules, GTK_WIDGET (pity));
  pp_pity_meter_show (pity, set);

  add_rule (self, _ ("No card comes twice in a booster while its tier has another to give."));
  explain_pearls (self, set);
}

AdwDialog *
pp_odds_dialog_new (PpPack pack, PpCardSet *set)
{
  PpOddsDialog *self = g_object_new (PP_TYPE_ODDS_DIALOG, NULL);
  PpOdds odds = pp_pack_get_odds (pack, set);

  self->pack = pack;
  pp_label_take_text (self->name, pp_text_pack (pack, set));
  add_tiers (self, set);

  if (pack.type->is_booster)
    explain_booster (self, set, &odds);
  else if (pp_pack_is_island (pack))
    {
      add_column (self, set, _ ("Chance"), odds.per_card);
      add_rule (self, _ ("The pack grows a new island, and its Raw Yield sets its rarity. These "
                         "shares were measured over many islands."));
    }
  else
    {
      add_column (self, set, _ ("Chance"), odds.per_card);
      add_rule (self,
                /* Translators: %s is the name of a set. */
                _ ("The pack rolls a tier, and then picks evenly among that tier’s cards in %s."),
                pp_card_set_get_name (set));
    }
  add_rule (self, _ ("Nothing else moves the odds: not spending, not history."));

  return ADW_DIALOG (self);
}
