/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/pages/pp-collection-page.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-list.h"
#include "core/pp-number.h"
#include "ui/pages/pp-card-tile.h"
#include "ui/pp-session.h"
#include "ui/pp-text.h"
#include "ui/widgets/pp-rarity-chips.h"

struct _PpCollectionPage
{
  AdwNavigationPage parent_instance;

  GtkLabel *totals;
  AdwWrapBox *tiers;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkGridView *grid;

  const char *set_id; /* interned */
};

G_DEFINE_FINAL_TYPE (PpCollectionPage, pp_collection_page, ADW_TYPE_NAVIGATION_PAGE)

static void
on_setup (PpCollectionPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (PP_TYPE_CARD_TILE, NULL));
}

static void
on_bind (PpCollectionPage *self, GtkListItem *item)
{
  const PpCard *card = pp_card_item_get_card (gtk_list_item_get_item (item));

  pp_card_tile_show (PP_CARD_TILE (gtk_list_item_get_child (item)), card,
                     pp_player_count_owned (pp_current_player (), card));
  gtk_list_item_set_accessible_label (item, card->name);
}

static void
refresh (PpCollectionPage *self)
{
  PpCardCounts counts = pp_player_count_cards (pp_current_player ());
  g_autoptr (GPtrArray) cards = pp_player_list_cards (pp_current_player ());
  g_autofree char *total = pp_text_cards (counts.total);
  g_autofree char *unique = pp_number_format (counts.unique);
  PpCardList *list = pp_card_list_new ();
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (list));

  for (guint i = cards->len; self->set_id != NULL && i > 0; i--)
    if (!g_str_equal (pp_card_set_get_id (((PpCard *) cards->pdata[i - 1])->set), self->set_id))
      g_ptr_array_remove_index (cards, i - 1);

  pp_label_printf (self->totals, _ ("%s · %s unique"), total, unique);
  pp_rarity_chips_show_counts (self->tiers, NULL, counts.by_tier);
  pp_card_list_set_cards (list, cards);
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
  gtk_widget_set_visible (self->empty, cards->len == 0);
  gtk_widget_set_visible (self->scroller, cards->len > 0);
}

static void
pp_collection_page_class_init (PpCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, totals);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, tiers);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, empty);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
pp_collection_page_init (PpCollectionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_session_watch (self, G_CALLBACK (refresh));
}

void
pp_collection_page_show_set (PpCollectionPage *self, const char *set_id)
{
  self->set_id = g_intern_string (set_id);
  refresh (self);
}
