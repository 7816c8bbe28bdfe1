/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/trade/pp-trade-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-trade.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/widgets/pp-navigation.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/party/lounge/pp-guests-dialog.h"
#include "ui/party/trade/pp-trade-hand.h"
#include "ui/party/trade/pp-trade-panel.h"
#include "ui/party/trade/pp-trade-picker.h"
#include "ui/party/trade/pp-trade-swap.h"

struct _PpTradeDialog
{
  AdwDialog parent_instance;

  AdwNavigationView *pages;
  AdwWindowTitle *heading;
  GtkStack *stages;
  PpAvatar *lone_avatar;
  GtkWidget *invite;
  GtkWidget *create_room;
  GtkWidget *table;
  PpTradePanel *first;
  PpTradePanel *second;
  PpTradeSwap *swap;
  PpAvatar *first_avatar;
  PpAvatar *second_avatar;
  GtkLabel *first_gain;
  GtkLabel *second_gain;
  GtkWidget *again;

  PpTrade *trade;
  gboolean was_confirmed; /* by either side */
};

G_DEFINE_FINAL_TYPE (PpTradeDialog, pp_trade_dialog, ADW_TYPE_DIALOG)

static const PpPlayer *
find_trader (PpTradeDialog *self, PpTradeSide side)
{
  return pp_party_find_player (pp_current_party (), pp_trade_get_player (self->trade, side));
}

static gboolean
is_at (PpTradeDialog *self, const char *stage)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->stages), stage) == 0;
}

static void
show_status (PpTradeDialog *self)
{
  gboolean first = pp_trade_is_confirmed (self->trade, PP_TRADE_FIRST);
  gboolean second = pp_trade_is_confirmed (self->trade, PP_TRADE_SECOND);
  const PpPlayer *awaited = find_trader (self, first ? PP_TRADE_SECOND : PP_TRADE_FIRST);
  g_autofree char *status = NULL;

  if (!is_at (self, "table") || (first && second))
    status = g_strdup ("");
  else if (first != second && awaited != NULL)
    /* Translators: %s is a player's name. */
    status = pp_sentence_new (_ ("Waiting for %s to confirm"), awaited->name);
  else if (pp_trade_is_empty (self->trade))
    status = g_strdup (_ ("Add cards to either side"));
  else
    status = g_strdup (_ ("Both players must confirm"));

  adw_window_title_set_subtitle (self->heading, status);
  if (*status != '\0' && (first || second || self->was_confirmed))
    pp_announce (self, status);
  self->was_confirmed = first || second;
}

static void
show_stage (PpTradeDialog *self, const char *stage)
{
  gtk_stack_set_visible_child_name (self->stages, stage);
  adw_window_title_set_title (self->heading, is_at (self, "swap") ? _ ("Traded!") : _ ("Trade"));
  show_status (self);
}

/* Gives @side to the first of @present who is free, unless its player is among them. */
static void
fill_side (PpTradeDialog *self, PpTradeSide side, GPtrArray *present)
{
  guint index = present->pdata[0] == find_trader (self, pp_trade_side_other (side)) ? 1 : 0;

  if (!g_ptr_array_find (present, find_trader (self, side), NULL))
    pp_trade_set_player (self->trade, side, ((PpPlayer *) present->pdata[index])->id);
}

static void
refresh (PpTradeDialog *self)
{
  PpParty *party = pp_current_party ();
  PpRoom *room = pp_party_get_active_room (party);
  g_autoptr (GPtrArray) present = room != NULL ? pp_party_list_present (party, room) : NULL;

  if (present == NULL || present->len < PP_TRADE_N_SIDES)
    {
      adw_navigation_view_pop (self->pages);
      pp_avatar_set_name (self->lone_avatar, pp_current_player ()->name);
      gtk_widget_set_visible (self->invite, room != NULL);
      gtk_widget_set_visible (self->create_room, room == NULL);
      show_stage (self, "alone");
      return;
    }

  if (pp_trade_update (self->trade, party))
    pp_toast (self, "%s", _ ("The cards on offer have changed. Check them before you confirm."));

  fill_side (self, PP_TRADE_FIRST, present);
  fill_side (self, PP_TRADE_SECOND, present);
  pp_trade_panel_refresh (self->first);
  pp_trade_panel_refresh (self->second);
  if (is_at (self, "alone"))
    show_stage (self, "table");
}

static char *
describe_gain (const char *name, PpTradeSummary gain)
{
  g_autofree char *cards = pp_text_cards (gain.copies);

  if (gain.copies == 0)
    /* Translators: %s is a player's name. */
    return pp_sentence_new (_ ("%s gave a gift"), name);
  if (gain.n_new == 0)
    /* Translators: a player's name, and a number of cards such as "3 cards". */
    return pp_sentence_new (_ ("%s got %s"), name, cards);

  /* Translators: a player's name, such as "3 cards", and how many of them they did not have. */
  return pp_sentence_new (ngettext ("%s got %s\n%u new!", "%s got %s\n%u new!", gain.n_new), name,
                          cards, gain.n_new);
}

/* What is new to a player can be told only before the cards move. */
static void
prepare_gain (PpTradeDialog *self, PpTradeSide side, PpAvatar *avatar, GtkLabel *label)
{
  const char *name = find_trader (self, side)->name;

  pp_avatar_set_name (avatar, name);
  pp_label_take_text (label,
                      describe_gain (name, pp_trade_summarize (self->trade, pp_current_party (),
                                                               pp_trade_side_other (side))));
}

static void
celebrate (PpTradeDialog *self)
{
  g_autofree char *news = g_strjoin ("\n", gtk_label_get_text (self->first_gain),
                                     gtk_label_get_text (self->second_gain), NULL);

  pp_trade_swap_load (self->swap, self->trade);
  show_stage (self, "swap");
  gtk_widget_grab_focus (self->again);
  pp_announce (self, news);

  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    pp_trade_clear (self->trade, side);
}

static void
call_off (PpTradeDialog *self, const char *headline, const char *cause)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    pp_trade_set_confirmed (self->trade, side, FALSE);

  pp_trade_panel_focus (self->first);
  pp_toast (self, "%s\n%s", headline, cause);
}

static void
set_writing (PpTradeDialog *self, gboolean writing)
{
  gtk_widget_set_sensitive (self->table, !writing);
  adw_dialog_set_can_close (ADW_DIALOG (self), !writing);
}

static void
on_traded (PpTradeDialog *self, PpOutcome *outcome)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  set_writing (self, FALSE);
  if (outcome->happened)
    celebrate (self);
  else
    call_off (self, outcome->was_undone ? _ (pp_step_trade.if_undone) : _ ("Nothing was traded"),
              outcome->error->message);
}

static void
on_confirmed (PpTradeDialog *self)
{
  if (!pp_trade_is_agreed (self->trade))
    return;

  prepare_gain (self, PP_TRADE_FIRST, self->first_avatar, self->first_gain);
  prepare_gain (self, PP_TRADE_SECOND, self->second_avatar, self->second_gain);
  set_writing (self, TRUE);
  pp_play_silently (self, PP_STEP (trade, .trade = self->trade), G_CALLBACK (on_traded));
}

static void
on_pick (PpTradeDialog *self, PpTradePanel *panel)
{
  /* The second half of a double click can arrive before the picker covers the button. */
  if (PP_IS_TRADE_PICKER (adw_navigation_view_get_visible_page (self->pages)))
    return;

  adw_navigation_view_push (
      self->pages,
      pp_trade_picker_new (self->trade, panel == self->first ? PP_TRADE_FIRST : PP_TRADE_SECOND));
}

static void
on_invite_clicked (PpTradeDialog *self)
{
  adw_dialog_present (pp_guests_dialog_new (), GTK_WIDGET (self));
}

static void
on_again_clicked (PpTradeDialog *self)
{
  show_stage (self, "table");
  pp_trade_panel_focus (self->first);
}

static void
on_width_changed (PpTradeDialog *self)
{
  gboolean narrow = adw_dialog_get_current_breakpoint (ADW_DIALOG (self)) != NULL;

  pp_trade_swap_set_stacked (self->swap, narrow);
  pp_widget_set_css_class (self, "stacked", narrow);
}

static void
pp_trade_dialog_finalize (GObject *object)
{
  g_object_unref (PP_TRADE_DIALOG (object)->trade);

  G_OBJECT_CLASS (pp_trade_dialog_parent_class)->finalize (object);
}

static void
pp_trade_dialog_class_init (PpTradeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_trade_dialog_finalize;

  g_type_ensure (PP_TYPE_AVATAR);
  g_type_ensure (PP_TYPE_TRADE_HAND);
  g_type_ensure (PP_TYPE_TRADE_PANEL);
  g_type_ensure (PP_TYPE_TRADE_SWAP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/trade-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, stages);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, lone_avatar);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, invite);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, create_room);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, table);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, first);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, second);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, swap);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, first_avatar);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, second_avatar);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, first_gain);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, second_gain);
  gtk_widget_class_bind_template_child (widget_class, PpTradeDialog, again);
  gtk_widget_class_bind_template_callback (widget_class, on_again_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
  gtk_widget_class_bind_template_callback (widget_class, on_invite_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_pick);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
pp_trade_dialog_init (PpTradeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_navigation_view_hide_shade (self->pages);

  self->trade = pp_trade_new (pp_current_player ()->id, 0);
  pp_trade_panel_attach (self->first, self->trade, PP_TRADE_FIRST);
  pp_trade_panel_attach (self->second, self->trade, PP_TRADE_SECOND);
  g_signal_connect_object (self->trade, "changed", G_CALLBACK (show_status), self,
                           G_CONNECT_SWAPPED);
  pp_session_watch (self, G_CALLBACK (refresh));
  refresh (self);
}

AdwDialog *
pp_trade_dialog_new (void)
{
  return g_object_new (PP_TYPE_TRADE_DIALOG, NULL);
}
