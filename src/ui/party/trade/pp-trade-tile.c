/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/trade/pp-trade-tile.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-list.h"
#include "core/party/pp-book.h"
#include "core/party/pp-party-trade.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-cell.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

/* A spin button counts in doubles, which are exact this far. */
#define MAX_TYPED 1e15

/* What the tiles of one grid share. */
typedef struct
{
  PpTrade *trade;
  PpTradeSide side;
  PpTradeTileKind kind;
} Place;

struct _PpTradeTile
{
  GtkBox parent_instance;

  GtkWidget *button;
  PpCardView *view;
  GtkLabel *count;
  GtkLabel *finish;
  GtkLabel *lacked;
  GtkLabel *name;
  GtkLabel *stock;
  GtkSpinButton *copies;

  Place *place;
  GtkListItem *item; /* while it is bound */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PpTradeTile, pp_trade_tile, GTK_TYPE_BOX)

static void
place_clear (gpointer place)
{
  g_object_unref (((Place *) place)->trade);
}

static void
place_release (gpointer place)
{
  g_rc_box_release_full (place, place_clear);
}

static void
release_with_closure (gpointer place, GClosure *closure)
{
  place_release (place);
}

static char *
describe_offered (const PpCard *card, gint64 copies)
{
  g_autofree char *number = pp_number_format (copies);
  g_autofree char *title = pp_book_dup_title (card);

  return pp_sentence_new (
      /* Translators: a card's name and a number of copies. */
      ngettext ("%s, %s copy offered", "%s, %s copies offered", pp_number_plural (copies)), title,
      number);
}

static char *
describe_stock (PpTradeStock stock, PpTradeTileKind kind)
{
  g_autofree char *number = pp_number_format (stock.spares);
  g_autofree char *kept = pp_number_format (stock.owned - stock.offered);

  if (stock.spares == 0 || stock.gives_last)
    return g_strdup (_ ("Last copy"));
  if (kind == PP_TRADE_TILE_OFFERED)
    /* Translators: %s is the number of copies of a card that a player does not give away. */
    return pp_sentence_new (_ ("Keeps %s"), kept);

  /* Translators: %s is the number of copies of a card beyond the first. */
  return pp_sentence_new (ngettext ("%s spare", "%s spares", pp_number_plural (stock.spares)),
                          number);
}

static void
offer (const Place *place, GtkWidget *widget, const PpCard *card, gint64 copies)
{
  gint64 before = pp_trade_get_copies (place->trade, place->side, card);
  GtkRoot *root = gtk_widget_get_root (widget); /* which outlasts a tile that is taken back */
  g_autofree char *news = NULL;
  gint64 after;

  pp_trade_offer (place->trade, pp_current_party (), place->side, card, copies);
  after = pp_trade_get_copies (place->trade, place->side, card);
  news = describe_offered (card, after);
  pp_announce (root, news);
  if (after != before)
    pp_sound_play (after > before ? PP_CUE_RUSTLE : PP_CUE_REMOVE);
}

static void
press (const Place *place, GtkWidget *widget, const PpCard *card)
{
  gint64 copies = pp_trade_get_copies (place->trade, place->side, card);

  offer (place, widget, card, pp_number_add (copies, place->kind == PP_TRADE_TILE_OWNED ? 1 : -1));
}

static const PpCard *
get_card (PpTradeTile *self)
{
  return pp_card_item_get_card (gtk_list_item_get_item (self->item));
}

static void
on_clicked (PpTradeTile *self)
{
  if (self->item != NULL)
    press (self->place, GTK_WIDGET (self), get_card (self));
}

static void
on_copies_changed (PpTradeTile *self)
{
  if (self->item != NULL && !self->is_showing)
    offer (self->place, GTK_WIDGET (self), get_card (self),
           (gint64) gtk_spin_button_get_value (self->copies));
}

/* The grid's cell takes the focus, so it is what a screen reader reads. */
static void
name_controls (PpTradeTile *self, const PpCard *card, PpTradeStock stock)
{
  g_autofree char *title = pp_book_dup_title (card);
  g_autofree char *offered = describe_offered (card, stock.offered);
  g_autofree char *description = g_strjoin (
      ", ", pp_card_set_get_name (card->set), pp_card_set_get_tier_label (card->set, card->rarity),
      gtk_label_get_text (self->stock),
      stock.other_lacks ? gtk_label_get_text (self->lacked) : NULL, NULL);
  g_autofree char *action = g_strdup_printf (self->place->kind == PP_TRADE_TILE_OWNED
                                                 /* Translators: %s is a card's name. */
                                                 ? _ ("Offer %s")
                                                 /* Translators: %s is a card's name. */
                                                 : _ ("Take back %s"),
                                             title);

  gtk_list_item_set_accessible_label (self->item, offered);
  gtk_list_item_set_accessible_description (self->item, description);
  gtk_widget_set_tooltip_text (self->button, action);
  pp_accessible_printf (self->button, "%s", action);
  /* Translators: %s is a card's name. */
  pp_accessible_printf (self->copies, _ ("Copies of %s"), title);
}

static void
refresh (PpTradeTile *self)
{
  const Place *place = self->place;
  const PpPlayer *other = pp_party_find_player (
      pp_current_party (), pp_trade_get_player (place->trade, pp_trade_side_other (place->side)));
  g_autofree char *number = NULL;
  const PpCard *card;
  PpTradeStock stock;

  if (self->item == NULL || other == NULL)
    return;

  card = get_card (self);
  stock = pp_trade_get_stock (place->trade, pp_current_party (), place->side, card);
  number = pp_number_format (stock.offered);

  pp_card_view_set_card (self->view, card);
  gtk_label_set_text (self->name, card->name);
  gtk_label_set_text (self->finish, pp_finish_get_label (card->finish));
  gtk_widget_set_visible (GTK_WIDGET (self->finish), card->finish != PP_FINISH_PLAIN);
  pp_label_take_text (self->count, stock.offered > 0 ? g_strconcat ("×", number, NULL) : NULL);
  pp_label_take_text (self->stock, describe_stock (stock, place->kind));
  /* Translators: %s is a player, who does not have this card. */
  pp_label_printf (self->lacked, _ ("New for %s"), other->name);
  gtk_widget_set_visible (GTK_WIDGET (self->lacked), stock.other_lacks);
  pp_widget_set_css_class (self, "chosen", stock.offered > 0);
  pp_widget_set_css_class (self->stock, "last", stock.spares == 0 || stock.gives_last);
  name_controls (self, card, stock);

  self->is_showing = TRUE;
  gtk_spin_button_set_range (self->copies, 0, MIN ((double) stock.owned, MAX_TYPED));
  gtk_spin_button_set_value (self->copies, (double) stock.offered);
  self->is_showing = FALSE;
}

static void
pp_trade_tile_finalize (GObject *object)
{
  place_release (PP_TRADE_TILE (object)->place);

  G_OBJECT_CLASS (pp_trade_tile_parent_class)->finalize (object);
}

static void
pp_trade_tile_class_init (PpTradeTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_trade_tile_finalize;

  g_type_ensure (PP_TYPE_CARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/trade-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, button);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, view);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, count);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, finish);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, lacked);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, stock);
  gtk_widget_class_bind_template_child (widget_class, PpTradeTile, copies);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copies_changed);
}

/* The wheel is for the grid: it must not offer the cards that pass under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

static void
pp_trade_tile_init (PpTradeTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ignore_wheel (GTK_WIDGET (self->copies));
}

static GtkWidget *
create_tile (GtkListItem *item, gpointer data)
{
  Place *place = data;
  PpTradeTile *self = g_object_new (PP_TYPE_TRADE_TILE, NULL);

  self->place = g_rc_box_acquire (place);
  gtk_widget_set_visible (GTK_WIDGET (self->copies), place->kind == PP_TRADE_TILE_OWNED);
  g_signal_connect_object (place->trade, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}

static void
bind_tile (GtkWidget *tile, GtkListItem *item)
{
  PpTradeTile *self = PP_TRADE_TILE (tile);

  self->item = item;
  if (item != NULL)
    refresh (self);
  else
    pp_card_view_set_card (self->view, NULL);
}

static void
on_activate (GtkGridView *grid, guint position, Place *place)
{
  g_autoptr (PpCardItem) item =
      g_list_model_get_item (G_LIST_MODEL (gtk_grid_view_get_model (grid)), position);

  press (place, GTK_WIDGET (grid), pp_card_item_get_card (item));
}

void
pp_trade_tiles_attach (GtkGridView *grid, PpTrade *trade, PpTradeSide side, PpTradeTileKind kind)
{
  Place *place = g_rc_box_new (Place);

  *place = (Place){ g_object_ref (trade), side, kind };
  pp_card_cells_attach (
      grid, (PpTileMaker){ create_tile, bind_tile, g_rc_box_acquire (place), place_release });
  g_signal_connect_data (grid, "activate", G_CALLBACK (on_activate), place, release_with_closure,
                         G_CONNECT_DEFAULT);
}
