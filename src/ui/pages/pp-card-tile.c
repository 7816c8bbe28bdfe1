/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/pages/pp-card-tile.h"

#include "ui/pp-text.h"
#include "ui/widgets/pp-card-view.h"
#include "ui/widgets/pp-rarity-chips.h"

struct _PpCardTile
{
  GtkBox parent_instance;

  PpCardView *art;
  GtkLabel *set;
  GtkLabel *name;
  GtkLabel *rarity;
  GtkLabel *owned;
};

G_DEFINE_FINAL_TYPE (PpCardTile, pp_card_tile, GTK_TYPE_BOX)

static void
pp_card_tile_class_init (PpCardTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/card-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpCardTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpCardTile, set);
  gtk_widget_class_bind_template_child (widget_class, PpCardTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpCardTile, rarity);
  gtk_widget_class_bind_template_child (widget_class, PpCardTile, owned);
}

static void
pp_card_tile_init (PpCardTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_card_tile_show (PpCardTile *self, const PpCard *card, gint64 owned)
{
  pp_card_view_set_card (self->art, card);
  gtk_label_set_text (self->set, pp_card_set_get_name (card->set));
  gtk_label_set_text (self->name, card->name);
  pp_rarity_chip_set (self->rarity, card);
  pp_label_take_text (self->owned, pp_text_owned (owned));
}
