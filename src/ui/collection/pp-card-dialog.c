/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-card-dialog.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster.h"
#include "core/party/pp-book.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/sets/pp-export-job.h"

struct _PpCardDialog
{
  AdwDialog parent_instance;

  AdwWindowTitle *heading;
  PpCardView *view;
  GtkLabel *rarity;
  GtkLabel *owned;
  GtkLabel *note;
  GtkButton *buy;

  PpCardList *cards;
  guint position;
  gboolean missing;
};

G_DEFINE_FINAL_TYPE (PpCardDialog, pp_card_dialog, ADW_TYPE_DIALOG)

const PpCard *
pp_card_dialog_get_card (PpCardDialog *self)
{
  return pp_card_list_get_card (self->cards, self->position);
}

static char *
describe_purse (const PpCard *card)
{
  g_autofree char *pearls = pp_text_pearls (pp_book_count_pearls (pp_current_player (), card->set));

  if (!pp_book_is_obtainable (card))
    return g_strdup (card->retired ? _ ("This card has left its set, and stays yours.")
                                   : _ ("This set was deleted. Its cards stay yours."));

  /* Translators: %s is a number of pearls. */
  return g_strdup_printf (_ ("You have %s. Duplicates from this set’s boosters pay more."), pearls);
}

static void
show_offer (PpCardDialog *self, const PpCard *card)
{
  gboolean can_buy = pp_book_can_buy (pp_current_player (), card);
  g_autofree char *price = pp_text_pearls (pp_pearl_price (card->rarity));
  g_autofree char *offer = g_strdup_printf (_ ("Buy for %s"), price);

  /* The keys would have nowhere to go from a button that has been switched off. */
  if (!can_buy && gtk_widget_is_focus (GTK_WIDGET (self->buy)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));

  gtk_button_set_label (self->buy, pp_book_is_obtainable (card) ? offer : _ ("Not for sale"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.buy", can_buy);
  pp_label_take_text (self->note, describe_purse (card));
}

static void
refresh (PpCardDialog *self)
{
  const PpCard *card = pp_card_dialog_get_card (self);
  gint64 owned = pp_player_count_owned (pp_current_player (), card);

  if (self->missing && owned > 0)
    pp_card_view_reveal (self->view);
  else
    pp_card_view_set_missing (self->view, owned == 0);
  self->missing = owned == 0;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.save", owned > 0);

  pp_label_take_text (self->owned, pp_text_owned (owned));
  show_offer (self, card);
}

static void
show_card (PpCardDialog *self, guint position)
{
  const PpCard *card = pp_card_list_get_card (self->cards, position);

  self->position = position;
  self->missing = FALSE;
  adw_dialog_set_title (ADW_DIALOG (self), card->name);
  adw_window_title_set_title (self->heading, card->name);
  adw_window_title_set_subtitle (self->heading, pp_card_set_get_name (card->set));
  pp_card_view_set_card (self->view, card);
  pp_rarity_chip_set (self->rarity, card);
  refresh (self);
}

/* Past either end comes the other. */
static void
step_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpCardDialog *self = PP_CARD_DIALOG (widget);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->cards));

  show_card (self, (self->position + (g_str_equal (action, "card.next") ? 1 : count - 1)) % count);
  pp_announce (self, pp_card_dialog_get_card (self)->name);
}

static void
buy_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_checkout (PP_STEP (craft, .card = pp_card_dialog_get_card (PP_CARD_DIALOG (widget))));
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_export_card (pp_card_dialog_get_card (PP_CARD_DIALOG (widget)), widget);
}

static void
pp_card_dialog_finalize (GObject *object)
{
  g_clear_object (&PP_CARD_DIALOG (object)->cards);

  G_OBJECT_CLASS (pp_card_dialog_parent_class)->finalize (object);
}

static void
pp_card_dialog_class_init (PpCardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_card_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "card.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "card.next", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "card.buy", NULL, buy_action);
  gtk_widget_class_install_action (widget_class, "card.save", NULL, save_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "card.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "card.next", NULL);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/card-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, rarity);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, owned);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, note);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, buy);
}

static void
pp_card_dialog_init (PpCardDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_card_view_set_lively (self->view, TRUE);
  pp_session_watch (self, G_CALLBACK (refresh));
}

AdwDialog *
pp_card_dialog_new (PpCardList *cards, guint position)
{
  PpCardDialog *self = g_object_new (PP_TYPE_CARD_DIALOG, NULL);
  gboolean has_others = g_list_model_get_n_items (G_LIST_MODEL (cards)) > 1;

  self->cards = pp_card_list_copy (cards);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.previous", has_others);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.next", has_others);
  show_card (self, position);

  return ADW_DIALOG (self);
}
