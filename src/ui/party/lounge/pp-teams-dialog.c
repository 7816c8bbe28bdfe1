/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-teams-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-teams.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/party/tournament/pp-name-tag.h"

#define MOST_IN_LARGE_TYPE 12

/* A room with more than this is taken for a class. */
#define MOST_AT_A_PARTY 16

struct _PpTeamsDialog
{
  AdwDialog parent_instance;

  GtkBox *counts;
  GtkWidget *clear;
  GtkCheckButton *host_plays;
  GtkLabel *host_label;
  GtkWidget *none;
  AdwBin *teams;

  GtkWidget *count_buttons[PP_MAX_SEATS + 1]; /* by their number */
  PpPlayerId moved;                           /* whose tag is to get the focus back */
  gboolean means_to_skip_host;                /* as soon as teams are made */
};

G_DEFINE_FINAL_TYPE (PpTeamsDialog, pp_teams_dialog, ADW_TYPE_DIALOG)

static PpRoom *
get_room (void)
{
  return pp_party_get_active_room (pp_current_party ());
}

static const char *
get_team_name (guint team)
{
  return pp_contestant_get_name ((PpContestant){ .team = team }, pp_current_party ());
}

static void
skip_host (PpTeamsDialog *self, gboolean skips)
{
  self->means_to_skip_host = FALSE;
  pp_play (self, PP_STEP (skip_guest, .player = get_room ()->host, .is_on = skips), NULL);
}

static gboolean
host_plays (PpTeamsDialog *self)
{
  return !self->means_to_skip_host && !pp_room_find_seat (get_room (), get_room ()->host)->skipped;
}

static void
on_host_toggled (PpTeamsDialog *self)
{
  if (gtk_check_button_get_active (self->host_plays) != host_plays (self))
    skip_host (self, host_plays (self));
}

static void
settle_host (PpTeamsDialog *self)
{
  if (self->means_to_skip_host)
    skip_host (self, TRUE);
}

static void
make_teams (GtkWidget *self, guint count, gboolean at_random)
{
  pp_play_telling (self, PP_STEP (make_teams, .number = count, .is_on = at_random), NULL,
                   /* Translators: %u is a number of teams. */
                   ngettext ("%u team", "%u teams", count), count);
}

static void
deal_action (GtkWidget *self, const char *action, GVariant *count)
{
  settle_host (PP_TEAMS_DIALOG (self));
  make_teams (self, g_variant_get_uint32 (count), FALSE);
}

static void
on_shuffle (GtkWidget *self)
{
  g_autoptr (GArray) teams = pp_party_list_contestants (pp_current_party (), get_room (), TRUE);

  settle_host (PP_TEAMS_DIALOG (self));
  make_teams (self,
              teams->len >= PP_MIN_TEAMS
                  ? teams->len
                  : pp_teams_suggest_count (pp_current_party (), get_room ()),
              TRUE);
}

static void
on_clear (GtkWidget *self)
{
  pp_play_telling (self, PP_STEP (make_teams), NULL, _ ("The teams are cleared"));
}

static void
move_action (GtkWidget *widget, const char *action, GVariant *target)
{
  PpTeamsDialog *self = PP_TEAMS_DIALOG (widget);
  guint team;

  g_variant_get (target, "(uu)", &self->moved, &team);
  pp_play_telling (self, PP_STEP (move_to_team, .player = self->moved, .number = team), NULL,
                   /* Translators: a player’s name, and a team’s */
                   _ ("%s joins the %s"),
                   pp_party_find_player (pp_current_party (), self->moved)->name,
                   get_team_name (team));
}

/* The other teams, and one more to start. It is made when asked for, since a class has forty. */
static void
fill_menu (GtkMenuButton *button, gpointer id)
{
  guint last = MIN (pp_teams_get_last (pp_current_party (), get_room ()) + 1, PP_MAX_SEATS);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint team = 1; team <= last; team++)
    {
      g_autofree char *label =
          g_strjoin (" ", pp_seat_style_get (team - 1)->mark, get_team_name (team), NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "teams.move", "(uu)", GPOINTER_TO_UINT (id), team);
      if (team != pp_room_find_seat (get_room (), GPOINTER_TO_UINT (id))->team)
        g_menu_append_item (menu, item);
    }

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
create_member (const PpPlayer *player, const PpSeat *seat)
{
  GtkWidget *tag = pp_name_tag_new (player->name, seat->skipped ? _ ("· skipped") : NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", tag, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu,
                                         GUINT_TO_POINTER (player->id), NULL);
  /* Translators: %s is a player’s name. */
  pp_accessible_printf (button, _ ("Move %s"), player->name);

  return button;
}

/* Team 0 has those who are in none. Returns: (nullable): nothing for an empty team */
static GtkWidget *
create_team (PpTeamsDialog *self, GPtrArray *present, guint team, GtkWidget **focus)
{
  g_autoptr (GtkWidget) members =
      g_object_ref_sink (g_object_new (ADW_TYPE_WRAP_BOX, "child-spacing", 4, NULL));
  g_autofree char *css_class =
      g_strdup_printf ("seat-%u", (team + PP_MAX_SEATS - 1) % PP_MAX_SEATS);
  GtkWidget *panel, *title;
  guint size = 0;

  for (guint i = 0; i < present->len; i++)
    {
      const PpPlayer *player = present->pdata[i];
      const PpSeat *seat = pp_room_find_seat (get_room (), player->id);

      if (seat->team != team)
        continue;

      adw_wrap_box_append (ADW_WRAP_BOX (members), create_member (player, seat));
      if (player->id == self->moved)
        *focus = gtk_widget_get_last_child (members);
      size++;
    }
  if (size == 0)
    return NULL;

  title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_HEADING, NULL);
  pp_label_printf (GTK_LABEL (title), "%s %s · %u",
                   team > 0 ? pp_seat_style_get (team - 1)->mark : "",
                   team > 0 ? get_team_name (team) : _ ("No team"), size);
  panel = g_object_new (GTK_TYPE_BOX, "css-name", "team", "orientation", GTK_ORIENTATION_VERTICAL,
                        NULL);
  gtk_widget_add_css_class (panel, css_class);
  gtk_box_append (GTK_BOX (panel), title);
  gtk_box_append (GTK_BOX (panel), members);

  return panel;
}

static void
refresh (PpTeamsDialog *self)
{
  g_autoptr (GPtrArray) present = NULL;
  GtkWidget *grid;
  GtkWidget *focus = NULL;
  gboolean is_few;
  guint last;

  if (get_room () == NULL)
    {
      adw_dialog_close (ADW_DIALOG (self));
      return;
    }

  present = pp_teams_list_dealt (pp_current_party (), get_room ());
  pp_players_sort_by_name (present);
  is_few = present->len <= MOST_IN_LARGE_TYPE;
  pp_widget_set_css_class (self->teams, "few", is_few);
  last = pp_teams_get_last (pp_current_party (), get_room ());
  grid = g_object_new (PP_TYPE_GRID, "column-width", is_few ? 300 : 240, "spacing", 8, NULL);
  for (guint team = 0; last > 0 && team <= last; team++)
    {
      GtkWidget *panel = create_team (self, present, team, &focus);

      if (panel != NULL)
        gtk_widget_set_parent (panel, grid);
    }
  adw_bin_set_child (self->teams, grid);

  for (guint count = PP_MIN_TEAMS; count <= PP_MAX_SEATS; count++)
    {
      gtk_widget_set_visible (self->count_buttons[count],
                              count + self->means_to_skip_host <= present->len);
      pp_widget_set_css_class (self->count_buttons[count], "primary", count == last);
    }
  /* Translators: %s is the name of the room’s host, such as a teacher. */
  pp_label_printf (self->host_label, _ ("%s plays too"),
                   pp_party_find_player (pp_current_party (), get_room ()->host)->name);
  pp_accessible_printf (self->host_plays, "%s", gtk_label_get_text (self->host_label));
  gtk_check_button_set_active (self->host_plays, host_plays (self));
  gtk_widget_set_visible (self->none, last == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->teams), last > 0);
  gtk_widget_set_sensitive (self->clear, last > 0);
  if (focus != NULL)
    gtk_widget_grab_focus (focus);
  self->moved = 0;
}

static void
pp_teams_dialog_class_init (PpTeamsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "teams.deal", "u", deal_action);
  gtk_widget_class_install_action (widget_class, "teams.move", "(uu)", move_action);

  g_type_ensure (PP_TYPE_CROWD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/teams-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTeamsDialog, counts);
  gtk_widget_class_bind_template_child (widget_class, PpTeamsDialog, clear);
  gtk_widget_class_bind_template_child (widget_class, PpTeamsDialog, host_plays);
  gtk_widget_class_bind_template_child (widget_class, PpTeamsDialog, host_label);
  gtk_widget_class_bind_template_child (widget_class, PpTeamsDialog, none);
  gtk_widget_class_bind_template_child (widget_class, PpTeamsDialog, teams);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_host_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_shuffle);
}

static void
pp_teams_dialog_init (PpTeamsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint count = PP_MIN_TEAMS; count <= PP_MAX_SEATS; count++)
    {
      g_autofree char *number = g_strdup_printf ("%u", count);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (number), "action-name",
                        "teams.deal", "action-target", g_variant_new_uint32 (count), NULL);

      /* Translators: %u is a number of teams. */
      pp_accessible_printf (button, ngettext ("Make %u team", "Make %u teams", count), count);
      gtk_box_append (self->counts, button);
      self->count_buttons[count] = button;
    }
  pp_session_watch (self, G_CALLBACK (refresh));
}

/* Teams that are made already have settled whether the host plays. */
static AdwDialog *
create_dialog (guint most_with_host)
{
  PpTeamsDialog *self = g_object_new (PP_TYPE_TEAMS_DIALOG, NULL);
  const PpRoom *room = get_room ();
  g_autoptr (GPtrArray) present =
      room != NULL ? pp_party_list_present (pp_current_party (), room) : g_ptr_array_new ();

  self->means_to_skip_host = present->len > most_with_host && host_plays (self) &&
                             pp_teams_get_last (pp_current_party (), room) == 0;

  return ADW_DIALOG (self);
}

AdwDialog *
pp_teams_dialog_new (void)
{
  return create_dialog (MOST_AT_A_PARTY);
}

AdwDialog *
pp_teams_dialog_new_for_class (void)
{
  return create_dialog (PP_MIN_TEAMS);
}
