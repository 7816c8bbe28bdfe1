/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-set-tile.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/party/pp-party-sets.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-card-fan.h"
#include "ui/common/widgets/pp-rarity-chips.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/sets/pp-set-commands.h"

struct _PpSetTile
{
  AdwBin parent_instance;

  GtkWidget *panel;
  PpCardFan *fan;
  GtkLabel *name;
  GtkLabel *summary;
  AdwWrapBox *tiers;
  GtkButton *use;
  GtkWidget *more;

  PpCardSet *set; /* kept alive by the cards of fan */
};

G_DEFINE_FINAL_TYPE (PpSetTile, pp_set_tile, ADW_TYPE_BIN)

static void
on_use_clicked (PpSetTile *self)
{
  if (self->set == pp_party_get_active_set (pp_current_party ()))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", "shop");
  else
    pp_play_telling (self, PP_STEP (use_set, .set = self->set), NULL,
                     /* Translators: %s is the name of a set. */
                     _ ("Packs now hold %s"), pp_card_set_get_name (self->set));
}

static void
toggle_earned (PpCardSet *set)
{
  gboolean is_on = !pp_card_set_is_earned (set);

  pp_play_telling (NULL, PP_STEP (mark_earned, .set = set, .is_on = is_on), NULL,
                   /* Translators: %s is the name of a set. */
                   is_on ? _ ("Packs of %s are now handed out or won, never bought")
                         /* Translators: %s is the name of a set. */
                         : _ ("Packs of %s can be bought again"),
                   pp_card_set_get_name (set));
}

static const struct
{
  const char *action;
  void (*run) (PpCardSet *set);
} commands[] = {
  { "set.edit", pp_set_command_edit },   { "set.duplicate", pp_set_command_duplicate },
  { "set.share", pp_set_command_share }, { "set.delete", pp_set_command_delete },
  { "set.earn", toggle_earned },         { "set.sell", toggle_earned },
};

static void
command_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (action, commands[i].action))
      commands[i].run (PP_SET_TILE (widget)->set);
}

static void
pp_set_tile_class_init (PpSetTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].action, NULL, command_action);

  g_type_ensure (PP_TYPE_CARD_FAN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/studio/set-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, panel);
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, fan);
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, summary);
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, tiers);
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, use);
  gtk_widget_class_bind_template_child (widget_class, PpSetTile, more);
  gtk_widget_class_bind_template_callback (widget_class, on_use_clicked);
}

static void
pp_set_tile_init (PpSetTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_set_tile_show (PpSetTile *self, PpCardSet *set)
{
  gboolean is_active = set == pp_party_get_active_set (pp_current_party ());
  gboolean is_custom = pp_card_set_get_kind (set) == PP_SET_CUSTOM;
  gboolean is_earned = pp_card_set_is_earned (set);
  g_autofree char *size = pp_text_cards (pp_card_set_count (set));
  gint64 counts[PP_N_RARITIES];

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    counts[tier] = pp_card_set_count_tier (set, tier);

  self->set = set;
  pp_card_fan_set_set (self->fan, set);
  gtk_label_set_text (self->name, pp_card_set_get_name (set));
  pp_label_printf (self->summary, "%s · %s%s%s", size,
                   is_active   ? _ ("Active set")
                   : is_custom ? _ ("Made here")
                               : _ ("Built in"),
                   is_earned ? " · " : "", is_earned ? _ ("Earned, not sold") : "");
  pp_rarity_chips_show_counts (self->tiers, set, counts);

  pp_widget_set_css_class (self->panel, "highlighted", is_active);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->use), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  pp_card_set_get_name (set), -1);
  pp_widget_set_css_class (self->use, "gold", is_active && is_custom);
  pp_widget_set_css_class (self->use, "primary", is_active && !is_custom);
  pp_widget_set_css_class (self->use, "soft", !is_active);
  gtk_button_set_label (self->use, is_active ? _ ("Open packs") : _ ("Use this set"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "set.delete", is_custom);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "set.earn", is_custom && !is_earned);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "set.sell", is_earned);
  pp_accessible_printf (self->more, _ ("More for %s"), pp_card_set_get_name (set));
}
