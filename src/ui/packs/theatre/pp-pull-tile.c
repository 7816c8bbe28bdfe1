/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-pull-tile.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-view.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"

struct _PpPullTile
{
  GtkButton parent_instance;

  PpCardView *card;
  GtkWidget *new_tag;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (PpPullTile, pp_pull_tile, GTK_TYPE_BUTTON)

static void
on_focus_changed (GtkWidget *widget)
{
  if (gtk_widget_has_focus (widget))
    pp_sound_play (PP_CUE_RIPPLE);
}

static void
pp_pull_tile_class_init (PpPullTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_CARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/packs/pull-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, card);
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, new_tag);
  gtk_widget_class_bind_template_child (widget_class, PpPullTile, note);
}

static void
pp_pull_tile_init (PpPullTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
}

/* Returns: (transfer full) (nullable): what there is to say of the copies that were not new */
static char *
describe_duplicates (const PpHighlight *pull)
{
  g_autofree char *copies = pp_number_format (pull->copies);
  g_autofree char *pearls = pp_text_pearls (pull->pearls);

  if (pull->copies > 1)
    return g_strdup_printf ("×%s", copies);

  return pull->pearls > 0 ? g_strdup_printf ("+%s", pearls) : NULL;
}

char *
pp_pull_describe (const PpHighlight *pull)
{
  g_autofree char *duplicates = describe_duplicates (pull);

  return g_strjoin (", ", pull->card->name,
                    pp_card_set_get_tier_label (pull->card->set, pull->card->rarity),
                    pull->is_new ? C_ ("card", "new") : C_ ("card", "duplicate"), duplicates, NULL);
}

GtkWidget *
pp_pull_tile_new (const PpHighlight *pull)
{
  PpPullTile *self = g_object_new (PP_TYPE_PULL_TILE, NULL);
  g_autofree char *description = pp_pull_describe (pull);

  pp_card_view_set_card (self->card, pull->card);
  gtk_widget_set_visible (self->new_tag, pull->is_new);
  pp_label_take_text (self->note, describe_duplicates (pull));
  pp_rarity_style (self, pull->card->set, pull->card->rarity);
  pp_accessible_printf (self, "%s", description);

  return GTK_WIDGET (self);
}
