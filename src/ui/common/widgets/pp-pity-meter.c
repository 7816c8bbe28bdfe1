/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-pity-meter.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster-words.h"
#include "core/economy/pp-booster.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpPityMeter
{
  GtkBox parent_instance;

  GtkWidget *epic_box;
  GtkLabel *epic;
  GtkProgressBar *epic_bar;
  GtkWidget *legendary_box;
  GtkLabel *legendary;
  GtkProgressBar *legendary_bar;
};

G_DEFINE_FINAL_TYPE (PpPityMeter, pp_pity_meter, GTK_TYPE_BOX)

static void
pp_pity_meter_class_init (PpPityMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/common/pity-meter.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPityMeter, epic_box);
  gtk_widget_class_bind_template_child (widget_class, PpPityMeter, epic);
  gtk_widget_class_bind_template_child (widget_class, PpPityMeter, epic_bar);
  gtk_widget_class_bind_template_child (widget_class, PpPityMeter, legendary_box);
  gtk_widget_class_bind_template_child (widget_class, PpPityMeter, legendary);
  gtk_widget_class_bind_template_child (widget_class, PpPityMeter, legendary_bar);
}

static void
pp_pity_meter_init (PpPityMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_wait (GtkWidget *box, GtkLabel *label, PpCardSet *set, PpRarity lowest, guint packs)
{
  PpRarity tier = pp_booster_find_tier (set, lowest);

  gtk_widget_set_visible (box, packs > 0);
  pp_rarity_style (box, set, tier);
  /* Translators: a card of the tier %s or better is certain within %u boosters. */
  pp_label_printf (label, ngettext ("%s+ within %u pack", "%s+ within %u packs", packs),
                   pp_card_set_get_tier_label (set, tier), packs);
}

void
pp_pity_meter_show (PpPityMeter *self, PpCardSet *set)
{
  PpPity pity = pp_booster_get_pity (set, pp_player_find_album (pp_current_player (), set));

  gtk_widget_set_visible (GTK_WIDGET (self), pity.epic > 0 || pity.legendary > 0);
  show_wait (self->epic_box, self->epic, set, PP_RARITY_EPIC, pity.epic);
  show_wait (self->legendary_box, self->legendary, set, PP_RARITY_LEGENDARY, pity.legendary);
  gtk_progress_bar_set_fraction (self->epic_bar,
                                 (double) (PP_EPIC_PITY - pity.epic) / (PP_EPIC_PITY - 1));
  gtk_progress_bar_set_fraction (
      self->legendary_bar, (double) (PP_LEGENDARY_PITY - pity.legendary) / (PP_LEGENDARY_PITY - 1));
}
