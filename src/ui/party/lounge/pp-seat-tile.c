/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-seat-tile.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-number.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/widgets/pp-rename-dialog.h"
#include "ui/common/words/pp-text.h"

struct _PpSeatTile
{
  GtkBox parent_instance;

  PpAvatar *avatar;
  GtkLabel *name;
  GtkLabel *score;
  GtkLabel *place;
  GtkLabel *role;
  GtkLabel *team;
  GtkLabel *state;
  GtkWidget *more;
  GtkButton *turn;

  PpPlayerId player;
};

G_DEFINE_FINAL_TYPE (PpSeatTile, pp_seat_tile, GTK_TYPE_BOX)

static PpPlayer *
get_player (gpointer self)
{
  return pp_party_find_player (pp_current_party (), PP_SEAT_TILE (self)->player);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_rename_dialog_present (get_player (widget), widget);
}

static void
skip_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_play_telling (NULL, PP_STEP (skip_guest, .player = get_player (widget)->id, .is_on = TRUE),
                   NULL,
                   /* Translators: %s is a player’s name. */
                   _ ("%s sits out for now"), get_player (widget)->name);
}

static void
include_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  pp_play_telling (NULL, PP_STEP (skip_guest, .player = get_player (widget)->id), NULL,
                   /* Translators: %s is a player’s name. */
                   _ ("%s is back in"), get_player (widget)->name);
}

static void
remove_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  PpPlayer *player = get_player (widget);

  pp_play_telling (NULL, PP_STEP (remove_guest, .player = player->id), NULL,
                   /* Translators: a player’s name, then a room code. */
                   _ ("%s left room %s\nTheir score and cards are kept"), player->name,
                   player->room_code);
}

static void
on_turn_clicked (PpSeatTile *self)
{
  pp_play_telling (NULL, PP_STEP (switch_player, .player = self->player), NULL, _ ("Over to %s"),
                   get_player (self)->name);
}

static void
pp_seat_tile_class_init (PpSeatTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PP_TYPE_AVATAR);

  gtk_widget_class_install_action (widget_class, "guest.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "guest.skip", NULL, skip_action);
  gtk_widget_class_install_action (widget_class, "guest.include", NULL, include_action);
  gtk_widget_class_install_action (widget_class, "guest.remove", NULL, remove_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/seat-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, score);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, place);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, role);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, team);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, state);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, more);
  gtk_widget_class_bind_template_child (widget_class, PpSeatTile, turn);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_clicked);
}

static void
pp_seat_tile_init (PpSeatTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_place (PpSeatTile *self, guint place)
{
  pp_label_take_text (self->place, place > 0 ? pp_number_format (place) : g_strdup ("–"));
  pp_widget_set_css_class (self->place, "first", place == 1);
  pp_widget_set_css_class (self->place, "second", place == 2);
  pp_widget_set_css_class (self->place, "third", place == 3);
}

static void
show_role (PpSeatTile *self, gboolean is_host, gboolean skipped)
{
  /* Translators: these follow a player's name. */
  const char *host = skipped ? _ ("· host, skipped") : _ ("· host");

  gtk_label_set_text (self->role, is_host ? host : _ ("· skipped"));
  gtk_widget_set_visible (GTK_WIDGET (self->role), is_host || skipped);
  pp_widget_set_css_class (self, "skipped", skipped);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "guest.skip", !skipped);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "guest.include", skipped);
}

static void
show_team (PpSeatTile *self, guint team)
{
  g_autofree char *css_class = g_strdup_printf ("seat-%u", team - 1);

  gtk_widget_set_visible (GTK_WIDGET (self->team), team > 0);
  if (team == 0)
    return;

  gtk_label_set_text (self->team, pp_seat_style_get (team - 1)->mark);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->team),
                               _ (pp_seat_style_get (team - 1)->team_name));
  gtk_widget_set_css_classes (GTK_WIDGET (self->team),
                              (const char *[]){ "team-mark", css_class, NULL });
}

void
pp_seat_tile_set_compact (PpSeatTile *self, gboolean compact)
{
  gtk_widget_set_visible (GTK_WIDGET (self->state), !compact);
}

void
pp_seat_tile_show (PpSeatTile *self, const PpRoom *room, const PpPlayer *player)
{
  const PpSeat *seat = pp_room_find_seat (room, player->id);
  gboolean is_active = player == pp_current_player ();
  g_autofree char *score = pp_number_format (seat->score);
  g_autofree char *rounds = pp_number_format (seat->rounds);
  /* Translators: %s is a player's name. */
  g_autofree char *options = pp_sentence_new (_ ("Options for %s"), player->name);

  self->player = player->id;
  pp_avatar_set_name (self->avatar, player->name);
  gtk_label_set_text (self->name, player->name);
  gtk_widget_set_tooltip_text (self->more, options);
  show_place (self, pp_party_get_place (pp_current_party (), room, player));
  show_role (self, room->host == player->id, seat->skipped);
  show_team (self, (guint) seat->team);
  pp_label_printf (
      self->score,
      /* Translators: both are numbers. */
      ngettext ("Score %s · %s round", "Score %s · %s rounds", pp_number_plural (seat->rounds)),
      score, rounds);

  pp_widget_set_css_class (self, "active", is_active);
  gtk_label_set_text (self->state, is_active ? _ ("Playing") : _ ("Take turn"));
  if (is_active)
    /* Translators: %s is a player’s name. */
    pp_accessible_printf (self->turn, _ ("Playing as %s"), player->name);
  else
    /* Translators: %s is a player’s name. */
    pp_accessible_printf (self->turn, _ ("Make %s active"), player->name);
}
