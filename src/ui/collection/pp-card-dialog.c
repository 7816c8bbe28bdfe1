/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-card-dialog.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-earned-set.h"
#include "core/economy/pp-booster.h"
#include "core/party/pp-book.h"
#include "ui/collection/pp-finish-row.h"
#include "ui/collection/pp-wish-text.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-play.h"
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
  GtkWidget *preview;
  PpFinishRow *finishes;
  GtkLabel *rarity;
  GtkLabel *finish_name;
  GtkLabel *owned;
  GtkLabel *fields;
  GtkLabel *note;
  GtkButton *get;

  PpCardList *cards;
  guint position;
  PpFinish finish;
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
  return g_strdup_printf (_ ("You have %s. Duplicates from this set’s packs pay more."), pearls);
}

static const PpCard *
get_shown (PpCardDialog *self)
{
  return pp_card_in_finish (pp_card_dialog_get_card (self), self->finish);
}

static gboolean
is_wish (const PpCard *card)
{
  const PpAlbum *album = pp_player_find_album (pp_current_player (), card->set);

  return album != NULL && album->wish == card;
}

static char *
describe_finish (const PpCard *card, gboolean can_wish)
{
  char *wish = can_wish ? pp_wish_text_new (pp_current_player (), card->set) : NULL;

  if (wish != NULL)
    return wish;
  if (!pp_book_is_obtainable (card))
    return describe_purse (card);
  if (pp_card_set_is_earned (card->set))
    return g_strdup (_ ("An earned set has no collector boosters, so no finishes or wishes."));
  if (can_wish)
    return g_strdup (_ ("Wish for it, and it comes within ten collector boosters of this set."));

  return g_strdup (
      pp_book_takes_wishes (card)
          ? _ ("Finishes come from collector boosters. Pearls buy only plain cards.")
          : _ ("Any card in this set’s boosters may have a finish. Pearls buy only plain cards."));
}

static const char *
get_wish_label (const PpCard *card)
{
  const PpAlbum *album = pp_player_find_album (pp_current_player (), card->set);

  if (is_wish (card))
    return _ ("Take back wish");

  return album != NULL && album->wish != NULL ? _ ("Wish for this instead") : _ ("Wish for this");
}

/* One button buys a plain card, and wishes for a finish. */
static void
show_offer (PpCardDialog *self, const PpCard *card, gboolean is_owned)
{
  gboolean is_plain = card->finish == PP_FINISH_PLAIN;
  gboolean can_wish = !is_plain && !is_owned && pp_book_takes_wishes (card);
  gboolean can_get = can_wish || pp_book_can_buy (pp_current_player (), card);
  g_autofree char *price = pp_text_pearls (pp_pearl_price (card->rarity));
  g_autofree char *offer = g_strdup_printf (_ ("Buy for %s"), price);

  /* The keys would have nowhere to go from a button that has been switched off. */
  if (!can_get && gtk_widget_is_focus (GTK_WIDGET (self->get)))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));

  if (can_wish)
    gtk_button_set_label (self->get, get_wish_label (card));
  else if (!is_plain && is_owned)
    gtk_button_set_label (self->get, _ ("Already yours"));
  else
    gtk_button_set_label (self->get,
                          is_plain && pp_book_is_obtainable (card) ? offer : _ ("Not for sale"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.get", can_get);
  pp_button_set_leading (self->get, !is_owned && !is_wish (card));
  pp_label_take_text (self->note,
                      is_plain ? describe_purse (card) : describe_finish (card, can_wish));
}

/* A card that is missing in every finish keeps its secret, so it has no previews. */
static void
refresh (PpCardDialog *self)
{
  const PpCard *card = get_shown (self);
  gboolean missing = pp_player_count_owned (pp_current_player (), card) == 0;
  gint64 copies = pp_player_count_copies (pp_current_player (), card);

  pp_card_view_set_card (self->view, card);
  if (self->missing && !missing)
    pp_card_view_reveal (self->view);
  else
    pp_card_view_set_missing (self->view, missing);
  self->missing = missing;
  gtk_widget_set_visible (self->preview, copies == 0 && !missing);
  pp_widget_set_css_class (self->view, "previewed", copies == 0 && !missing);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.save", copies > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "card.print", copies > 0);

  gtk_label_set_text (self->finish_name, pp_finish_get_label (card->finish));
  pp_label_take_text (self->owned, pp_text_owned (copies));
  pp_label_take_text (self->fields, missing ? NULL : pp_card_describe_fields (card, " · "));
  pp_finish_row_show (self->finishes, card);
  show_offer (self, card, copies > 0);
}

static void
show_card (PpCardDialog *self, guint position)
{
  const PpCard *card = pp_card_list_get_card (self->cards, position);

  self->position = position;
  self->finish = pp_book_get_shown (pp_current_player (), card)->finish;
  self->missing = FALSE;
  adw_dialog_set_title (ADW_DIALOG (self), card->name);
  adw_window_title_set_title (self->heading, card->name);
  adw_window_title_set_subtitle (self->heading, pp_card_set_get_name (card->set));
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
finish_action (GtkWidget *widget, const char *action, GVariant *finish)
{
  pp_card_dialog_set_finish (PP_CARD_DIALOG (widget), g_variant_get_uint32 (finish));
}

static void
on_wished (PpCardDialog *self)
{
  g_autofree char *wish = pp_wish_text_new (pp_current_player (), get_shown (self)->set);

  pp_announce (self, wish != NULL ? wish : _ ("Wish taken back"));
}

static void
get_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  const PpCard *card = get_shown (PP_CARD_DIALOG (widget));

  if (card->finish == PP_FINISH_PLAIN)
    pp_checkout (PP_STEP (craft, .card = card));
  else
    pp_play (widget, PP_STEP (wish, .set = card->set, .card = is_wish (card) ? NULL : card),
             G_CALLBACK (on_wished));
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_export_card (get_shown (PP_CARD_DIALOG (widget)),
                  g_str_equal (action, "card.print") ? PP_EXPORT_PDF : PP_EXPORT_PNG, widget);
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
  gtk_widget_class_install_action (widget_class, "card.finish", "u", finish_action);
  gtk_widget_class_install_action (widget_class, "card.get", NULL, get_action);
  gtk_widget_class_install_action (widget_class, "card.save", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "card.print", NULL, export_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "card.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "card.next", NULL);

  g_type_ensure (PP_TYPE_CARD_VIEW);
  g_type_ensure (PP_TYPE_FINISH_ROW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/card-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, view);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, rarity);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, owned);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, note);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, get);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, finishes);
  gtk_widget_class_bind_template_child (widget_class, PpCardDialog, finish_name);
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

void
pp_card_dialog_set_finish (PpCardDialog *self, PpFinish finish)
{
  self->finish = finish;
  refresh (self);
}
