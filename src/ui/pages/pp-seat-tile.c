/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/pages/pp-seat-tile.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/pp-number.h"
#include "ui/pp-session.h"
#include "ui/pp-text.h"
#include "ui/pp-toast.h"
#include "ui/widgets/pp-avatar.h"

struct _PpSeatTile
{
  GtkBox parent_instance;

  PpAvatar *avatar;
  GtkLabel *name;
  GtkLabel *score;
  GtkButton *turn;

  PpPlayerId player;
};

G_DEFINE_FINAL_TYPE (PpSeatTile, pp_seat_tile, GTK_TYPE_BOX)

static void
on_turn_clicked (PpSeatTile *self)
{
  PpPlayer *player = pp_party_find_player (pp_current_party (), self->player);

  pp_party_switch_player (pp_current_party (), player);
  pp_toast (self, _ ("Over to %s"), player->name);
}

static void
pp_seat_tile_class_init (PpSeatTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AVATAR);

  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/seat-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, score);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, turn);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
}

static void
pp_seat_tile_init (PpSeatTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pp_seat_tile_show (PpSeatTile *self, const PpRoom *room, const PpPlayer *player)
{
  const PpSeat *seat = pp_room_find_seat (room, player->id);
  gboolean is_active = player == pp_current_player ();
  g_autofree char *score = pp_number_format (seat->score);
  g_autofree char *rounds = pp_number_format (seat->rounds);

  self->player = player->id;
  pp_avatar_set_name (self->avatar, player->name);
  /* Translators: %s is a player's name. */
  pp_label_printf (self->name, room->host == player->id ? _ ("%s · host") : "%s", player->name);
  pp_label_printf (
      self->score,
      ngettext ("Score %s · %s round", "Score %s · %s rounds", pp_number_plural (seat->rounds)),
      score, rounds);

  pp_widget_set_css_class (self, "active", is_active);
  gtk_button_set_label (self->turn, is_active ? _ ("Playing") : _ ("Take turn"));
  pp_accessible_printf (self->turn, is_active ? _ ("Playing as %s") : _ ("Make %s active"),
                        player->name);
}
