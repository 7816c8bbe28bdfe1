/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/shop/pp-offer-tile.h"

#include <glib/gi18n.h>

#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpOfferTile
{
  GtkBox parent_instance;

  PpCardView *art;
  GtkLabel *name;
  GtkLabel *rarity;
  GtkLabel *owned;
  GtkButton *buy;

  PpCardOffer offer; /* its card is kept alive by art */
};

G_DEFINE_FINAL_TYPE (PpOfferTile, pp_offer_tile, GTK_TYPE_BOX)

static void
on_buy_clicked (PpOfferTile *self)
{
  pp_checkout (PP_STEP (buy_offer, .card = self->offer.card, .number = self->offer.price));
}

static void
pp_offer_tile_class_init (PpOfferTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/offer-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpOfferTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpOfferTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpOfferTile, rarity);
  gtk_widget_class_bind_template_child (widget_class, PpOfferTile, owned);
  gtk_widget_class_bind_template_child (widget_class, PpOfferTile, buy);
  gtk_widget_class_bind_template_callback (widget_class, on_buy_clicked);
}

static void
pp_offer_tile_init (PpOfferTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_offer_tile_show (PpOfferTile *self, PpCardOffer offer)
{
  g_autofree char *price = pp_text_coins (offer.price);
  /* Translators: %s is a price, such as "280 coins". */
  g_autofree char *label = g_strdup_printf (_ ("Buy · %s"), price);

  self->offer = offer;
  pp_card_view_set_card (self->art, offer.card);
  gtk_label_set_text (self->name, offer.card->name);
  pp_rarity_chip_set (self->rarity, offer.card);
  pp_label_take_text (self->owned,
                      pp_text_owned (pp_player_count_owned (pp_current_player (), offer.card)));
  pp_button_set_wrapping_label (self->buy, label);
  /* Translators: a pack or a card, then a price such as "3 coins". */
  pp_accessible_printf (self->buy, _ ("Buy %s for %s"), offer.card->name, price);
}
