/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-lobby-tile.h"

#include <glib/gi18n.h>

#include "ui/common/motion/pp-motion.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/words/pp-text.h"

struct _PpLobbyTile
{
  AdwBin parent_instance;

  GtkLabel *mark;
  GtkWidget *tick;
  GtkMenuButton *menu;
  PpAvatar *avatar;
  GtkLabel *emblem;
  GtkLabel *name;
  GtkLabel *key;
  GtkLabel *note;
  GtkProgressBar *time_left;
};

G_DEFINE_FINAL_TYPE (PpLobbyTile, pp_lobby_tile, ADW_TYPE_BIN)

static guint tapped_signal;

static void
on_tapped (PpLobbyTile *self, int n_presses, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (target != NULL && gtk_widget_get_ancestor (target, GTK_TYPE_MENU_BUTTON) == NULL)
    g_signal_emit (self, tapped_signal, 0);
}

static void
show_style (PpLobbyTile *self, const PpSeatStyle *style, gboolean is_taken, gboolean has_face)
{
  for (guint i = 0; i < PP_MAX_SEATS; i++)
    {
      g_autofree char *css_class = g_strdup_printf ("seat-%u", i);

      pp_widget_set_css_class (self, css_class, style == pp_seat_style_get (i));
    }
  pp_widget_set_css_class (self, "vacant", !is_taken);
  gtk_label_set_text (self->mark, has_face ? style->mark : "");
  gtk_label_set_text (self->emblem, style->mark);
  gtk_widget_set_visible (GTK_WIDGET (self->avatar), has_face);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), !has_face);
  gtk_widget_set_visible (GTK_WIDGET (self->menu), is_taken);
  gtk_widget_set_visible (GTK_WIDGET (self->name), is_taken);
}

static const char *
get_note (const PpLineupSeat *seat, const PpLobbyState *state, gboolean is_asked)
{
  if (state->needs_button)
    return is_asked ? _ ("Press your button") : _ ("Waiting");
  if (pp_button_is_unplugged (&seat->button))
    return _ ("Unplugged");
  if (state->choosing > 0)
    return _ ("Not you? Tap again");

  return seat->button.kind == PP_BUTTON_NONE ? _ ("Tap your tile") : NULL;
}

void
pp_lobby_tile_show (PpLobbyTile *self,
                    const PpLineupSeat *seat,
                    const PpLobbyState *state,
                    gboolean is_asked)
{
  show_style (self, seat->style, TRUE, seat->who.team == 0);
  pp_avatar_set_name (self->avatar, seat->name);
  gtk_label_set_text (self->name, seat->name);
  pp_accessible_printf (self, "%s", seat->name);
  pp_label_take_text (self->key,
                      seat->button.kind != PP_BUTTON_NONE ? g_strdup (seat->button.label) : NULL);
  pp_label_take_text (self->note, g_strdup (get_note (seat, state, is_asked)));
  gtk_widget_set_visible (self->tick, state->is_heard);
  /* Translators: %s is the name of a player or a team. */
  pp_accessible_printf (self->menu, _ ("Change the seat of %s"), seat->name);
  pp_widget_set_css_class (self, "asked", is_asked);
  pp_widget_set_css_class (self, "unplugged", pp_button_is_unplugged (&seat->button));
  pp_lobby_tile_follow (self, state);
}

void
pp_lobby_tile_show_vacant (PpLobbyTile *self, const PpSeatStyle *style)
{
  show_style (self, style, FALSE, FALSE);
  pp_label_take_text (self->key, NULL);
  /* Translators: nobody has taken this seat in the lobby. */
  pp_label_take_text (self->note, g_strdup (_ ("Free seat")));
  pp_accessible_printf (self, "%s", gtk_label_get_text (self->note));
  gtk_widget_set_visible (self->tick, FALSE);
  pp_widget_set_css_class (self, "asked", FALSE);
  pp_widget_set_css_class (self, "unplugged", FALSE);
  pp_lobby_tile_follow (self, &(PpLobbyState){ 0 });
}

void
pp_lobby_tile_follow (PpLobbyTile *self, const PpLobbyState *state)
{
  pp_widget_set_css_class (self, "pressed", state->answering > 0);
  pp_widget_set_css_class (self, "lively", !pp_motion_is_reduced ());
  gtk_widget_set_visible (GTK_WIDGET (self->time_left), state->choosing > 0);
  gtk_progress_bar_set_fraction (self->time_left, pp_motion_is_reduced () ? 1 : state->choosing);
}

GtkMenuButton *
pp_lobby_tile_get_menu (PpLobbyTile *self)
{
  return self->menu;
}

static void
pp_lobby_tile_class_init (PpLobbyTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  tapped_signal = g_signal_new ("tapped", PP_TYPE_LOBBY_TILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  g_type_ensure (PP_TYPE_AVATAR);
  gtk_widget_class_set_css_name (widget_class, "lobbytile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/lobby-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, mark);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, tick);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, menu);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, avatar);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, emblem);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, name);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, key);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, note);
  gtk_widget_class_bind_template_child (widget_class, PpLobbyTile, time_left);
  gtk_widget_class_bind_template_callback (widget_class, on_tapped);
}

static void
pp_lobby_tile_init (PpLobbyTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
