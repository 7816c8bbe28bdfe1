/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-collection-page.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-list.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-book.h"
#include "core/party/pp-party-sets.h"
#include "ui/collection/pp-book-blank.h"
#include "ui/collection/pp-book-index.h"
#include "ui/collection/pp-card-dialog.h"
#include "ui/collection/pp-card-tile.h"
#include "ui/common/input/pp-focus-place.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/islands/hub/pp-island-dialog.h"

struct _PpCollectionPage
{
  AdwNavigationPage parent_instance;

  GtkOrientable *layout;
  PpBookIndex *index;
  GtkToggleButton *tools_toggle;
  GtkWidget *tools;
  GtkEditable *search;
  GtkDropDown *finish;  /* its rows are in the order of PpFinish, with any in place of plain */
  GtkDropDown *sort;    /* by rarity, and then by each field of the set */
  AdwToggleGroup *show; /* its toggles are in the order of PpBookShow */
  PpBookBlank *blank;
  GtkWidget *scroller;
  GtkGridView *grid;

  PpCardList *cards;
  guint opened;               /* the position at which the large card was opened */
  char *set_id;               /* as of the last refresh */
  GtkEventController *typing; /* on the window, while the page is mapped */
};

G_DEFINE_FINAL_TYPE (PpCollectionPage, pp_collection_page, ADW_TYPE_NAVIGATION_PAGE)

static guint
count_cards (PpCollectionPage *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->cards));
}

/* A set opens with its gaps, and the whole collection without. */
static PpBookShow
get_usual_show (PpCollectionPage *self)
{
  return self->set_id != NULL ? PP_BOOK_ALL : PP_BOOK_OWNED;
}

static PpBlankReason
find_blank_reason (PpCollectionPage *self, const PpBookQuery *query)
{
  PpPlayer *player = pp_current_player ();
  PpBookSummary summary = pp_book_summarize (pp_current_party (), player, query->set_id);
  gboolean is_complete =
      summary.progress.size > 0 && summary.progress.found == summary.progress.size;
  gboolean is_filtered = *query->words != '\0' || query->tiers != 0;

  if (pp_book_index_shows_islands (self->index))
    return player->islands->len == 0 ? PP_BLANK_NO_ISLANDS : PP_BLANK_NO_MATCH;
  if (query->show == PP_BOOK_OWNED && summary.counts.unique == 0)
    return PP_BLANK_NO_CARDS;

  return query->show == PP_BOOK_MISSING && is_complete && !is_filtered ? PP_BLANK_NONE_MISSING
                                                                       : PP_BLANK_NO_MATCH;
}

static void
bind_order (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "label",
                          gtk_string_object_get_string (gtk_list_item_get_item (item)), "xalign",
                          0.0F, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL));
}

/* Returns: (nullable): the field that is chosen among those of @set, which is nullable */
static const char *
refresh_sort (PpCollectionPage *self, PpCardSet *set)
{
  const PpSetDesign *design = set != NULL ? pp_card_set_get_design (set) : &(PpSetDesign){ 0 };
  g_autoptr (GtkStringList) orders =
      gtk_string_list_new ((const char *[]){ _ ("By rarity"), NULL });
  guint chosen;

  for (guint i = 0; i < design->n_fields; i++)
    /* Translators: an order of cards; %s is a field, such as Speed. */
    gtk_string_list_take (orders, g_strdup_printf (C_ ("order", "By %s"), design->fields[i].name));

  if (!pp_string_lists_equal (gtk_drop_down_get_model (self->sort), orders))
    {
      g_signal_handlers_block_matched (self->sort, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
      gtk_drop_down_set_model (self->sort, G_LIST_MODEL (orders));
      g_signal_handlers_unblock_matched (self->sort, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    }

  chosen = gtk_drop_down_get_selected (self->sort);
  gtk_widget_set_visible (GTK_WIDGET (self->sort), design->n_fields > 0);
  /* Translators: %s is an order of cards, such as “By rarity”. */
  pp_accessible_printf (self->sort, _ ("Order: %s"), gtk_string_list_get_string (orders, chosen));

  return chosen > 0 ? design->fields[chosen - 1].name : NULL;
}

static void
refresh (PpCollectionPage *self)
{
  gboolean of_islands = pp_book_index_shows_islands (self->index);
  g_autoptr (GPtrArray) cards = NULL;
  PpBookQuery query;
  PpCardSet *set;

  pp_book_index_refresh (self->index);
  if (g_set_str (&self->set_id, pp_book_index_get_set_id (self->index)))
    adw_toggle_group_set_active (self->show, get_usual_show (self));

  set = self->set_id != NULL ? pp_party_find_set (pp_current_party (), self->set_id) : NULL;
  query = (PpBookQuery){ .set_id = self->set_id,
                         .words = gtk_editable_get_text (self->search),
                         .tiers = pp_book_index_get_tiers (self->index),
                         .show = adw_toggle_group_get_active (self->show),
                         .finish = gtk_drop_down_get_selected (self->finish),
                         .sort_by = refresh_sort (self, of_islands ? NULL : set) };
  pp_accessible_printf (
      /* Translators: %s is a finish, such as "Gilded", or "Any finish". */
      self->finish, _ ("Finish: %s"),
      gtk_string_object_get_string (gtk_drop_down_get_selected_item (self->finish)));
  cards = of_islands ? pp_book_find_islands (pp_current_player (), &query)
                     : pp_book_find_cards (pp_current_party (), pp_current_player (), &query);
  pp_card_list_set_cards (self->cards, cards);

  if (cards->len == 0)
    pp_book_blank_show (self->blank, find_blank_reason (self, &query), set);
  gtk_widget_set_visible (GTK_WIDGET (self->show), !of_islands);
  gtk_widget_set_visible (GTK_WIDGET (self->finish), !of_islands);
  gtk_widget_set_visible (GTK_WIDGET (self->blank), cards->len == 0);
  gtk_widget_set_visible (self->scroller, cards->len > 0);
}

static void
scroll_to_top (PpCollectionPage *self)
{
  if (count_cards (self) > 0)
    gtk_grid_view_scroll_to (self->grid, 0, GTK_LIST_SCROLL_NONE, NULL);
}

static void
on_query_changed (PpCollectionPage *self)
{
  g_autofree char *found = NULL;

  /* The template announces its first values, and again when it is taken apart. */
  if (self->cards == NULL)
    return;

  refresh (self);
  scroll_to_top (self);

  found = pp_text_cards (count_cards (self));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    pp_announce (self, found);
}

static void
focus_card (PpCollectionPage *self, guint position)
{
  if (count_cards (self) == 0)
    gtk_widget_child_focus (GTK_WIDGET (self->index), GTK_DIR_TAB_FORWARD);
  else
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->grid));
      gtk_grid_view_scroll_to (self->grid, MIN (position, count_cards (self) - 1),
                               GTK_LIST_SCROLL_FOCUS, NULL);
    }
}

/* It does not wait for the search's delay, or a quick Enter would land on the wrong card. */
static void
focus_cards (PpCollectionPage *self)
{
  refresh (self);
  focus_card (self, 0);
}

static void
clear_tools (PpCollectionPage *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_drop_down_set_selected (self->finish, PP_FINISH_PLAIN);
  gtk_drop_down_set_selected (self->sort, 0);
  adw_toggle_group_set_active (self->show, get_usual_show (self));
}

static gboolean
is_compact (PpCollectionPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->tools_toggle));
}

static void
on_tools_toggled (PpCollectionPage *self)
{
  gboolean active = gtk_toggle_button_get_active (self->tools_toggle);

  gtk_widget_set_visible (self->tools, active || !is_compact (self));

  /* Nothing that is out of sight may go on hiding cards. */
  if (!active && is_compact (self))
    clear_tools (self);
}

static void
on_width_changed (PpCollectionPage *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  gboolean compact =
      adw_application_window_get_current_breakpoint (ADW_APPLICATION_WINDOW (window)) != NULL;
  gboolean in_use = *gtk_editable_get_text (self->search) != '\0' ||
                    gtk_drop_down_get_selected (self->finish) != PP_FINISH_PLAIN ||
                    (gtk_widget_get_visible (GTK_WIDGET (self->sort)) &&
                     gtk_drop_down_get_selected (self->sort) > 0) ||
                    adw_toggle_group_get_active (self->show) != get_usual_show (self);

  gtk_orientable_set_orientation (self->layout,
                                  compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  pp_book_index_set_compact (self->index, compact);
  gtk_widget_set_visible (GTK_WIDGET (self->tools_toggle), compact);
  gtk_toggle_button_set_active (self->tools_toggle, in_use);
  on_tools_toggled (self);
}

static void
start_search (PpCollectionPage *self)
{
  gtk_toggle_button_set_active (self->tools_toggle, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_stop_search (PpCollectionPage *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else if (is_compact (self))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->tools_toggle));
      gtk_toggle_button_set_active (self->tools_toggle, FALSE);
    }
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
}

/* Sees the keys that nothing in the window wanted, wherever its focus is. */
static gboolean
on_key_pressed (PpCollectionPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->typing);
  GtkEditable *text = gtk_editable_get_delegate (self->search);
  GdkModifierType command = state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK);

  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL)
    return GDK_EVENT_PROPAGATE;

  if (command == GDK_CONTROL_MASK && gdk_keyval_to_lower (keyval) == GDK_KEY_f)
    {
      start_search (self);
      return GDK_EVENT_STOP;
    }

  if (command != 0 || !g_unichar_isgraph (gdk_keyval_to_unicode (keyval)))
    return GDK_EVENT_PROPAGATE;

  start_search (self);
  gtk_editable_set_position (text, -1);

  return gtk_event_controller_key_forward (GTK_EVENT_CONTROLLER_KEY (self->typing),
                                           GTK_WIDGET (text));
}

/* A card that was bought may have left the list; then its neighbour stands in for it. */
static void
on_card_closed (PpCollectionPage *self, PpCardDialog *dialog)
{
  guint position = self->opened;

  if (self->cards == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  pp_card_list_find (self->cards, pp_card_dialog_get_card (dialog), &position);
  focus_card (self, position);
}

static void
on_activate (PpCollectionPage *self, guint position)
{
  const PpCard *card = pp_card_list_get_card (self->cards, position);
  AdwDialog *dialog;

  if (card->island != NULL)
    {
      adw_dialog_present (pp_island_dialog_new (card, PP_CARD_FRONT), GTK_WIDGET (self));
      return;
    }

  dialog = pp_card_dialog_new (self->cards, position);
  self->opened = position;
  g_signal_connect_object (dialog, "closed", G_CALLBACK (on_card_closed), self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
clear_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpCollectionPage *self = PP_COLLECTION_PAGE (widget);

  pp_book_index_clear_tiers (self->index);
  clear_tools (self);
  focus_cards (self);
}

static void
pp_collection_page_map (GtkWidget *widget)
{
  PpCollectionPage *self = PP_COLLECTION_PAGE (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  self->typing = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->typing, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (window, self->typing);
  g_signal_connect_swapped (window, "notify::current-breakpoint", G_CALLBACK (on_width_changed),
                            self);
  on_width_changed (self);

  GTK_WIDGET_CLASS (pp_collection_page_parent_class)->map (widget);
}

static void
pp_collection_page_unmap (GtkWidget *widget)
{
  PpCollectionPage *self = PP_COLLECTION_PAGE (widget);
  GtkWidget *window = gtk_event_controller_get_widget (self->typing);

  g_signal_handlers_disconnect_by_func (window, on_width_changed, self);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->typing));

  GTK_WIDGET_CLASS (pp_collection_page_parent_class)->unmap (widget);
}

static void
start_at_top (PpCollectionPage *self)
{
  scroll_to_top (self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL)
    focus_card (self, 0);
}

/* The grid holds on to the card that was first, and would hide better ones pulled since. */
static void
pp_collection_page_showing (AdwNavigationPage *page)
{
  refresh (PP_COLLECTION_PAGE (page));
  scroll_to_top (PP_COLLECTION_PAGE (page));
}

/* The focus has come back meanwhile to the card that had it, and the grid has followed. */
static void
pp_collection_page_shown (AdwNavigationPage *page)
{
  start_at_top (PP_COLLECTION_PAGE (page));
}

static void
pp_collection_page_hidden (AdwNavigationPage *page)
{
  pp_focus_place_forget (GTK_WIDGET (page));
}

static void
pp_collection_page_dispose (GObject *object)
{
  g_clear_object (&PP_COLLECTION_PAGE (object)->cards);
  g_clear_pointer (&PP_COLLECTION_PAGE (object)->set_id, g_free);

  G_OBJECT_CLASS (pp_collection_page_parent_class)->dispose (object);
}

static void
pp_collection_page_class_init (PpCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  AdwNavigationPageClass *page_class = ADW_NAVIGATION_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_collection_page_dispose;
  widget_class->map = pp_collection_page_map;
  widget_class->unmap = pp_collection_page_unmap;
  page_class->showing = pp_collection_page_showing;
  page_class->shown = pp_collection_page_shown;
  page_class->hidden = pp_collection_page_hidden;

  gtk_widget_class_install_action (widget_class, "book.clear", NULL, clear_action);

  g_type_ensure (PP_TYPE_BOOK_BLANK);
  g_type_ensure (PP_TYPE_BOOK_INDEX);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH
                                               "/ui/collection/collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, layout);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, index);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, tools_toggle);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, tools);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, search);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, finish);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, sort);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, show);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, blank);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, PpCollectionPage, grid);
  gtk_widget_class_bind_template_callback (widget_class, focus_cards);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_tools_toggled);
}

static void
pp_collection_page_init (PpCollectionPage *self)
{
  g_autoptr (GtkNoSelection) model = NULL;
  g_autoptr (GtkListItemFactory) orders = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (orders, "bind", G_CALLBACK (bind_order), NULL);
  gtk_drop_down_set_factory (self->sort, orders);
  pp_book_index_add_button (self->index, GTK_WIDGET (self->tools_toggle));
  adw_toggle_group_set_active (self->show, PP_BOOK_OWNED);

  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->finish)),
                            pp_finish_get_label (finish));

  pp_card_tiles_attach (self->grid, PP_CARD_TILES_FINEST);
  self->cards = pp_card_list_new ();
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->cards)));
  gtk_grid_view_set_model (self->grid, GTK_SELECTION_MODEL (model));
  pp_session_watch (self, G_CALLBACK (refresh));
}

void
pp_collection_page_show_set (PpCollectionPage *self, const char *set_id)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;

  pp_book_index_set_set_id (self->index, set_id);
  clear_tools (self);
  refresh (self);
  scroll_to_top (self);
  if (had_focus)
    focus_card (self, 0);
}
