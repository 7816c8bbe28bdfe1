/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/trade/pp-trade-picker.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-list.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-party-trade.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/trade/pp-trade-hand.h"
#include "ui/party/trade/pp-trade-tile.h"

struct _PpTradePicker
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkEditable *search;
  AdwToggleGroup *show;
  GtkStack *results;
  GtkGridView *grid;
  PpPackView *pack;
  GtkWidget *hand;
  GtkLabel *lack;
  GtkLabel *advice;
  GtkWidget *show_all;
  GtkWidget *shop;
  GtkWidget *spares;

  PpTrade *trade;
  PpTradeSide side;
  PpCardList *cards;
};

G_DEFINE_FINAL_TYPE (PpTradePicker, pp_trade_picker, ADW_TYPE_NAVIGATION_PAGE)

static GPtrArray *
find_cards (PpTradePicker *self)
{
  return pp_trade_find_cards (self->trade, pp_current_party (), self->side,
                              gtk_editable_get_text (self->search),
                              adw_toggle_group_get_active (self->show));
}

static void
explain_nothing (PpTradePicker *self)
{
  g_autoptr (GPtrArray) all =
      pp_trade_find_cards (self->trade, pp_current_party (), self->side, NULL, PP_TRADE_SHOW_ALL);
  gboolean owns_some = all->len > 0;

  gtk_label_set_text (self->lack, owns_some ? _ ("No cards match") : _ ("No cards to trade"));
  gtk_label_set_text (
      self->advice,
      owns_some ? _ ("Try another search, or show all cards.")
                : _ ("Open a pack first, or accept a gift. Sushi and islands are not traded."));
  pp_pack_view_set_pack (self->pack, pp_pack_booster (),
                         pp_party_get_active_set (pp_current_party ()));
  gtk_widget_set_visible (self->hand, owns_some);
  gtk_widget_set_visible (self->show_all, owns_some);
  gtk_widget_set_visible (GTK_WIDGET (self->pack), !owns_some);
  gtk_widget_set_visible (self->shop, !owns_some);
}

static void
refresh (PpTradePicker *self)
{
  g_autoptr (GPtrArray) cards = NULL;
  gboolean has_spares = FALSE;

  /* The template chooses a toggle before there is a trade. */
  if (self->trade == NULL)
    return;

  cards = find_cards (self);
  for (guint i = 0; i < cards->len && !has_spares; i++)
    has_spares =
        pp_trade_get_stock (self->trade, pp_current_party (), self->side, cards->pdata[i]).spares >
        0;

  pp_card_list_set_cards (self->cards, cards);
  gtk_widget_set_sensitive (self->spares, has_spares);
  gtk_stack_set_visible_child_name (self->results, cards->len > 0 ? "cards" : "nothing");
  if (cards->len == 0)
    explain_nothing (self);
}

static void
on_query_changed (PpTradePicker *self)
{
  g_autofree char *found = NULL;
  guint n_cards;

  if (self->trade == NULL)
    return;

  refresh (self);
  n_cards = g_list_model_get_n_items (G_LIST_MODEL (self->cards));
  if (n_cards > 0)
    gtk_grid_view_scroll_to (self->grid, 0, GTK_LIST_SCROLL_NONE, NULL);
  found = pp_text_cards (n_cards);
  pp_announce (self, found);
}

static void
on_search_activated (PpTradePicker *self)
{
  refresh (self);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->cards)) > 0)
    gtk_grid_view_scroll_to (self->grid, 0, GTK_LIST_SCROLL_FOCUS, NULL);
  gtk_widget_child_focus (GTK_WIDGET (self->results), GTK_DIR_TAB_FORWARD);
}

static void
on_search_stopped (PpTradePicker *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "navigation.pop", NULL);
}

static void
on_show_all_clicked (PpTradePicker *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_set_text (self->search, "");
  adw_toggle_group_set_active (self->show, PP_TRADE_SHOW_ALL);
}

/* The shop sells to the active player, who need not be this trader. */
static void
on_shop_clicked (PpTradePicker *self)
{
  pp_play (NULL, PP_STEP (switch_player, .player = pp_trade_get_player (self->trade, self->side)),
           NULL);
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_DIALOG)));
  pp_shell_show_page ("shop");
}

static void
on_spares_clicked (PpTradePicker *self)
{
  g_autoptr (GPtrArray) cards = find_cards (self);

  pp_trade_offer_spares (self->trade, pp_current_party (), self->side, cards);
  pp_sound_play (PP_CUE_RUSTLE);
  pp_announce (self, adw_window_title_get_subtitle (self->heading));
}

static void
show_total (PpTradePicker *self)
{
  g_autofree char *cards = pp_text_cards (pp_trade_count_copies (self->trade, self->side));
  /* Translators: %s is a number of cards, such as "3 cards". */
  g_autofree char *total = pp_sentence_new (_ ("On the table: %s"), cards);

  adw_window_title_set_subtitle (self->heading, total);
}

static void
pp_trade_picker_shown (AdwNavigationPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (PP_TRADE_PICKER (page)->search));
}

static void
pp_trade_picker_dispose (GObject *object)
{
  g_clear_object (&PP_TRADE_PICKER (object)->trade);

  G_OBJECT_CLASS (pp_trade_picker_parent_class)->dispose (object);
}

static void
pp_trade_picker_class_init (PpTradePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_trade_picker_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = pp_trade_picker_shown;

  g_type_ensure (PP_TYPE_PACK_VIEW);
  g_type_ensure (PP_TYPE_TRADE_HAND);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/trade-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, heading);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, search);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, show);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, results);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, grid);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, pack);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, hand);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, lack);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, advice);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, show_all);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, shop);
  gtk_widget_class_bind_template_child (widget_class, PpTradePicker, spares);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_shop_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_show_all_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_spares_clicked);
}

static void
pp_trade_picker_init (PpTradePicker *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  self->cards = pp_card_list_new ();
  model = gtk_no_selection_new (G_LIST_MODEL (self->cards));
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
  pp_session_watch (self, G_CALLBACK (refresh));
}

AdwNavigationPage *
pp_trade_picker_new (PpTrade *trade, PpTradeSide side)
{
  const PpPlayer *player =
      pp_party_find_player (pp_current_party (), pp_trade_get_player (trade, side));
  /* Translators: %s is a player's name. */
  g_autofree char *title = pp_sentence_new (_ ("%s’s Cards"), player->name);
  PpTradePicker *self = g_object_new (PP_TYPE_TRADE_PICKER, "title", title, NULL);

  self->trade = g_object_ref (trade);
  self->side = side;
  adw_window_title_set_title (self->heading, title);
  pp_trade_tiles_attach (self->grid, trade, side, PP_TRADE_TILE_OWNED);
  g_signal_connect_object (trade, "changed", G_CALLBACK (show_total), self, G_CONNECT_SWAPPED);
  show_total (self);

  return ADW_NAVIGATION_PAGE (self);
}
