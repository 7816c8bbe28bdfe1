/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/home/pp-home-page.h"

#include "core/cards/pp-earned-set.h"
#include "core/economy/pp-weekly-shop.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "ui/bar/pp-away-note.h"
#include "ui/bar/pp-bar-panel.h"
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
#include "ui/home/pp-errand-panel.h"
#include "ui/home/pp-pile-panel.h"
#include "ui/islands/hub/pp-islands-panel.h"
#include "ui/menu/places/pp-places.h"
#include "ui/packs/shop/pp-shop-page.h"

struct _PpHomePage
{
  AdwNavigationPage parent_instance;

  PpCardFan *fan;
  PpAwayNote *away;
  GtkWidget *agenda;
  AdwBin *first;
  AdwBin *second;
  GtkWidget *shop;
  PpAmount *coins;
  GtkLabel *packs;
  GtkLabel *set;
  GtkLabel *unique;
  PpGrid *featured;
  GtkWidget *lounge;
};

G_DEFINE_FINAL_TYPE (PpHomePage, pp_home_page, ADW_TYPE_NAVIGATION_PAGE)

/* Only the panels that are shown are ever made. One that stays keeps the focus. */
static gpointer
ensure_panel (AdwBin *slot, GType type)
{
  if (adw_bin_get_child (slot) == NULL || G_OBJECT_TYPE (adw_bin_get_child (slot)) != type)
    adw_bin_set_child (slot, g_object_new (type, NULL));

  return adw_bin_get_child (slot);
}

/* @errand is nullable. */
static void
show_errand (AdwBin *slot, const PpErrand *errand, gboolean leads)
{
  gtk_widget_set_visible (GTK_WIDGET (slot), errand != NULL);
  if (errand == NULL)
    adw_bin_set_child (slot, NULL);
  else if (errand->kind == PP_ERRAND_SEALED || errand->kind == PP_ERRAND_TOMORROW)
    pp_pile_panel_show (ensure_panel (slot, PP_TYPE_PILE_PANEL), leads);
  else if (errand->kind == PP_ERRAND_REWARDS || errand->kind == PP_ERRAND_GOALS)
    pp_today_panel_set_leading (ensure_panel (slot, PP_TYPE_TODAY_PANEL), leads);
  else
    pp_errand_panel_show (ensure_panel (slot, PP_TYPE_ERRAND_PANEL), errand, leads);
}

/* The first errand has the gold button or, once all is done for today, the shop. */
static void
show_agenda (PpHomePage *self)
{
  g_autoptr (GArray) errands = pp_places_list_errands ();
  const PpErrand *first = errands->len > 0 ? &g_array_index (errands, PpErrand, 0) : NULL;
  const PpErrand *second = errands->len > 1 ? &g_array_index (errands, PpErrand, 1) : NULL;
  gboolean is_done = first == NULL || first->kind == PP_ERRAND_TOMORROW;

  gtk_widget_set_visible (self->agenda, first != NULL);
  show_errand (self->first, first, !is_done);
  show_errand (self->second, second, FALSE);
  pp_button_set_leading (self->shop, is_done);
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
  show_agenda (self);
  pp_amount_set (self->coins, PP_COINS, player->coins);
  pp_label_take_text (self->packs, pp_number_format (player->packs_opened));
  gtk_label_set_text (self->set, pp_card_set_get_name (set));
  pp_label_take_text (self->unique, pp_number_format (pp_player_count_cards (player).unique));
  gtk_widget_set_visible (self->lounge, player->room_code != NULL);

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
  g_type_ensure (PP_TYPE_GAME_LAUNCHER);
  g_type_ensure (PP_TYPE_WEEK_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/home/home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, fan);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, away);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, agenda);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, first);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, second);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, shop);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, coins);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, packs);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, set);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, unique);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, featured);
  gtk_widget_class_bind_template_child (widget_class, PpHomePage, lounge);
  gtk_widget_class_bind_template_callback (widget_class, on_offers_clicked);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
pp_home_page_init (PpHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
  pp_session_watch_wallet (self, G_CALLBACK (refresh_wallet));
}
