/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/pages/pp-pack-tile.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "ui/pp-checkout.h"
#include "ui/pp-session.h"
#include "ui/pp-text.h"
#include "ui/widgets/pp-pack-view.h"
#include "ui/widgets/pp-rarity-chips.h"

struct _PpPackTile
{
  GtkBox parent_instance;

  PpPackView *art;
  GtkLabel *title;
  AdwWrapBox *odds;
  GtkButton *open;

  PpPack pack;
};

G_DEFINE_FINAL_TYPE (PpPackTile, pp_pack_tile, GTK_TYPE_BOX)

static void
on_open_clicked (PpPackTile *self)
{
  pp_checkout_packs (self->pack, pp_party_get_active_set (pp_current_party ()), 1);
}

static void
pp_pack_tile_class_init (PpPackTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/pack-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, odds);
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, open);
  gtk_widget_class_bind_template_callback (widget_class, on_open_clicked);
}

static void
pp_pack_tile_init (PpPackTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_pack_tile_show (PpPackTile *self, PpPack pack, PpCardSet *set)
{
  g_autofree char *title = pp_pack_dup_title (pack);
  g_autofree char *price = pp_text_coins (pack.type->price);
  /* Translators: %s is a price, such as "1 coin". */
  g_autofree char *label = g_strdup_printf (_ ("Open · %s"), price);
  PpOdds odds = pp_pack_get_odds (pack, set);

  self->pack = pack;
  pp_pack_view_set_pack (self->art, pack, set);
  gtk_label_set_text (self->title, title);
  pp_rarity_chips_show_odds (self->odds, set, odds.per_card);
  gtk_button_set_label (self->open, label);
  pp_accessible_printf (self->open, _ ("Open %s for %s"), title, price);
}
