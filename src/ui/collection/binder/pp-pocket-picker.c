/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/binder/pp-pocket-picker.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-list.h"
#include "core/party/pp-binder.h"
#include "ui/collection/pp-card-tile.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"

struct _PpPocketPicker
{
  AdwDialog parent_instance;

  GtkEditable *search;
  GtkWidget *scroller;
  GtkGridView *grid;
  GtkLabel *lack;

  PpCardList *cards; /* the grid's */
  guint pocket;
};

G_DEFINE_FINAL_TYPE (PpPocketPicker, pp_pocket_picker, ADW_TYPE_DIALOG)

static guint
count_cards (PpPocketPicker *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->cards));
}

static void
refresh (PpPocketPicker *self)
{
  const char *words = gtk_editable_get_text (self->search);
  g_autoptr (GPtrArray) cards =
      pp_binder_find_cards (pp_current_party (), pp_current_player (), words);

  pp_card_list_set_cards (self->cards, cards);
  gtk_label_set_text (self->lack, *words != '\0' ? _ ("No cards match") : _ ("No cards yet"));
  gtk_widget_set_visible (GTK_WIDGET (self->lack), cards->len == 0);
  gtk_widget_set_visible (self->scroller, cards->len > 0);
}

static void
on_search_changed (PpPocketPicker *self)
{
  g_autofree char *found = NULL;

  refresh (self);
  if (count_cards (self) > 0)
    gtk_grid_view_scroll_to (self->grid, 0, GTK_LIST_SCROLL_NONE, NULL);
  found = pp_text_cards (count_cards (self));
  pp_announce (self, found);
}

/* It does not wait for the search's delay, or a quick Enter would land on the wrong card. */
static void
focus_cards (PpPocketPicker *self)
{
  refresh (self);
  if (count_cards (self) == 0)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  gtk_grid_view_scroll_to (self->grid, 0, GTK_LIST_SCROLL_FOCUS, NULL);
}

static void
on_stop_search (PpPocketPicker *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else
    adw_dialog_close (ADW_DIALOG (self));
}

static void
on_filled (PpPocketPicker *self)
{
  pp_sound_play (PP_CUE_PLACE);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    adw_dialog_close (ADW_DIALOG (self));
}

static void
on_activate (PpPocketPicker *self, guint position)
{
  pp_play (self,
           PP_STEP (fill_pocket, .pocket = self->pocket,
                    .card = pp_card_list_get_card (self->cards, position)),
           G_CALLBACK (on_filled));
}

static void
pp_pocket_picker_class_init (PpPocketPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/pocket-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPocketPicker, search);
  gtk_widget_class_bind_template_child (widget_class, PpPocketPicker, scroller);
  gtk_widget_class_bind_template_child (widget_class, PpPocketPicker, grid);
  gtk_widget_class_bind_template_child (widget_class, PpPocketPicker, lack);
  gtk_widget_class_bind_template_callback (widget_class, focus_cards);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
pp_pocket_picker_init (PpPocketPicker *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_card_tiles_attach (self->grid, PP_CARD_TILES_EXACT);
  self->cards = pp_card_list_new ();
  model = gtk_no_selection_new (G_LIST_MODEL (self->cards));
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
  pp_session_watch (self, G_CALLBACK (refresh));
}

AdwDialog *
pp_pocket_picker_new (guint pocket)
{
  PpPocketPicker *self = g_object_new (PP_TYPE_POCKET_PICKER, NULL);

  self->pocket = pocket;

  return ADW_DIALOG (self);
}
