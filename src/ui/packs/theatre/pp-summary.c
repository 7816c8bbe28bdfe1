/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-summary.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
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
#include "ui/packs/theatre/pp-set-meter.h"
#include "ui/packs/theatre/pp-spread.h"

struct _PpSummary
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *details;
  GtkLabel *tip;
  AdwWrapBox *tiers;
  GtkScrolledWindow *scroller;
  PpSpread *cards;
  PpSetMeter *meter;
  PpPityMeter *pity;
  GtkWidget *bar;
  GtkButton *again;
  GtkButton *leave;
  GtkActionable *book;
  GtkWidget *island_ways;

  PpOpening *opening; /* nullable */
  gboolean is_honour_due;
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

/* Returns: how many sealed packs the player holds, if the next ones would be among them */
static gint64
count_sealed (const PpOpening *opening)
{
  gint64 held = pp_player_count_held (pp_current_player (), opening->pack, opening->set);

  return held >= opening->n_packs ? held : 0;
}

/* Returns: (transfer full): a price, or how many are sealed */
static char *
describe_cost (const PpOpening *opening)
{
  gint64 sealed = count_sealed (opening);
  g_autofree char *count = pp_number_format (sealed);

  if (sealed == 0)
    return pp_text_price (get_next_price (opening));

  /* Translators: %s is how many unopened packs the player holds. It stands in for a price. */
  return g_strdup_printf (ngettext ("%s sealed", "%s sealed", pp_number_plural (sealed)), count);
}

static gboolean
offers_another (PpSummary *self)
{
  return self->opening != NULL && self->opening->pack.type->kind != PP_PACK_OUTRIGHT &&
         !self->is_honour_due &&
         (!pp_card_set_is_earned (self->opening->set) || count_sealed (self->opening) > 0);
}

static char *
describe_again (const PpOpening *opening)
{
  g_autofree char *price = describe_cost (opening);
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
  gboolean can_pay = !offers_another (self) || count_sealed (self->opening) > 0 ||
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

  if (offers_another (self))
    {
      again = describe_again (self->opening);
      gtk_button_set_label (self->again, again);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->again), offers_another (self));
  gtk_widget_set_visible (GTK_WIDGET (self->leave), !offers_another (self));
  gtk_button_set_label (self->leave, self->is_honour_due ? _ ("Claim your prize") : _ ("Continue"));
  pp_set_meter_show (self->meter, self->opening);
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
pp_summary_finalize (GObject *object)
{
  g_clear_pointer (&PP_SUMMARY (object)->opening, pp_opening_unref);

  G_OBJECT_CLASS (pp_summary_parent_class)->finalize (object);
}

static void
pp_summary_class_init (PpSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_summary_finalize;

  g_type_ensure (PP_TYPE_PITY_METER);
  g_type_ensure (PP_TYPE_SET_METER);
  g_type_ensure (PP_TYPE_SPREAD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/summary.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSummary, title);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, details);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, tip);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, tiers);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, scroller);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, cards);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, meter);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, pity);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, again);
  gtk_widget_class_bind_template_child (widget_class, PpSummary, leave);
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
describe_finishes (const PpHaul *haul)
{
  g_autofree char *count = pp_number_format (haul->n_new_finishes);

  if (haul->grants_wish)
    return g_strdup (_ ("Your wish came true"));
  if (haul->n_new_finishes == 0)
    return g_strdup (_ ("No new finishes"));

  return g_strdup_printf (
      /* Translators: %s is a number. */
      ngettext ("%s new finish", "%s new finishes", pp_number_plural (haul->n_new_finishes)),
      count);
}

static char *
describe_news (const PpOpening *opening, const PpHaul *haul)
{
  g_autofree char *count = pp_number_format (haul->n_new);

  if (haul->n_cards == 1)
    return g_strdup (haul->highlights[0].card->name);

  if (opening->pack.type->kind == PP_PACK_COLLECTOR ||
      (haul->n_new == 0 && haul->n_new_finishes > 0))
    return describe_finishes (haul);

  if (haul->n_new == 0 && haul->n_level_ups > 0)
    /* Translators: %d is how many levels the toppings of the sushi bar have gained. */
    return g_strdup_printf (ngettext ("%d level gained", "%d levels gained", haul->n_level_ups),
                            (int) haul->n_level_ups);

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
  g_autofree char *refund =
      haul->tickets > 0 ? pp_text_tickets (haul->tickets) : pp_text_pearls (haul->pearls);

  if (best->island != NULL)
    return pp_yield_dup_label (&best->island->yield);

  if (haul->n_cards == 1)
    return g_strdup (pp_card_set_get_tier_label (best->set, best->rarity));

  if (haul->pearls == 0 && haul->tickets == 0)
    return g_steal_pointer (&cards);

  /* Translators: such as "5 cards · +15 pearls for duplicates". */
  return g_strdup_printf (_ ("%s · +%s for duplicates"), cards, refund);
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
pp_summary_show (PpSummary *self, PpOpening *opening, const PpHaul *haul)
{
  g_autoptr (PpOpening) previous = self->opening;
  g_autofree char *announcement = NULL;

  self->opening = pp_opening_ref (opening);
  pp_label_take_text (self->title, describe_news (opening, haul));
  pp_label_take_text (self->details, describe_gains (haul));
  /* Under "5 new cards", "5 cards" says nothing. */
  gtk_widget_set_visible (GTK_WIDGET (self->details),
                          haul->n_cards == 1 ||
                              MAX (haul->n_new, haul->n_new_finishes) < haul->n_cards);
  pp_label_take_text (self->tip, g_strdup (get_tip (opening, haul)));
  pp_rarity_chips_show_counts (self->tiers, opening->set, haul->by_tier);
  gtk_widget_set_visible (GTK_WIDGET (self->tiers), opening->n_packs > 1);

  pp_spread_show (self->cards, haul);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  refresh (self);

  announcement =
      g_strjoin (". ", gtk_label_get_text (self->title), gtk_label_get_text (self->details),
                 pp_set_meter_get_text (self->meter), get_tip (opening, haul), NULL);
  pp_announce (gtk_widget_get_root (GTK_WIDGET (self)), announcement);
}

void
pp_summary_set_honour_due (PpSummary *self, gboolean is_due)
{
  self->is_honour_due = is_due;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

void
pp_summary_focus_best (PpSummary *self)
{
  pp_spread_focus_best (self->cards);
}
