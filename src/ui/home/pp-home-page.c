/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/home/pp-home-page.h"

#include "core/cards/pp-earned-set.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-weekly-shop.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "ui/bar/pp-away-note.h"
#include "ui/bar/pp-bar-panel.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-week-label.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-game-launcher.h"
#include "ui/goals/pp-today-panel.h"
#include "ui/home/pp-pile-panel.h"
#include "ui/islands/hub/pp-islands-panel.h"
#include "ui/menu/help/pp-currency-guide.h"
#include "ui/packs/shop/pp-shop-page.h"
#include "ui/party/tournament/pp-resume-button.h"

/* Until a player has opened this many packs, Home explains the currencies. */
#define NEWCOMER_PACKS 10

struct _PpHomePage
{
  AdwNavigationPage parent_instance;

  PpCardFan *fan;
  PpAwayNote *away;
  PpPilePanel *pile;
  GtkWidget *today;
  GtkWidget *guide;
  GtkWidget *free_pack;
  GtkWidget *shop;
  PpPackView *free_art;
  PpAmount *coins;
  GtkLabel *packs;
  GtkLabel *set;
  GtkLabel *unique;
  PpGrid *featured;
  GtkWidget *lounge;
  PpResumeButton *resume;
};

G_DEFINE_FINAL_TYPE (PpHomePage, pp_home_page, ADW_TYPE_NAVIGATION_PAGE)

/* A newcomer meets the pile and the goals once they have opened a pack. */
static void
show_welcome (PpHomePage *self, const PpPlayer *player)
{
  gboolean has_gift = pp_purchase_has_free_sushi (player);
  gboolean has_begun = player->packs_opened > 0;
  gboolean was_handed = pp_player_count_handed (player, NULL) > 0;
  gboolean has_pile = was_handed || (has_begun && pp_player_count_sealed (player, NULL) > 0);

  gtk_widget_set_visible (self->free_pack, has_gift);
  gtk_widget_set_visible (GTK_WIDGET (self->pile), has_begun || was_handed);
  gtk_widget_set_visible (self->today, has_begun);
  gtk_widget_set_visible (self->guide,
                          !has_begun || (!has_gift && player->packs_opened < NEWCOMER_PACKS));
  if (has_begun || was_handed)
    pp_pile_panel_show (self->pile, !has_gift);

  /* One button at a time is gold. */
  pp_widget_set_css_class (self->shop, "gold", !has_gift && !has_pile);
  pp_widget_set_css_class (self->shop, "primary", has_gift || has_pile);
}

static void
refresh (PpHomePage *self)
{
  PpPlayer *player = pp_current_player ();
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  g_autoptr (GDateTime) now = pp_session_get_now ();
  g_autoptr (GPtrArray) packs =
      pp_grid_resize (self->featured, PP_TYPE_PACK_VIEW, PP_N_FEATURED_PACKS);
  PpWeeklyShop shop = pp_weekly_shop_get (pp_week_at (now), set);

  pp_card_fan_set_set (self->fan, set);
  show_welcome (self, player);
  pp_amount_set (self->coins, PP_COINS, player->coins);
  pp_label_take_text (self->packs, pp_number_format (player->packs_opened));
  gtk_label_set_text (self->set, pp_card_set_get_name (set));
  pp_label_take_text (self->unique, pp_number_format (pp_player_count_cards (player).unique));
  gtk_widget_set_visible (self->lounge, player->room_code != NULL);
  pp_resume_button_update (self->resume, pp_current_party ());

  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->featured), PP_TYPE_GLASS),
                          !pp_card_set_is_earned (set));
  for (guint i = 0; i < PP_N_FEATURED_PACKS; i++)
    pp_pack_view_set_pack (packs->pdata[i], shop.packs[i], set);
}

static void
refresh_wallet (PpHomePage *self)
{
  pp_away_note_update (self->away);
}

static void
on_free_pack_clicked (PpHomePage *self)
{
  if (pp_purchase_has_free_sushi (pp_current_player ()))
    pp_checkout_packs (pp_pack_booster (), pp_neta_get_set (), 1);
}

static void
on_offers_clicked (PpHomePage *self)
{
  GtkWidget *pages = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_NAVIGATION_VIEW);
  AdwNavigationPage *page;

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", "shop");
  page = adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (pages));
  if (PP_IS_SHOP_PAGE (page))
    pp_shop_page_show_week (PP_SHOP_PAGE (page));
}

static void
pp_home_page_class_init (PpHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AMOUNT);
  g_type_ensure (PP_TYPE_AWAY_NOTE);
  g_type_ensure (PP_TYPE_BAR_PANEL);
  g_type_ensure (PP_TYPE_ISLANDS_PANEL);
  g_type_ensure (PP_TYPE_CARD_FAN);
  g_type_ensure (PP_TYPE_CROWD);
  g_type_ensure (PP_TYPE_CURRENCY_GUIDE);
  g_type_ensure (PP_TYPE_GAME_LAUNCHER);
  g_type_ensure (PP_TYPE_PACK_VIEW);
  g_type_ensure (PP_TYPE_PILE_PANEL);
  g_type_ensure (PP_TYPE_RESUME_BUTTON);
  g_type_ensure (PP_TYPE_TODAY_PANEL);
  g_type_ensure (PP_TYPE_WEEK_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/home/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, fan);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, away);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, pile);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, today);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, guide);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, free_pack);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, shop);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, free_art);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, coins);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, packs);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, set);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, unique);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, featured);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, lounge);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, resume);
  gtk_widget_class_bind_template_callback (widget_class, on_free_pack_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_offers_clicked);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
pp_home_page_init (PpHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_pack_view_set_pack (self->free_art, pp_pack_booster (), pp_neta_get_set ());
  pp_session_watch (self, G_CALLBACK (refresh));
  pp_session_watch_wallet (self, G_CALLBACK (refresh_wallet));
}
