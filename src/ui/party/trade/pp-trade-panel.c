/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/trade/pp-trade-panel.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-list.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-trade.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/widgets/pp-name-menu.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/trade/pp-trade-hand.h"
#include "ui/party/trade/pp-trade-tile.h"

struct _PpTradePanel
{
  GtkBox parent_instance;

  PpAvatar *avatar;
  GtkMenuButton *who;
  GtkLabel *name;
  GtkLabel *summary;
  GtkWidget *clear;
  GtkStack *offer;
  GtkGridView *grid;
  GtkLabel *hint;
  GtkWidget *add;
  GtkButton *confirm;

  PpTrade *trade;
  PpTradeSide side;
  PpCardList *cards;
};

enum
{
  PICK,
  CONFIRMED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (PpTradePanel, pp_trade_panel, GTK_TYPE_BOX)

static char *
describe_offer (PpTradeSummary summary)
{
  g_autofree char *cards = pp_text_cards (summary.copies);

  if (summary.copies == 0)
    return g_strdup (_ ("Gives nothing"));
  if (summary.n_last == 0)
    /* Translators: %s is a number of cards, such as "3 cards". */
    return pp_sentence_new (_ ("Gives %s"), cards);

  return pp_sentence_new (
      /* Translators: %s is such as "3 cards"; of %u of them the player keeps no copy. */
      ngettext ("Gives %s, %u last copy", "Gives %s, %u last copies", summary.n_last), cards,
      summary.n_last);
}

/* On an empty table, what would be worth offering. */
static char *
dup_hint (PpTradePanel *self)
{
  PpParty *party = pp_current_party ();
  const PpPlayer *other = pp_party_find_player (
      party, pp_trade_get_player (self->trade, pp_trade_side_other (self->side)));
  g_autoptr (GPtrArray) lacked = NULL;
  g_autofree char *cards = NULL;

  if (other == NULL || !pp_trade_is_empty (self->trade))
    return g_strdup (_ ("Add cards, or confirm to accept a gift"));

  lacked = pp_trade_find_cards (self->trade, party, self->side, NULL, PP_TRADE_SHOW_LACKED);
  if (lacked->len == 0)
    /* Translators: said of one trader's cards; %s is the other trader. */
    return pp_sentence_new (_ ("Nothing new for %s"), other->name);

  cards = pp_text_cards (lacked->len);

  /* Translators: said of one trader: such as "3 cards", then the other trader. */
  return pp_sentence_new (_ ("Has %s that %s lacks"), cards, other->name);
}

/* The brighter button is the next step. */
static void
show_next_step (PpTradePanel *self)
{
  gboolean is_empty = pp_trade_is_empty (self->trade);

  pp_widget_set_css_class (self->add, "primary", is_empty);
  pp_widget_set_css_class (self->add, "soft", !is_empty);
  pp_widget_set_css_class (self->confirm, "primary", !is_empty);
  pp_widget_set_css_class (self->confirm, "soft", is_empty);
}

static void
show_confirmation (PpTradePanel *self, const char *name)
{
  gboolean confirmed = pp_trade_is_confirmed (self->trade, self->side);

  gtk_button_set_label (self->confirm, confirmed ? _ ("Confirmed") : _ ("Confirm"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), !pp_trade_is_empty (self->trade));
  pp_widget_set_css_class (self, "confirmed", confirmed);

  if (confirmed)
    /* Translators: %s is a player's name. */
    pp_accessible_printf (self->confirm, _ ("Confirmed by %s"), name);
  else
    /* Translators: %s is a player's name. */
    pp_accessible_printf (self->confirm, _ ("Confirm for %s"), name);
}

void
pp_trade_panel_refresh (PpTradePanel *self)
{
  const PpPlayer *player =
      pp_party_find_player (pp_current_party (), pp_trade_get_player (self->trade, self->side));
  PpTradeSummary summary = pp_trade_summarize (self->trade, pp_current_party (), self->side);
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();

  if (player == NULL)
    return;

  pp_avatar_set_name (self->avatar, player->name);
  gtk_label_set_text (self->name, player->name);
  pp_label_take_text (self->summary, describe_offer (summary));
  /* Translators: %s is a player's name. */
  pp_accessible_printf (self->who, _ ("Choose someone in place of %s"), player->name);
  /* Translators: %s is a player's name. */
  pp_accessible_printf (self->add, _ ("Add cards from %s"), player->name);
  /* Translators: %s is a player's name. */
  pp_accessible_printf (self->grid, _ ("What %s gives"), player->name);

  g_ptr_array_extend (cards, pp_trade_get_cards (self->trade, self->side), NULL, NULL);
  pp_card_list_set_cards (self->cards, cards);
  gtk_stack_set_visible_child_name (self->offer, cards->len > 0 ? "cards" : "nothing");
  gtk_widget_set_sensitive (self->clear, cards->len > 0);
  pp_label_take_text (self->hint, dup_hint (self));
  show_next_step (self);
  show_confirmation (self, player->name);
}

static void
on_add_clicked (PpTradePanel *self)
{
  g_signal_emit (self, signals[PICK], 0);
}

static void
on_clear_clicked (PpTradePanel *self)
{
  pp_trade_panel_focus (self);
  pp_trade_clear (self->trade, self->side);
  pp_sound_play (PP_CUE_REMOVE);
  pp_announce (self, gtk_label_get_text (self->summary));
}

static void
on_confirm_clicked (PpTradePanel *self)
{
  gboolean confirmed = !pp_trade_is_confirmed (self->trade, self->side);

  pp_trade_set_confirmed (self->trade, self->side, confirmed);
  pp_sound_play (confirmed ? PP_CUE_PLACE : PP_CUE_REMOVE);
  if (confirmed)
    g_signal_emit (self, signals[CONFIRMED], 0);
}

static void
fill_menu (GtkMenuButton *button, gpointer unused)
{
  PpRoom *room = pp_party_get_active_room (pp_current_party ());
  g_autoptr (GPtrArray) players =
      room != NULL ? pp_party_list_present (pp_current_party (), room) : g_ptr_array_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  pp_players_sort_by_name (players);
  for (guint i = 0; i < players->len; i++)
    {
      const PpPlayer *player = players->pdata[i];

      pp_name_menu_append (menu, player->name, "trade.choose", g_variant_new_uint32 (player->id));
    }
  pp_name_menu_offer (menu, button);
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *player)
{
  PpTradePanel *self = PP_TRADE_PANEL (widget);

  pp_trade_set_player (self->trade, self->side, g_variant_get_uint32 (player));
}

static void
pp_trade_panel_finalize (GObject *object)
{
  g_clear_object (&PP_TRADE_PANEL (object)->trade);

  G_OBJECT_CLASS (pp_trade_panel_parent_class)->finalize (object);
}

static void
pp_trade_panel_class_init (PpTradePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_trade_panel_finalize;

  signals[PICK] = g_signal_new ("pick", PP_TYPE_TRADE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  signals[CONFIRMED] = g_signal_new ("confirmed", PP_TYPE_TRADE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "trade.choose", "u", choose_action);

  g_type_ensure (PP_TYPE_AVATAR);
  g_type_ensure (PP_TYPE_TRADE_HAND);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/trade-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, who);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, name);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, summary);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, clear);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, offer);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, grid);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, hint);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, add);
  gtk_widget_class_bind_template_child (widget_class, PpTradePanel, confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm_clicked);
}

static void
pp_trade_panel_init (PpTradePanel *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->who, fill_menu, NULL, NULL);

  self->cards = pp_card_list_new ();
  model = gtk_no_selection_new (G_LIST_MODEL (self->cards));
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
}

void
pp_trade_panel_attach (PpTradePanel *self, PpTrade *trade, PpTradeSide side)
{
  self->trade = g_object_ref (trade);
  self->side = side;
  pp_trade_tiles_attach (self->grid, trade, side, PP_TRADE_TILE_OFFERED);
  g_signal_connect_object (trade, "changed", G_CALLBACK (pp_trade_panel_refresh), self,
                           G_CONNECT_SWAPPED);
}

void
pp_trade_panel_focus (PpTradePanel *self)
{
  gtk_widget_grab_focus (self->add);
}
