/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-tournament-page.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-crowd.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/shared/pp-lobby.h"
#include "ui/party/battle/pp-battle-view.h"
#include "ui/party/tournament/pp-crown.h"
#include "ui/party/tournament/pp-pass-view.h"
#include "ui/party/tournament/pp-podium-view.h"
#include "ui/party/tournament/pp-standings-view.h"
#include "ui/party/tournament/pp-turn-view.h"

struct _PpTournamentPage
{
  AdwNavigationPage parent_instance;

  GtkLabel *notice;
  GtkStack *screens;
  GtkWidget *empty;
  PpPassView *pass;
  AdwBin *stage;
  GtkWidget *lobby_screen;
  AdwBin *lobby;
  PpBattleView *battle_view;
  PpStandingsView *standings;
  PpPodiumView *podium;

  char *room_code; /* kept, so that switching players does not switch tournaments */
  PpLineup lineup; /* of the latest round, if that was shared */
};

G_DEFINE_FINAL_TYPE (PpTournamentPage, pp_tournament_page, ADW_TYPE_NAVIGATION_PAGE)

/* Returns: (nullable): the room, as long as it has a tournament */
static PpRoom *
get_room (PpTournamentPage *self)
{
  PpRoom *room = self->room_code != NULL
                     ? pp_party_find_room (pp_current_party (), self->room_code, NULL)
                     : NULL;

  return room != NULL && room->tournament != NULL ? room : NULL;
}

static const PpEvent *
get_event (const PpRoom *room)
{
  return pp_tournament_get_event (room->tournament, room->tournament->round);
}

static gboolean
is_in_play (PpTournamentPage *self)
{
  return !adw_navigation_page_get_can_pop (ADW_NAVIGATION_PAGE (self));
}

static void
begin_play (PpTournamentPage *self)
{
  adw_navigation_page_set_can_pop (ADW_NAVIGATION_PAGE (self), FALSE);
  pp_toast_dismiss_all ();
}

/* Returns: (nullable): the room, if the screens between turns may act on it now */
static PpRoom *
get_idle_room (PpTournamentPage *self)
{
  return is_in_play (self) ? NULL : get_room (self);
}

static void
show_screen (PpTournamentPage *self, gpointer screen)
{
  if (screen != self->pass)
    pp_label_take_text (self->notice, NULL);
  gtk_stack_set_visible_child (self->screens, screen);
  if (screen != self->lobby_screen)
    adw_bin_set_child (self->lobby, NULL);
}

/* Returns: (nullable): how this round departs from the plan */
static char *
describe_changes (const PpRoom *room)
{
  const PpTournament *tournament = room->tournament;
  const PpGameRules *game = pp_tournament_get_event (tournament, tournament->round)->game;
  PpCardSet *set = pp_tournament_get_set (pp_current_party (), room);
  g_autoptr (GPtrArray) waiting = pp_tournament_list_waiting (pp_current_party (), room);
  g_autoptr (GArray) fighters = pp_tournament_list_fighters (pp_current_party (), room);

  if (waiting->len > 0 &&
      pp_tournament_find_entrant (
          tournament, pp_tournament_get_side (room, ((PpPlayer *) waiting->pdata[0])->id))
              ->n_redos > 0)
    return g_strdup (_ ("A redo counts for points, and pays no more coins"));
  if (pp_tournament_has_stand_in_set (pp_current_party (), room))
    /* Translators: %s is the name of a set */
    return pp_sentence_new (_ ("The set was changed or deleted, so this round uses “%s”"),
                            pp_card_set_get_name (set));
  if (game == NULL && fighters->len < waiting->len)
    return g_strdup (_ ("Whoever cannot pay for a booster sits this round out"));

  return NULL;
}

static void
show_phase (PpTournamentPage *self, const PpRoom *room)
{
  switch (room->tournament->phase)
    {
    case PP_TOURNAMENT_PLAYING:
      show_screen (self, self->pass);
      pp_pass_view_show (self->pass, room);
      pp_label_take_text (self->notice, describe_changes (room));
      break;

    case PP_TOURNAMENT_STANDINGS:
      show_screen (self, self->standings);
      pp_standings_view_show (self->standings, room);
      break;

    case PP_TOURNAMENT_PODIUM:
      show_screen (self, self->podium);
      pp_podium_view_show (self->podium, room);
      break;

    default:
      g_assert_not_reached ();
    }
}

/* Settling is a step, so if it does anything there is another refresh. */
static void
on_settled (PpTournamentPage *self, PpOutcome *outcome)
{
  if (outcome->happened || is_in_play (self))
    return;

  if (get_room (self) != NULL)
    show_phase (self, get_room (self));
  else
    show_screen (self, self->empty);
}

static void
refresh (PpTournamentPage *self)
{
  if (!is_in_play (self))
    pp_play_silently (
        self, PP_STEP (settle_tournament, .room = self->room_code != NULL ? self->room_code : ""),
        G_CALLBACK (on_settled));
}

static void
end_play (PpTournamentPage *self)
{
  adw_navigation_page_set_can_pop (ADW_NAVIGATION_PAGE (self), TRUE);
  refresh (self);
}

static void
find_room (PpTournamentPage *self)
{
  PpRoom *room = pp_tournament_find_room (pp_current_party ());

  if (!is_in_play (self))
    g_set_str (&self->room_code, room != NULL ? room->code : NULL);
}

static void
on_turn_begun (PpTournamentPage *self, PpOutcome *outcome)
{
  gboolean is_lone = outcome->turn.player != 0;
  GtkWidget *view;

  if (!outcome->happened)
    {
      end_play (self);
      pp_play_explain (self, outcome);
      return;
    }

  view = pp_turn_view_new (&outcome->turn, &self->lineup);
  g_signal_connect_swapped (view, "finished", G_CALLBACK (end_play), self);
  adw_bin_set_child (self->stage, view);
  show_screen (self, self->stage);
  if (is_lone)
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
begin_turn (PpTournamentPage *self)
{
  pp_play_silently (self, PP_STEP (begin_turn, .room = self->room_code),
                    G_CALLBACK (on_turn_begun));
}

static void
on_lobby_ready (PpTournamentPage *self, PpLobby *lobby)
{
  self->lineup = *pp_lobby_get_lineup (lobby);
  begin_turn (self);
}

static void
show_lobby (PpTournamentPage *self)
{
  g_autoptr (GArray) entrants = pp_tournament_list_unscored (pp_current_party (), get_room (self));
  GtkWidget *lobby = pp_lobby_new (entrants);

  begin_play (self);
  g_signal_connect_swapped (lobby, "ready", G_CALLBACK (on_lobby_ready), self);
  adw_bin_set_child (self->lobby, lobby);
  show_screen (self, self->lobby_screen);
}

/* The lobby is only for those who have no button yet. */
static void
begin_shared_round (PpTournamentPage *self, const PpRoom *room)
{
  g_autoptr (GArray) entrants = pp_tournament_list_unscored (pp_current_party (), room);

  if (entrants->len < PP_TOURNAMENT_MIN_PLAYERS || pp_lobby_recall (entrants, &self->lineup))
    begin_turn (self);
  else
    show_lobby (self);
}

static void
on_redo (PpTournamentPage *self)
{
  pp_play_telling (self, PP_STEP (redo_turn, .room = self->room_code), NULL,
                   _ ("It will be played again"));
}

static void
on_skip (PpTournamentPage *self)
{
  PpRoom *room = get_idle_room (self);
  const PpPlayer *player =
      room != NULL ? pp_tournament_get_next_player (pp_current_party (), room) : NULL;
  PpStep step = { &pp_step_skip_turn, .room = self->room_code };

  if (player == NULL)
    return;

  if (!pp_event_has_turns (get_event (room)))
    pp_play_telling (self, &step, NULL, _ ("The round was skipped"));
  else
    /* Translators: %s is a player’s name. */
    pp_play_telling (self, &step, NULL, _ ("%s sits this round out"), player->name);
}

static void
offer_to_skip_battle (PpTournamentPage *self, const GError *error)
{
  AdwDialog *dialog = adw_alert_dialog_new (_ ("Skip This Round?"), error->message);

  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "close", _ ("_Cancel"), "skip",
                                  _ ("_Skip Round"), NULL);
  g_signal_connect_object (dialog, "response::skip", G_CALLBACK (on_skip), self, G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
on_fought (PpTournamentPage *self, PpOutcome *outcome)
{
  if (outcome->happened)
    {
      show_screen (self, self->battle_view);
      pp_battle_view_play (self->battle_view, outcome->battle);
      return;
    }

  end_play (self);
  if (outcome->error != NULL && !outcome->was_undone)
    offer_to_skip_battle (self, outcome->error);
  else
    pp_play_explain (self, outcome);
}

static void
on_ready (PpTournamentPage *self)
{
  PpRoom *room = get_room (self);

  begin_play (self);
  self->lineup = (PpLineup){ 0 };
  if (pp_event_is_shared (get_event (room)))
    begin_shared_round (self, room);
  else if (pp_event_has_turns (get_event (room)))
    begin_turn (self);
  else
    pp_play_silently (self, PP_STEP (tournament_battle, .room = room->code),
                      G_CALLBACK (on_fought));
}

static void
on_continue (PpTournamentPage *self)
{
  pp_play (self, PP_STEP (continue_tournament, .room = self->room_code), NULL);
}

static void
on_rematch (PpTournamentPage *self)
{
  pp_play_telling (self, PP_STEP (rematch, .room = self->room_code), NULL,
                   _ ("The rematch has begun"));
}

static void
go_to_lounge (PpTournamentPage *self)
{
  pp_shell_show_page ("rooms");
}

static void
on_ended (PpTournamentPage *self)
{
  if (get_room (self) == NULL)
    go_to_lounge (self);
}

static void
end_by (PpTournamentPage *self, const PpStepKind *kind)
{
  if (get_idle_room (self) != NULL)
    pp_play_telling (self, &(PpStep){ kind, .room = self->room_code }, G_CALLBACK (on_ended),
                     _ ("The tournament is over"));
}

static void
on_done (PpTournamentPage *self)
{
  end_by (self, &pp_step_abandon_tournament);
}

static void
on_pause_chosen (PpTournamentPage *self)
{
  go_to_lounge (self);
  if (get_idle_room (self) != NULL)
    pp_play (NULL, PP_STEP (hand_back, .room = self->room_code), NULL);
}

static void
on_end_chosen (PpTournamentPage *self)
{
  end_by (self, &pp_step_end_tournament);
}

static void
on_leave (PpTournamentPage *self)
{
  AdwDialog *dialog =
      adw_alert_dialog_new (_ ("Leave the Tournament?"),
                            _ ("You can carry on later from this turn, or end it now on the rounds "
                               "that are finished. Everyone keeps what they have won."));

  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "close", _ ("_Keep Playing"), "pause",
                                  _ ("Carry On _Later"), "end", _ ("_End Now"), NULL);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), "end",
                                            ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (dialog), "close");
  g_signal_connect_object (dialog, "response::pause", G_CALLBACK (on_pause_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::end", G_CALLBACK (on_end_chosen), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

/* The buttons of the screens between turns. */
static const struct
{
  const char *name;
  void (*run) (PpTournamentPage *self);
} actions[] = {
  { "tournament.ready", on_ready },
  { "tournament.skip", on_skip },
  { "tournament.leave", on_leave },
  { "tournament.redo", on_redo },
  { "tournament.change-buttons", show_lobby },
  { "tournament.continue", on_continue },
  { "tournament.rematch", on_rematch },
  { "tournament.done", on_done },
};

static void
run_action (GtkWidget *widget, const char *name, GVariant *unused)
{
  PpTournamentPage *self = PP_TOURNAMENT_PAGE (widget);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name) && get_idle_room (self) != NULL)
      actions[i].run (self);
}

/* Players tap on between rounds, which is neither to move the host's focus nor to keep the buttons
 * waiting for calm. */
static gboolean
is_idle_tap (gpointer widget, const PpButton *button)
{
  PpTournamentPage *self = widget;

  return !is_in_play (self) && button->kind == PP_BUTTON_KEY &&
         pp_lineup_find_button (&self->lineup, button) >= 0;
}

static void
pp_tournament_page_finalize (GObject *object)
{
  g_free (PP_TOURNAMENT_PAGE (object)->room_code);

  G_OBJECT_CLASS (pp_tournament_page_parent_class)->finalize (object);
}

static void
pp_tournament_page_class_init (PpTournamentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_tournament_page_finalize;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, run_action);

  g_type_ensure (PP_TYPE_BATTLE_VIEW);
  g_type_ensure (PP_TYPE_CROWD);
  g_type_ensure (PP_TYPE_CROWN);
  g_type_ensure (PP_TYPE_PASS_VIEW);
  g_type_ensure (PP_TYPE_PODIUM_VIEW);
  g_type_ensure (PP_TYPE_STANDINGS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/tournament-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, notice);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, screens);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, empty);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, pass);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, stage);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, lobby_screen);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, lobby);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, battle_view);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, standings);
  gtk_widget_class_bind_template_child (widget_class, PpTournamentPage, podium);
  gtk_widget_class_bind_template_callback (widget_class, end_play);
  gtk_widget_class_bind_template_callback (widget_class, find_room);
  gtk_widget_class_bind_template_callback (widget_class, go_to_lounge);
}

static void
pp_tournament_page_init (PpTournamentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_buttons_listen (self, is_idle_tap);
  pp_session_watch (self, G_CALLBACK (refresh));
}
