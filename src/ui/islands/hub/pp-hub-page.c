/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/hub/pp-hub-page.h"

#include <glib/gi18n.h>

#include "core/islands/pp-generator.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/widgets/pp-world-picture.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/islands/hub/pp-island-tile.h"
#include "ui/islands/hub/pp-live-row.h"

/* Only one sheet of cards exists at a time, however many islands there are. */
#define ROW_SIZE 4
#define SHEET_SIZE (2 * ROW_SIZE)
#define LIVE_OPENS 8

struct _PpHubPage
{
  AdwNavigationPage parent_instance;

  PpPackView *art;
  GtkLabel *free_opens;
  AdwWrapBox *odds;
  GtkButton *open;
  GtkLabel *count;
  GtkToggleButton *best_first;
  GtkWidget *empty;
  PpGrid *tiles;
  GtkWidget *pager;
  GtkLabel *place;
  GtkWidget *quiet;
  PpGrid *live;

  guint sheet;
  guint n_islands;
};

G_DEFINE_FINAL_TYPE (PpHubPage, pp_hub_page, ADW_TYPE_NAVIGATION_PAGE)

static guint
count_sheets (PpHubPage *self)
{
  return MAX (1, (self->n_islands + SHEET_SIZE - 1) / SHEET_SIZE);
}

static void
show_offer (PpHubPage *self)
{
  guint left = pp_island_free_opens (pp_current_player ());
  g_autofree char *price = pp_text_price (pp_island_get_price (pp_current_player ()));
  g_autofree char *label = g_strdup_printf (_ ("Open · %s"), price);

  if (left > 0)
    /* Translators: %u is how many island packs are still free. */
    pp_label_printf (self->free_opens, ngettext ("%u free open left", "%u free opens left", left),
                     left);
  else
    gtk_label_set_text (self->free_opens, _ ("No free opens left. The sushi bar earns tickets."));
  gtk_button_set_label (self->open, label);
}

static void
show_sheet (PpHubPage *self)
{
  gboolean best_first = gtk_toggle_button_get_active (self->best_first);
  g_autoptr (GPtrArray) islands = pp_island_list_owned (
      pp_current_player (), best_first ? PP_ISLANDS_BEST_FIRST : PP_ISLANDS_NEWEST_FIRST);
  guint first = self->sheet * SHEET_SIZE;
  guint left = islands->len - first;
  guint places = MIN (SHEET_SIZE, (left + ROW_SIZE - 1) / ROW_SIZE * ROW_SIZE);
  /* A short last sheet keeps its vacant places, so that the pager stays under the finger. */
  g_autoptr (GPtrArray) tiles =
      pp_grid_resize (self->tiles, PP_TYPE_ISLAND_TILE, self->sheet > 0 ? SHEET_SIZE : places);

  for (guint i = 0; i < tiles->len; i++)
    pp_island_tile_show (tiles->pdata[i], i < left ? islands->pdata[first + i] : NULL);

  /* Translators: the page shown, then the number of pages. */
  pp_label_printf (self->place, _ ("Page %u of %u"), self->sheet + 1, count_sheets (self));
}

static void
show_islands (PpHubPage *self)
{
  guint count = pp_current_player ()->islands->len;

  if (count != self->n_islands)
    self->sheet = 0;
  self->n_islands = count;

  pp_label_take_text (self->count, count > 0 ? pp_number_format (count) : NULL);
  gtk_widget_set_visible (self->empty, count == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->best_first), count > 1);
  gtk_widget_set_visible (self->pager, count > SHEET_SIZE);
  show_sheet (self);
}

static void
show_live (PpHubPage *self)
{
  g_autoptr (GArray) pulls = pp_island_list_latest (pp_current_party (), LIVE_OPENS);
  g_autoptr (GPtrArray) rows = pp_grid_resize (self->live, PP_TYPE_LIVE_ROW, pulls->len);

  gtk_widget_set_visible (self->quiet, pulls->len == 0);
  for (guint i = 0; i < pulls->len; i++)
    pp_live_row_show (rows->pdata[i], &g_array_index (pulls, PpIslandPull, i));
}

static void
refresh (PpHubPage *self)
{
  show_offer (self);
  show_islands (self);
  show_live (self);
}

static void
on_order_toggled (PpHubPage *self)
{
  self->sheet = 0;
  show_islands (self);
}

static void
open_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_checkout (PP_STEP (buy_island));
}

/* Past either end comes the other. */
static void
step_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpHubPage *self = PP_HUB_PAGE (widget);
  guint count = count_sheets (self);

  self->sheet = (self->sheet + (g_str_equal (action, "hub.next") ? 1 : count - 1)) % count;
  show_islands (self);
  pp_announce (self, gtk_label_get_text (self->place));
}

static void
pp_hub_page_class_init (PpHubPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "hub.open", NULL, open_action);
  gtk_widget_class_install_action (widget_class, "hub.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "hub.next", NULL, step_action);

  g_type_ensure (PP_TYPE_WORLD_PICTURE);
  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/islands/hub-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, art);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, free_opens);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, odds);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, open);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, count);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, best_first);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, empty);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, tiles);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, pager);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, place);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, quiet);
  gtk_widget_class_bind_template_child (widget_class, PpHubPage, live);
  gtk_widget_class_bind_template_callback (widget_class, on_order_toggled);
}

static void
pp_hub_page_init (PpHubPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_pack_view_set_pack (self->art, pp_pack_island (), pp_island_get_set ());
  pp_rarity_chips_show_odds (self->odds, NULL, pp_generator_get_odds ());
  pp_session_watch (self, G_CALLBACK (refresh));
}
