/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/shop/pp-pack-tile.h"

#include "ui/common/checkout/pp-open-button.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"

struct _PpPackTile
{
  GtkBox parent_instance;

  PpPackView *art;
  GtkLabel *title;
  AdwWrapBox *odds;
  PpOpenButton *open;
};

G_DEFINE_FINAL_TYPE (PpPackTile, pp_pack_tile, GTK_TYPE_BOX)

static void
pp_pack_tile_class_init (PpPackTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_OPEN_BUTTON);
  g_type_ensure (PP_TYPE_PACK_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/pack-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, odds);
  gtk_widget_class_bind_template_child (widget_class, PpPackTile, open);
}

static void
pp_pack_tile_init (PpPackTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_open_button_set_leading (self->open, FALSE);
}

void
pp_pack_tile_show (PpPackTile *self, PpPack pack, PpCardSet *set)
{
  g_autofree char *title = pp_pack_dup_title (pack);
  PpOdds odds = pp_pack_get_odds (pack, set);

  pp_pack_view_set_pack (self->art, pack, set);
  gtk_label_set_text (self->title, title);
  pp_rarity_chips_show_odds (self->odds, set, odds.per_card);
  pp_open_button_show (self->open, pack, set);
}
