/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-summary.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-pity-meter.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/islands/build/pp-world-page.h"
#include "ui/islands/hub/pp-island-dialog.h"
#include "ui/packs/theatre/pp-spread.h"

struct _PpSummary
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *tip;
  AdwWrapBox *tiers;
  PpSpread *cards;
  PpPityMeter *pity;
  GtkWidget *bar;
  GtkButton *again;
  GtkActionable *book;
  GtkWidget *island_ways;

  const PpOpening *opening;
};

G_DEFINE_FINAL_TYPE (PpSummary, pp_summary, GTK_TYPE_BOX)

static void
on_again_clicked (PpSummary *self)
{
  pp_checkout_packs (self->opening->pack, self->opening->set, self->opening->n_packs);
}

static void
on_resources_clicked (PpSummary *self)
{
  adw_dialog_present (pp_island_dialog_new (self->opening->pulls[0].card, PP_CARD_REVERSE),
                      GTK_WIDGET (self));
}

static void
on_visit_clicked (PpSummary *self)
{
  pp_world_page_visit (self->opening->pulls[0].card->island);
}

static PpPrice
get_next_price (const PpOpening *opening)
{
  return pp_player_get_price (pp_current_player (), opening->pack, opening->set, opening->n_packs);
}

static char *
describe_again (const PpOpening *opening)
{
  g_autofree char *price = pp_text_price (get_next_price (opening));
  g_autofree char *count = pp_number_format (opening->n_packs);

  if (opening->n_packs > 1)
    /* Translators: a number of packs, and their price. */
    return g_strdup_printf (_ ("Open another ×%s · %s"), count, price);

  /* Translators: %s is the price of a pack. */
  return g_strdup_printf (_ ("Open another · %s"), price);
}

/* Gold must not lead to a refusal; the bar, which earns the price, takes its place. */
static void
show_best_way (PpSummary *self)
{
  gboolean can_pay = self->opening != NULL &&
                     pp_purchase_can_afford (pp_current_player (), get_next_price (self->opening));

  pp_widget_set_css_class (self->again, "gold", can_pay);
  pp_widget_set_css_class (self->again, "soft", !can_pay);
  pp_widget_set_css_class (self->bar, "primary", can_pay);
  pp_widget_set_css_class (self->bar, "gold", !can_pay);
}

/* The ways on depend on the player, who can change while the summary is up. */
static void
refresh (PpSummary *self)
{
  g_autofree char *again = NULL;

  if (self->opening == NULL)
    return;

  again = describe_again (self->opening);
  gtk_button_set_label (self->again, again);
  show_best_way (self);
  gtk_widget_set_visible (self->island_ways, self->opening->pack.type->kind == PP_PACK_ISLAND);
  gtk_widget_set_visible (GTK_WIDGET (self->book),
                          self->opening->pack.type->kind != PP_PACK_ISLAND);
  gtk_widget_set_visible (self->bar, pp_card_set_allows (self->opening->set, PP_USE_BAR));
  gtk_actionable_set_action_target (self->book, "s", pp_card_set_get_id (self->opening->set));
  gtk_actionable_set_action_name (self->book, "win.show-book");

  if (self->opening->pack.type->kind == PP_PACK_BOOSTER)
    pp_pity_meter_show (self->pity, self->opening->set);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->pity), FALSE);
}

static void
pp_summary_class_init (PpSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_PITY_METER);
  g_type_ensure (PP_TYPE_SPREAD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/summary.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSummary, title);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, details);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, tip);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, tiers);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, cards);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, pity);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, again);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, bar);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, book);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, island_ways);
  gtk_widget_class_bind_template_callback (widget_class, on_again_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_resources_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_visit_clicked);
}

static void
pp_summary_init (PpSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
  pp_session_watch_wallet (self, G_CALLBACK (show_best_way));
}

static char *
describe_news (const PpHaul *haul)
{
  g_autofree char *count = pp_number_format (haul->n_new);

  if (haul->n_cards == 1)
    return g_strdup (haul->highlights[0].card->name);

  if (haul->n_new == 0)
    return g_strdup (_ ("No new cards"));

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s new card", "%s new cards", pp_number_plural (haul->n_new)),
                          count);
}

static char *
describe_gains (const PpHaul *haul)
{
  const PpCard *best = haul->highlights[haul->n_highlights - 1].card;
  g_autofree char *cards = pp_text_cards (haul->n_cards);
  g_autofree char *pearls = pp_text_pearls (haul->pearls);

  if (best->island != NULL)
    return pp_yield_dup_label (&best->island->yield);

  if (haul->n_cards == 1)
    return g_strdup (pp_card_set_get_tier_label (best->set, best->rarity));

  /* Translators: such as "5 cards · +15 pearls for duplicates". */
  return haul->pearls > 0 ? g_strdup_printf (_ ("%s · +%s for duplicates"), cards, pearls)
                          : g_steal_pointer (&cards);
}

/* Returns: (nullable): what the pack's gains are good for, if they are the first of their kind */
static const char *
get_tip (const PpOpening *opening, const PpHaul *haul)
{
  const PpAlbum *album = pp_player_find_album (pp_current_player (), opening->set);
  PpCardCounts owned = { 0 };

  if (album == NULL)
    return NULL;
  if (haul->pearls > 0 && album->pearls == haul->pearls)
    return _ ("In the collection, pearls buy any card of this set.");
  if (!pp_card_set_allows (opening->set, PP_USE_BAR))
    return NULL;

  pp_album_tally (album, &owned);

  return owned.total == haul->n_cards ? _ ("Your bar now serves these, and earns tickets for more.")
                                      : NULL;
}

void
pp_summary_show (PpSummary *self, const PpOpening *opening, const PpHaul *haul)
{
  g_autofree char *announcement = NULL;

  self->opening = opening;
  pp_label_take_text (self->title, describe_news (haul));
  pp_label_take_text (self->details, describe_gains (haul));
  /* Under "5 new cards", "5 cards" says nothing. */
  gtk_widget_set_visible (GTK_WIDGET (self->details),
                          haul->n_cards == 1 || haul->n_new < haul->n_cards);
  pp_label_take_text (self->tip, g_strdup (get_tip (opening, haul)));
  pp_rarity_chips_show_counts (self->tiers, opening->set, haul->by_tier);
  gtk_widget_set_visible (GTK_WIDGET (self->tiers), opening->n_packs > 1);

  pp_spread_show (self->cards, haul);
  refresh (self);

  announcement = g_strjoin (". ", gtk_label_get_text (self->title),
                            gtk_label_get_text (self->details), get_tip (opening, haul), NULL);
  pp_announce (gtk_widget_get_root (GTK_WIDGET (self)), announcement);
}

void
pp_summary_focus_best (PpSummary *self)
{
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->cards)));
}
