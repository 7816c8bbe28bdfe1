/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/shop/pp-island-pack-tile.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpIslandPackTile
{
  AdwBin parent_instance;

  PpPackView *art;
  GtkLabel *title;
  GtkLabel *free_opens;
  AdwWrapBox *chances;
  GtkButton *open;
  GtkWidget *odds;
};

G_DEFINE_FINAL_TYPE (PpIslandPackTile, pp_island_pack_tile, ADW_TYPE_BIN)

static void
refresh (PpIslandPackTile *self)
{
  guint left = pp_island_free_opens (pp_current_player ());
  g_autofree char *price = pp_text_price (pp_island_get_price (pp_current_player ()));
  g_autofree char *label = g_strdup_printf (_ ("Open · %s"), price);

  pp_label_printf (self->free_opens, ngettext ("%u free open left", "%u free opens left", left),
                   left);
  gtk_widget_set_visible (GTK_WIDGET (self->free_opens), left > 0);
  pp_button_set_wrapping_label (self->open, label);
  pp_accessible_printf (self->open, _ ("Open %s for %s"), gtk_label_get_text (self->title), price);
}

static void
on_open_clicked (PpIslandPackTile *self)
{
  pp_checkout (PP_STEP (buy_island));
}

static void
on_odds_clicked (PpIslandPackTile *self)
{
  adw_dialog_present (pp_odds_dialog_new (pp_pack_island (), pp_island_get_set ()),
                      GTK_WIDGET (self));
}

static void
pp_island_pack_tile_class_init (PpIslandPackTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/island-pack-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpIslandPackTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpIslandPackTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpIslandPackTile, free_opens);
  gtk_widget_class_bind_template_child (widget_class, PpIslandPackTile, chances);
  gtk_widget_class_bind_template_child (widget_class, PpIslandPackTile, open);
  gtk_widget_class_bind_template_child (widget_class, PpIslandPackTile, odds);
  gtk_widget_class_bind_template_callback (widget_class, on_odds_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
}

static void
pp_island_pack_tile_init (PpIslandPackTile *self)
{
  PpCardSet *set = pp_island_get_set ();
  PpOdds odds = pp_pack_get_odds (pp_pack_island (), set);

  gtk_widget_init_template (GTK_WIDGET (self));
  pp_pack_view_set_pack (self->art, pp_pack_island (), set);
  pp_label_take_text (self->title, pp_pack_dup_title (pp_pack_island ()));
  pp_rarity_chips_show_odds (self->chances, set, odds.per_card);
  pp_accessible_printf (self->odds, _ ("Odds of %s"), gtk_label_get_text (self->title));
  pp_session_watch (self, G_CALLBACK (refresh));
}
