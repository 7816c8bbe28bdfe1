/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/shop/pp-booster-tile.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster-words.h"
#include "core/pp-number.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/checkout/pp-open-button.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-chase-meter.h"
#include "ui/common/widgets/pp-pack-view.h"
#include "ui/common/widgets/pp-pity-meter.h"
#include "ui/common/words/pp-text.h"

struct _PpBoosterTile
{
  AdwBin parent_instance;

  PpPackView *art;
  GtkLabel *title;
  GtkLabel *promise;
  GtkLabel *progress;
  GtkBox *purse;
  GtkLabel *pearls;
  PpPityMeter *pity;
  PpChaseMeter *chase;
  PpOpenButton *open;
  GtkWidget *odds;

  PpPack pack;
  PpCardSet *set; /* kept alive by art */
};

G_DEFINE_FINAL_TYPE (PpBoosterTile, pp_booster_tile, ADW_TYPE_BIN)

static void
on_odds_clicked (PpBoosterTile *self)
{
  adw_dialog_present (pp_odds_dialog_new (self->pack, self->set), GTK_WIDGET (self));
}

static void
pp_booster_tile_class_init (PpBoosterTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CHASE_METER);
  g_type_ensure (PP_TYPE_OPEN_BUTTON);
  g_type_ensure (PP_TYPE_PACK_VIEW);
  g_type_ensure (PP_TYPE_PITY_METER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/booster-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, art);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, title);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, promise);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, progress);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, purse);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, pearls);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, pity);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, chase);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, open);
  gtk_widget_class_bind_template_child (widget_class, PpBoosterTile, odds);
  gtk_widget_class_bind_template_callback (widget_class, on_odds_clicked);
}

static void
pp_booster_tile_init (PpBoosterTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_prepend (self->purse, pp_token_icon_new (PP_PEARLS));
}

static void
show_progress (PpBoosterTile *self, const PpAlbum *album)
{
  g_autofree char *owned = pp_number_format (album != NULL ? pp_album_count_found (album) : 0);
  g_autofree char *size = pp_number_format (pp_card_set_count (self->set));

  pp_label_printf (self->progress, _ ("%s of %s found"), owned, size);
  pp_label_take_text (self->pearls, pp_text_pearls (album != NULL ? album->pearls : 0));
}

static char *
describe_promise (PpPack pack, PpCardSet *set)
{
  return pack.type->kind == PP_PACK_COLLECTOR
             ? g_strdup (_ ("Three cards, each in a finish. One is new while any is missing."))
             : pp_booster_dup_promise (set);
}

void
pp_booster_tile_show (PpBoosterTile *self, PpPack pack, PpCardSet *set, gboolean leads)
{
  g_autofree char *title = pp_text_pack (pack, set);
  gboolean is_collector = pack.type->kind == PP_PACK_COLLECTOR;

  self->pack = pack;
  self->set = set;
  pp_pack_view_set_pack (self->art, pack, set);
  gtk_label_set_text (self->title, title);
  pp_label_take_text (self->promise, describe_promise (pack, set));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->progress)), !is_collector);
  gtk_widget_set_visible (GTK_WIDGET (self->chase), is_collector);
  pp_widget_set_css_class (adw_bin_get_child (ADW_BIN (self)), "highlighted", leads);
  pp_open_button_set_leading (self->open, leads);
  show_progress (self, pp_player_find_album (pp_current_player (), set));
  if (is_collector)
    pp_chase_meter_show (self->chase, set);
  else
    pp_pity_meter_show (self->pity, set);
  pp_open_button_show (self->open, pack, set);
  /* Translators: %s is the name of a pack. */
  pp_accessible_printf (self->odds, _ ("Odds of %s"), title);
}
