/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-pick.h"

#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/words/pp-text.h"

struct _PpBattlePick
{
  GtkToggleButton parent_instance;

  PpAvatar *avatar;
  GtkLabel *name;

  PpPlayerId player;
};

G_DEFINE_FINAL_TYPE (PpBattlePick, pp_battle_pick, GTK_TYPE_TOGGLE_BUTTON)

static void
pp_battle_pick_clicked (GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "battle.pick", "u",
                              PP_BATTLE_PICK (button)->player);
}

static void
pp_battle_pick_class_init (PpBattlePickClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_BUTTON_CLASS (klass)->clicked = pp_battle_pick_clicked;

  g_type_ensure (PP_TYPE_AVATAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/battle-pick.ui");
  gtk_widget_class_bind_template_child (widget_class, PpBattlePick, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpBattlePick, name);
}

static void
pp_battle_pick_init (PpBattlePick *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_battle_pick_show (PpBattlePick *self, const PpPlayer *player, gboolean picked)
{
  self->player = player->id;
  pp_avatar_set_name (self->avatar, player->name);
  gtk_label_set_text (self->name, player->name);
  pp_accessible_printf (self, "%s", player->name);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), picked);
}
