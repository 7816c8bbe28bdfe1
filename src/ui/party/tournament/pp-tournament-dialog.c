/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-tournament-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament-length.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-grid.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/party/tournament/pp-event-tile.h"
#include "ui/party/tournament/pp-name-tag.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/party/pp-teams.h"

struct _PpTournamentDialog
{
  AdwDialog parent_instance;

  PpGrid *shared_events;
  PpGrid *other_events;
  AdwSwitchRow *teams_row;
  GtkButton *make_teams;
  GtkAdjustment *rounds;
  AdwComboRow *set_row;
  GtkStringList *set_names;
  AdwWrapBox *players;
  GtkLabel *summary;
  GtkLabel *caution;
  GtkWidget *start;

  PpParty *draft; /* a copy, where players are skipped until the tournament starts */
  char *room_code;
  GPtrArray *set_ids; /* of the set row's items */
  GPtrArray *tiles;   /* one for each event */
  guint n_picked;
  guint n_new_teams; /* those that the draft has been dealt into, if the room has none */
};

G_DEFINE_FINAL_TYPE (PpTournamentDialog, pp_tournament_dialog, ADW_TYPE_DIALOG)

static PpRoom *
get_room (PpTournamentDialog *self, PpParty *party)
{
  return pp_party_find_room (party, self->room_code, NULL);
}

static PpTournamentPlan
read_plan (PpTournamentDialog *self)
{
  PpTournamentPlan plan = {
    .n_rounds = (guint) gtk_adjustment_get_value (self->rounds),
    .set_id = self->set_ids->pdata[adw_combo_row_get_selected (self->set_row)],
    .has_teams = adw_switch_row_get_active (self->teams_row),
  };

  for (guint i = 0; i < self->tiles->len && plan.n_events < PP_TOURNAMENT_MAX_ROUNDS; i++)
    if (pp_event_tile_is_picked (self->tiles->pdata[i]))
      plan.events[plan.n_events++] = pp_events_get (i);

  return plan;
}

static char *
summarize (PpParty *party, const PpTournamentPlan *plan, const PpRoom *room)
{
  g_autoptr (GArray) entrants = pp_party_list_contestants (party, room, plan->has_teams);
  PpTournamentLength length =
      pp_tournament_estimate (plan, entrants->len, pp_session_is_relaxed ());
  g_autofree char *who = g_strdup_printf (plan->has_teams
                                              /* Translators: %u is a number of teams. */
                                              ? ngettext ("%u team", "%u teams", entrants->len)
                                              /* Translators: %u is a number of players. */
                                              : ngettext ("%u player", "%u players", entrants->len),
                                          entrants->len);
  g_autofree char *minutes =
      /* Translators: %u is how long a tournament takes. */
      g_strdup_printf (ngettext ("About %u minute", "About %u minutes", length.minutes),
                       length.minutes);
  g_autofree char *share =
      /* Translators: %.0f%% is a percentage; each player, or each team. */
      g_strdup_printf (_ ("Each plays %.0f%% of the time"), 100 * length.playing_share);

  return g_strjoin (" · ", who, minutes, share, NULL);
}

/* Returns: (nullable) */
static char *
find_caution (const PpTournamentPlan *plan, const PpRoom *room)
{
  if (pp_tournament_is_under_way (room))
    return g_strdup (_ ("This ends the tournament that is under way."));
  if (plan->n_rounds < plan->n_events)
    /* Translators: %u is a number of rounds. */
    return g_strdup_printf (ngettext ("With %u round, only the first event is played.",
                                      "With %u rounds, the later events are not played.",
                                      plan->n_rounds),
                            plan->n_rounds);

  return NULL;
}

/* Teams are offered where they would mend what is wrong. */
static void
offer_teams (PpTournamentDialog *self, const PpTournamentPlan *plan, const PpRoom *room)
{
  g_autoptr (GPtrArray) playing = pp_party_list_playing (self->draft, room);
  gboolean has_teams = pp_teams_get_last (self->draft, room) > 0;
  guint count = pp_teams_suggest_count (self->draft, room);
  /* Translators: %u is a number of teams. */
  g_autofree char *label =
      g_strdup_printf (ngettext ("Make %u team", "Make %u teams", count), count);

  gtk_widget_set_visible (GTK_WIDGET (self->teams_row), has_teams);
  gtk_button_set_label (self->make_teams, has_teams ? _ ("Play in teams") : label);
  gtk_widget_set_visible (GTK_WIDGET (self->make_teams),
                          !plan->has_teams && playing->len > PP_MAX_SEATS &&
                              !pp_tournament_check_entrants (self->draft, room, plan, NULL));
}

static void
review (PpTournamentDialog *self)
{
  PpTournamentPlan plan = read_plan (self);
  PpRoom *room = get_room (self, self->draft);
  g_autoptr (GError) error = NULL;
  gboolean sound = pp_tournament_check (self->draft, room, &plan, &error);

  pp_label_take_text (self->summary, sound ? summarize (self->draft, &plan, room) : NULL);
  pp_label_take_text (self->caution,
                      sound ? find_caution (&plan, room) : g_strdup (error->message));
  gtk_widget_set_sensitive (self->start, sound);
  offer_teams (self, &plan, room);
}

/* There is a round for each event, until the host asks for another number. */
static void
on_events_changed (PpTournamentDialog *self)
{
  PpTournamentPlan plan = read_plan (self);

  if (plan.n_rounds == MAX (self->n_picked, 1))
    gtk_adjustment_set_value (self->rounds, plan.n_events);
  self->n_picked = plan.n_events;
  review (self);
}

static void
on_set_changed (PpTournamentDialog *self)
{
  PpCardSet *set = pp_party_find_set (pp_current_party (), read_plan (self).set_id);

  for (guint i = 0; i < self->tiles->len; i++)
    pp_event_tile_show (self->tiles->pdata[i], pp_events_get (i), set);
  on_events_changed (self);
}

static void
pick_only (PpTournamentDialog *self, gboolean shared)
{
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_toggle_button_set_active (self->tiles->pdata[i],
                                  pp_event_is_shared (pp_events_get (i)) == shared);
}

static void
on_only_shared (PpTournamentDialog *self)
{
  pick_only (self, TRUE);
}

static void
on_only_turns (PpTournamentDialog *self)
{
  pick_only (self, FALSE);
}

static void
on_make_teams (PpTournamentDialog *self)
{
  PpRoom *room = get_room (self, self->draft);

  if (pp_teams_get_last (self->draft, room) == 0)
    {
      self->n_new_teams = pp_teams_suggest_count (self->draft, room);
      pp_teams_deal (self->draft, room, self->n_new_teams, NULL);
    }
  adw_switch_row_set_active (self->teams_row, TRUE);
  gtk_widget_grab_focus (self->start);
}

static void
on_player_toggled (PpTournamentDialog *self, GtkToggleButton *button)
{
  PpPlayerId id = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "player"));

  pp_room_find_seat (get_room (self, self->draft), id)->skipped =
      !gtk_toggle_button_get_active (button);
  review (self);
}

static void
apply_skips (PpTournamentDialog *self, PpParty *party)
{
  const PpRoom *drafted = get_room (self, self->draft);
  g_autoptr (GPtrArray) present = pp_party_list_present (party, get_room (self, party));

  for (guint i = 0; i < present->len; i++)
    {
      PpPlayer *player = present->pdata[i];
      const PpSeat *seat = pp_room_find_seat (drafted, player->id);

      if (seat != NULL &&
          seat->skipped != pp_room_find_seat (get_room (self, party), player->id)->skipped)
        pp_play (self, PP_STEP (skip_guest, .player = player->id, .is_on = seat->skipped), NULL);
    }
}

static void
on_started (PpTournamentDialog *self)
{
  adw_dialog_close (ADW_DIALOG (self));
  pp_shell_show_page ("tournament");
}

static void
on_start (PpTournamentDialog *self)
{
  apply_skips (self, pp_current_party ());
  if (self->n_new_teams > 0 && read_plan (self).has_teams)
    pp_play (self, PP_STEP (make_teams, .number = self->n_new_teams), NULL);
  pp_play (self,
           PP_STEP (start_tournament, .room = get_room (self, self->draft)->code,
                    .plan = read_plan (self)),
           G_CALLBACK (on_started));
}

static void
list_players (PpTournamentDialog *self, const PpRoom *room)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (pp_current_party (), room);

  pp_players_sort_by_name (present);
  for (guint i = 0; i < present->len; i++)
    {
      const PpPlayer *player = present->pdata[i];
      GtkWidget *tag = pp_name_tag_new (player->name, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", tag, "active",
                                        !pp_room_find_seat (room, player->id)->skipped, NULL);

      gtk_box_append (GTK_BOX (tag), gtk_image_new_from_icon_name ("object-select-symbolic"));
      gtk_widget_add_css_class (button, "entrant");
      pp_accessible_printf (button, "%s", player->name);
      g_object_set_data (G_OBJECT (button), "player", GUINT_TO_POINTER (player->id));
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_player_toggled), self);
      adw_wrap_box_append (self->players, button);
    }
}

static void
list_sets (PpTournamentDialog *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (pp_current_party ());
  guint active = 0;

  for (guint i = 0; i < sets->len; i++)
    {
      g_ptr_array_add (self->set_ids, g_strdup (pp_card_set_get_id (sets->pdata[i])));
      gtk_string_list_append (self->set_names, pp_card_set_get_name (sets->pdata[i]));
      if (sets->pdata[i] == pp_party_get_active_set (pp_current_party ()))
        active = i;
    }

  adw_combo_row_set_selected (self->set_row, active);
}

static void
pick_evening (PpTournamentDialog *self)
{
  PpTournamentPlan plan =
      pp_tournament_plan_evening (pp_party_get_active_set (pp_current_party ()));

  for (guint i = 0; i < plan.n_events; i++)
    gtk_toggle_button_set_active (self->tiles->pdata[plan.events[i] - pp_events_get (0)], TRUE);
}

static void
pp_tournament_dialog_finalize (GObject *object)
{
  PpTournamentDialog *self = PP_TOURNAMENT_DIALOG (object);

  g_object_unref (self->draft);
  g_free (self->room_code);
  g_ptr_array_unref (self->set_ids);
  g_ptr_array_unref (self->tiles);

  G_OBJECT_CLASS (pp_tournament_dialog_parent_class)->finalize (object);
}

static void
pp_tournament_dialog_class_init (PpTournamentDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_tournament_dialog_finalize;

  g_type_ensure (PP_TYPE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/tournament-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, shared_events);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, other_events);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, teams_row);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, make_teams);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, rounds);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, set_row);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, set_names);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, players);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, caution);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentDialog, start);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_make_teams);
  gtk_widget_class_bind_template_callback (widget_class, on_only_shared);
  gtk_widget_class_bind_template_callback (widget_class, on_only_turns);
  gtk_widget_class_bind_template_callback (widget_class, review);
}

static void
pp_tournament_dialog_init (PpTournamentDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->draft = pp_party_copy (pp_current_party ());
  self->set_ids = g_ptr_array_new_with_free_func (g_free);
  self->tiles = pp_grid_resize (self->shared_events, PP_TYPE_EVENT_TILE, pp_shared_games_count ());
  g_ptr_array_extend_and_steal (self->tiles,
                                pp_grid_resize (self->other_events, PP_TYPE_EVENT_TILE,
                                                pp_events_count () - pp_shared_games_count ()));
  gtk_adjustment_set_upper (self->rounds, PP_TOURNAMENT_MAX_ROUNDS);
  list_sets (self);
  pick_evening (self);

  for (guint i = 0; i < self->tiles->len; i++)
    g_signal_connect_swapped (self->tiles->pdata[i], "toggled", G_CALLBACK (on_events_changed),
                              self);
  g_signal_connect_swapped (self->rounds, "value-changed", G_CALLBACK (review), self);
  g_signal_connect_object (self->set_row, "notify::selected", G_CALLBACK (on_set_changed), self,
                           G_CONNECT_SWAPPED);
}

void
pp_tournament_dialog_open (GtkWidget *parent)
{
  const PpRoom *room = pp_party_get_active_room (pp_current_party ());
  PpTournamentDialog *self;

  if (room == NULL)
    {
      pp_toast (parent, "%s", _ ("Create or join a room to hold a tournament"));
      return;
    }

  self = g_object_new (PP_TYPE_TOURNAMENT_DIALOG, NULL);
  self->room_code = g_strdup (room->code);
  list_players (self, room);
  on_set_changed (self);
  adw_switch_row_set_active (self->teams_row, pp_teams_get_last (self->draft, room) > 0);
  adw_dialog_set_focus (ADW_DIALOG (self), self->tiles->pdata[0]);
  adw_dialog_present (ADW_DIALOG (self), parent);
}
