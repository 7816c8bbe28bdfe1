/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/collection/pp-tier-button.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpTierButton
{
  GtkToggleButton parent_instance;

  GtkLabel *name;
  GtkLabel *figure;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (PpTierButton, pp_tier_button, GTK_TYPE_TOGGLE_BUTTON)

static void
pp_tier_button_class_init (PpTierButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/collection/tier-button.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTierButton, name);
  gtk_widget_class_bind_template_child (widget_class, PpTierButton, figure);
  gtk_widget_class_bind_template_child (widget_class, PpTierButton, bar);
}

static void
pp_tier_button_init (PpTierButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_tier_button_show (PpTierButton *self,
                     PpCardSet *set,
                     PpRarity tier,
                     const PpBookSummary *summary)
{
  PpBookProgress progress = summary->tiers[tier];
  gint64 copies = summary->counts.by_tier[tier];
  gboolean has_progress = set != NULL && progress.size > 0;
  const char *name =
      set != NULL ? pp_card_set_get_tier_label (set, tier) : pp_rarity_get_label (tier);
  g_autofree char *count = pp_number_format (has_progress ? progress.found : copies);
  g_autofree char *size = pp_number_format (progress.size);

  gtk_widget_set_visible (GTK_WIDGET (self), progress.size > 0 || copies > 0);
  pp_rarity_style (self, set, tier);
  gtk_label_set_text (self->name, name);
  pp_rarity_label_fit (self->name, set, tier);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), has_progress);

  if (has_progress)
    {
      /* Translators: how many of a tier's cards the player has, and how many there are. */
      pp_label_printf (self->figure, _ ("%s of %s"), count, size);
      gtk_progress_bar_set_fraction (self->bar, (double) progress.found / (double) progress.size);
    }
  else
    gtk_label_set_text (self->figure, count);

  pp_accessible_printf (self, "%s, %s", name, gtk_label_get_text (self->figure));
}
