/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/shop/pp-shop-page.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/cards/pp-neta.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/widgets/pp-set-chooser.h"
#include "ui/common/widgets/pp-week-label.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/packs/shop/pp-booster-tile.h"
#include "ui/packs/shop/pp-island-pack-tile.h"
#include "ui/packs/shop/pp-offer-tile.h"
#include "ui/packs/shop/pp-pack-tile.h"

struct _PpShopPage
{
  AdwNavigationPage parent_instance;

  PpSetChooser *sets;
  PpBoosterTile *booster;
  PpBoosterTile *collector;
  PpBoosterTile *sushi;
  GtkWidget *standard;
  PpGrid *featured;
  PpGrid *offers;
  GtkLabel *earned;

  PpPackTile *standard_tiles[PP_N_STANDARD_PACKS];
};

G_DEFINE_FINAL_TYPE (PpShopPage, pp_shop_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_sets (PpShopPage *self)
{
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  /* Translators: %s is the name of a set. */
  g_autofree char *name = pp_sentence_new (_ ("Active set: %s"), pp_card_set_get_name (set));

  pp_set_chooser_show (self->sets, set, name);
}

static void
on_set_chosen (PpShopPage *self, PpOutcome *outcome)
{
  if (!pp_toast_if_error (self, outcome->error))
    show_sets (self);
}

static void
on_set_selected (PpShopPage *self, PpCardSet *set)
{
  pp_play_silently (self, PP_STEP (use_set, .set = set), G_CALLBACK (on_set_chosen));
}

/* An earned set has only its booster, and one reason stands in place of the rest. */
static void
show_whether_sold (PpShopPage *self, PpCardSet *set)
{
  g_autoptr (GError) reason = NULL;
  gboolean is_sold = pp_card_set_check_sold (set, &reason);

  gtk_label_set_text (self->earned, is_sold ? "" : reason->message);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->earned)), !is_sold);
  gtk_widget_set_visible (GTK_WIDGET (self->collector), is_sold);
  gtk_widget_set_visible (gtk_widget_get_parent (self->standard), is_sold);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->featured)), is_sold);
}

static void
refresh (PpShopPage *self)
{
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  g_autoptr (GDateTime) now = pp_session_get_now ();
  g_autoptr (GPtrArray) featured =
      pp_grid_resize (self->featured, PP_TYPE_PACK_TILE, PP_N_FEATURED_PACKS);
  g_autoptr (GPtrArray) offers =
      pp_grid_resize (self->offers, PP_TYPE_OFFER_TILE, PP_N_FEATURED_CARDS);
  PpWeeklyShop shop = pp_weekly_shop_get (pp_week_at (now), set);
  gboolean has_collector = !pp_card_set_is_earned (set) && pp_current_player ()->packs_opened > 0 &&
                           pp_player_count_sealed (pp_current_player (), set) > 0;

  show_sets (self);
  show_whether_sold (self, set);
  pp_booster_tile_show (self->booster, pp_pack_booster (), set, !has_collector);
  pp_booster_tile_show (self->collector, pp_pack_collector (), set, has_collector);
  pp_booster_tile_show (self->sushi, pp_pack_booster (), pp_neta_get_set (), FALSE);

  for (guint i = 0; i < PP_N_STANDARD_PACKS; i++)
    pp_pack_tile_show (self->standard_tiles[i], pp_pack_standard (i), set);
  for (guint i = 0; i < PP_N_FEATURED_PACKS; i++)
    pp_pack_tile_show (featured->pdata[i], shop.packs[i], set);
  for (guint i = 0; i < PP_N_FEATURED_CARDS; i++)
    pp_offer_tile_show (offers->pdata[i], shop.cards[i]);
}

static void
pp_shop_page_class_init (PpShopPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_BOOSTER_TILE);
  g_type_ensure (PP_TYPE_ISLAND_PACK_TILE);
  g_type_ensure (PP_TYPE_SET_CHOOSER);
  g_type_ensure (PP_TYPE_WEEK_LABEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/shop-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, sets);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, booster);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, collector);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, sushi);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, standard);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, featured);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, offers);
  gtk_widget_class_bind_template_child (widget_class, PpShopPage, earned);
  gtk_widget_class_bind_template_callback (widget_class, on_set_selected);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
pp_shop_page_init (PpShopPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The template's own tile stays the last. */
  for (guint i = 0; i < PP_N_STANDARD_PACKS; i++)
    {
      self->standard_tiles[i] = g_object_new (PP_TYPE_PACK_TILE, NULL);
      gtk_widget_insert_before (GTK_WIDGET (self->standard_tiles[i]), self->standard,
                                gtk_widget_get_last_child (self->standard));
    }

  pp_session_watch (self, G_CALLBACK (refresh));
}

static gboolean
scroll_to_week (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *featured = GTK_WIDGET (PP_SHOP_PAGE (widget)->featured);
  GtkWidget *viewport = gtk_widget_get_ancestor (featured, GTK_TYPE_VIEWPORT);
  GtkAdjustment *position = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t panel;

  if (!gtk_widget_is_visible (featured))
    return G_SOURCE_REMOVE;

  /* A page that was just made has no places yet. */
  if (gtk_widget_get_height (featured) == 0 ||
      !gtk_widget_compute_bounds (gtk_widget_get_parent (featured),
                                  gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &panel))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value (position, panel.origin.y);
  gtk_widget_child_focus (featured, GTK_DIR_TAB_FORWARD);

  return G_SOURCE_REMOVE;
}

void
pp_shop_page_show_week (PpShopPage *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_week, NULL, NULL);
}
