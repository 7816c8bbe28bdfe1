/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/checkout/pp-odds-dialog.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster-words.h"
#include "core/economy/pp-collector.h"
#include "core/economy/pp-slot-layout.h"
#include "core/economy/pp-pool.h"
#include "core/pp-number.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-chase-meter.h"
#include "ui/common/widgets/pp-odds-table.h"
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
  GtkBox *slots;
  PpOddsTable *table;
  GtkWidget *copies;
  GtkWidget *footnote;
  GtkWidget *booster_rules;
  PpPityMeter *pity;
  GtkLabel *no_seconds;
  GtkBox *pearls_title;
  AdwWrapBox *prices;
  GtkWidget *finish_rules;
  GtkGrid *finishes;
  GtkLabel *finish_note;
  PpChaseMeter *chase;

  PpPack pack;
};

G_DEFINE_FINAL_TYPE (PpOddsDialog, pp_odds_dialog, ADW_TYPE_DIALOG)

static void
pp_odds_dialog_class_init (PpOddsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CHASE_METER);
  g_type_ensure (PP_TYPE_ODDS_TABLE);
  g_type_ensure (PP_TYPE_PACK_VIEW);
  g_type_ensure (PP_TYPE_PITY_METER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/odds-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, art);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, slots);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PpOddsDialog, copies);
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

static void
show_prices (PpOddsDialog *self, PpCardSet *set)
{
  gint64 prices[PP_N_RARITIES] = { 0 };

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_card_set_count_tier (set, tier) > 0)
      prices[tier] = pp_pearl_price (tier);

  pp_rarity_chips_show_counts (self->prices, set, prices);
}

static void
list_slots (PpOddsDialog *self, PpCardSet *set, const char *title, const double *chances)
{
  GtkWidget *chips = g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", 4, "line-spacing", 4, NULL);

  pp_rarity_chips_show_odds (ADW_WRAP_BOX (chips), set, chances);
  adw_wrap_box_prepend (ADW_WRAP_BOX (chips),
                        g_object_new (GTK_TYPE_LABEL, "label", title, "width-chars", 10, "xalign",
                                      0.0F, "css-classes",
                                      (const char *[]){ "caption", "muted", NULL }, NULL));
  gtk_box_append (self->slots, chips);
  gtk_widget_set_visible (GTK_WIDGET (self->slots), TRUE);
}

/* The usual two groups are columns. A set's own may be six, so they are lines. */
static void
show_slots (PpOddsDialog *self, PpCardSet *set, const PpOdds *odds)
{
  PpSlotLayout layout = pp_slot_layout_given (set);
  guint slot = 1;

  for (const PpSlotGroup *group = layout.groups; group->count > 0; slot += group++->count)
    {
      g_autofree char *title = pp_booster_dup_slots (slot, group->count);
      PpSlotGroup chances = pp_slot_group_normalize (*group);

      if (pp_slot_layout_is_own (set))
        list_slots (self, set, title, chances.weights);
      else
        pp_odds_table_add (self->table, set, title, chances.weights);
    }

  if (pp_slot_layout_is_own (set))
    pp_odds_table_add (self->table, set, _ ("Per card"), odds->per_card);
  pp_odds_table_add_last (self->table, set, _ ("Per pack"), odds->per_pack);
}

/* Takes @text. */
static void
put_finish_cell (PpOddsDialog *self, int column, PpFinish finish, const char *heading, char *text)
{
  g_autofree char *owned = text;
  GtkWidget *cell =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, "hexpand", TRUE, NULL);

  if (gtk_grid_get_child_at (self->finishes, column, 0) == NULL)
    gtk_grid_attach (self->finishes, pp_odds_heading_new (heading), column, 0, 1, 1);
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

  pp_odds_table_add (self->table, set, usual, odds->per_card);
  pp_odds_table_add_last (self->table, set, yours, next.per_card);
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
  g_autofree char *pity = pp_booster_dup_pity (set);
  g_autofree char *promise = pp_booster_dup_promise (set);
  PpRarity no_seconds_from = pp_booster_find_tier (set, PP_RARITY_LEGENDARY);

  show_slots (self, set, odds);
  pp_label_take_text (self->summary, pp_slot_layout_is_own (set)
                                         ? g_strjoin ("\n", promise, pity, NULL)
                                         : g_strdup (pity));
  pp_pity_meter_show (self->pity, set);
  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES && odds->finishes[finish] > 0;
       finish++)
    put_finish_cell (self, 1, finish, _ ("Per card"), pp_text_chance (odds->finishes[finish]));
  gtk_label_set_text (self->finish_note,
                      _ ("A finish is rolled apart from the card, and has no guarantee."));
  show_prices (self, set);
  pp_label_printf (
      self->no_seconds,
      /* Translators: %s is the name of a tier. */
      _ ("No second copy of a card that is %s or better until you own its whole tier."),
      pp_card_set_get_tier_label (set, no_seconds_from));
  gtk_widget_set_visible (GTK_WIDGET (self->no_seconds), odds->per_card[no_seconds_from] > 0);
  gtk_widget_set_visible (self->footnote, TRUE);
  gtk_widget_set_visible (self->booster_rules, TRUE);
  adw_dialog_set_content_width (ADW_DIALOG (self), TWO_COLUMNS_WIDTH);
}

static void
explain_single (PpOddsDialog *self, PpCardSet *set, const PpOdds *odds)
{
  pp_odds_table_add_last (self->table, set, _ ("Chance"), odds->per_card);

  if (self->pack.type->kind == PP_PACK_ISLAND)
    gtk_label_set_text (self->summary,
                        _ ("The pack grows a new island, and its Raw Yield sets its rarity. These "
                           "shares were measured over many islands."));
  else if (!pp_pool_is_weighted (pp_pool_of (set)))
    pp_label_printf (
        self->summary,
        /* Translators: %s is the name of a set. */
        _ ("The pack rolls a tier, and then picks evenly among that tier’s cards in %s."),
        pp_card_set_get_name (set));
  else
    gtk_label_set_text (self->summary, _ ("The pack rolls a tier, and then one of its cards."));
}

AdwDialog *
pp_odds_dialog_new (PpPack pack, PpCardSet *set)
{
  PpOddsDialog *self = g_object_new (PP_TYPE_ODDS_DIALOG, NULL);
  PpOdds odds = pp_pack_get_odds (pack, set);

  self->pack = pack;
  pp_pack_view_set_pack (self->art, pack, set);
  pp_label_take_text (self->name, pp_text_pack (pack, set));
  pp_odds_table_start (self->table, pack, set);
  gtk_widget_set_visible (self->copies, pp_pool_is_weighted (pp_pool_of (set)));

  if (pack.type->kind == PP_PACK_BOOSTER)
    explain_booster (self, set, &odds);
  else if (pack.type->kind == PP_PACK_COLLECTOR)
    explain_collector (self, set, &odds);
  else
    explain_single (self, set, &odds);

  return ADW_DIALOG (self);
}
