/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-lobby.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/steps/pp-steps.h"
#include "ui/common/input/pp-pads.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-line-dialog.h"
#include "ui/common/widgets/pp-name-menu.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/shared/pp-lobby-memory.h"
#include "ui/games/shared/pp-lobby-tile.h"

#define FEWEST_TO_START 2
#define MOST_COLUMNS 4

struct _PpLobby
{
  AdwBin parent_instance;

  GtkLabel *prompt;
  GtkLabel *advice;
  GtkGrid *seats; /* a flow box would trap the focus among its tiles */
  GtkWidget *touch_button;
  GtkWidget *start_button;

  gboolean is_starting;
  PpSeating seating;
  PpLobbyTile *tiles[PP_MAX_SEATS];
  PpTicker *ticker;
  guint naming; /* the seat for which a name is being typed */
};

G_DEFINE_FINAL_TYPE (PpLobby, pp_lobby, ADW_TYPE_BIN)

static guint ready_signal;

static char *
word_call (const char *name)
{
  /* Translators: %s is the name of a player or a team. */
  return g_strdup_printf (_ ("%s, press the button that you want"), name);
}

/* Returns: (nullable): what keeps the game from starting */
static char *
find_obstacle (PpLobby *self)
{
  int asked = pp_seating_find_asked (&self->seating);

  if (asked >= 0)
    return word_call (self->seating.lineup.seats[asked].name);
  for (guint seat = 0; seat < self->seating.lineup.count; seat++)
    if (pp_button_is_unplugged (&self->seating.lineup.seats[seat].button))
      return pp_lineup_word_unplugged (&self->seating.lineup, seat);
  if (self->seating.is_open && self->seating.lineup.count < FEWEST_TO_START)
    return g_strdup (self->seating.lineup.count == 0 ? _ ("Press a button to join")
                                                     : _ ("It takes two: who else is in?"));

  return NULL;
}

/* The roll call comes last, since a tap changes a name for as long as that is being chosen. */
static char *
choose_prompt (PpLobby *self, const char *obstacle, const char **advice)
{
  const PpPlayer *expected = pp_seating_find_expected (&self->seating);

  *advice = _ ("Any letter, digit or arrow, or A on a gamepad");
  if (pp_seating_find_asked (&self->seating) >= 0)
    return g_strdup (obstacle);
  if (obstacle != NULL && self->seating.lineup.count >= FEWEST_TO_START)
    {
      *advice = _ ("Plug it in again, or change the button.");
      return g_strdup (obstacle);
    }
  if (obstacle == NULL && pp_seating_is_everyone_heard (&self->seating))
    {
      *advice = _ ("Enter, or Start on a gamepad, begins.");
      return g_strdup (_ ("Every button gets through!"));
    }
  if (expected != NULL)
    return word_call (expected->name);
  if (obstacle != NULL)
    return g_strdup (obstacle);
  if (pp_seating_count_choosing (&self->seating) > 0)
    {
      *advice = _ ("Tap again for another name, or use the pencil.");
      return g_strdup (_ ("Is that your name?"));
    }

  *advice = _ ("Tap, don’t hold. No tick? Change your button.");

  return g_strdup (_ ("Now everyone tap together"));
}

static void
show_prompt (PpLobby *self)
{
  const char *advice;
  g_autofree char *obstacle = find_obstacle (self);
  g_autofree char *prompt = choose_prompt (self, obstacle, &advice);

  if (!g_str_equal (gtk_label_get_text (self->prompt), prompt))
    pp_announce (self, prompt);
  gtk_label_set_text (self->prompt, prompt);
  gtk_label_set_text (self->advice, advice);
  gtk_widget_set_visible (self->touch_button, pp_seating_can_join (&self->seating) ||
                                                  pp_seating_find_asked (&self->seating) >= 0);
  pp_widget_set_css_class (self->start_button, "gold", obstacle == NULL);
  pp_widget_set_css_class (self->start_button, "soft", obstacle != NULL);
}

static void
refresh (PpLobby *self)
{
  PpLineup full = self->seating.lineup;

  show_prompt (self);
  for (guint seat = 0; seat < PP_MAX_SEATS && self->tiles[seat] != NULL; seat++)
    if (seat < self->seating.lineup.count)
      pp_lobby_tile_show (self->tiles[seat], &self->seating.lineup.seats[seat],
                          &self->seating.states[seat],
                          (int) seat == pp_seating_find_asked (&self->seating));
    else
      pp_lobby_tile_show_vacant (self->tiles[seat],
                                 pp_lineup_add (&full, (PpContestant){ 0 })->style);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpLobby *self = PP_LOBBY (widget);
  guint n_choosing = pp_seating_count_choosing (&self->seating);

  pp_ticker_set_running (self->ticker, pp_seating_advance (&self->seating, elapsed));
  for (guint seat = 0; seat < self->seating.lineup.count; seat++)
    pp_lobby_tile_follow (self->tiles[seat], &self->seating.states[seat]);
  if (pp_seating_count_choosing (&self->seating) != n_choosing)
    refresh (self);
}

static void
answer (PpLobby *self, guint seat)
{
  if (self->seating.states[seat].choosing > 0)
    pp_announce (self, self->seating.lineup.seats[seat].name);
  pp_sound_play_step (PP_CUE_HIT, seat);
  pp_ticker_set_running (self->ticker, TRUE);
  refresh (self);
}

static void
tap (PpLobby *self, guint seat)
{
  pp_seating_tap (&self->seating, seat);
  answer (self, seat);
}

/* Returns: whether anyone took it */
static gboolean
give_button (PpLobby *self, const PpButton *button)
{
  int seat = pp_seating_give_button (&self->seating, button);

  if (seat < 0)
    return FALSE;

  answer (self, seat);
  gtk_widget_grab_focus (self->start_button);

  return TRUE;
}

static gboolean
on_button (gpointer widget, const PpButton *button)
{
  PpLobby *self = widget;
  int seat = pp_lineup_find_button (&self->seating.lineup, button);

  if (self->is_starting)
    return TRUE;
  if (seat < 0)
    return !button->is_back && give_button (self, button);

  if (!button->is_back)
    tap (self, seat);
  else if (self->seating.is_open)
    pp_seating_remove (&self->seating, seat);
  else
    pp_seating_ask_for_button (&self->seating, seat);
  refresh (self);

  return TRUE;
}

static guint
find_tile (PpLobby *self, gpointer widget)
{
  guint seat = 0;

  while (GTK_WIDGET (self->tiles[seat]) != gtk_widget_get_ancestor (widget, PP_TYPE_LOBBY_TILE))
    seat++;

  return seat;
}

static void
play_by_touch (PpLobby *self)
{
  give_button (self, &(PpButton){ 0 });
}

static void
on_tile_tapped (PpLobby *self, PpLobbyTile *tile)
{
  guint seat = find_tile (self, tile);

  if (seat < self->seating.lineup.count)
    tap (self, seat);
}

static void
add_item (GMenu *menu, const char *label, const char *action, guint seat, PpPlayerId player)
{
  pp_name_menu_append (menu, label, action, g_variant_new ("(uu)", seat, player));
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  PpLobby *self = data;
  guint seat = find_tile (self, button);
  g_autoptr (GPtrArray) players = pp_seating_list_unseated (&self->seating);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) names = g_menu_new ();

  add_item (menu, _ ("Change button"), "lobby.change-button", seat, 0);
  if (self->seating.is_open)
    {
      add_item (menu, _ ("Leave the seat"), "lobby.leave", seat, 0);
      add_item (names, _ ("Type a name…"), "lobby.type-name", seat, 0);
      pp_players_sort_by_name (players);
      for (guint i = 0; i < players->len; i++)
        add_item (names, ((PpPlayer *) players->pdata[i])->name, "lobby.name", seat,
                  ((PpPlayer *) players->pdata[i])->id);
      g_menu_append_section (menu, NULL, G_MENU_MODEL (names));
    }
  pp_name_menu_offer (menu, button);
}

static void
choose_name (PpLobby *self, guint seat, const char *name)
{
  guint holder = pp_seating_choose_name (&self->seating, seat, name);

  if (holder != seat)
    /* Translators: %s is a player’s name. */
    pp_toast (self, _ ("%s has a seat already"), self->seating.lineup.seats[holder].name);
  refresh (self);
}

static void
on_name_typed (PpLobby *self, const char *response, AdwAlertDialog *dialog)
{
  g_autofree char *text = pp_line_dialog_dup_text (dialog);
  g_autofree char *name = pp_name_clean (text, PP_MAX_PLAYER_NAME, NULL);

  choose_name (self, self->naming, name);
}

static void
seat_action (GtkWidget *widget, const char *action, GVariant *target)
{
  PpLobby *self = PP_LOBBY (widget);
  const PpPlayer *player;
  PpPlayerId id;
  guint seat;

  g_variant_get (target, "(uu)", &seat, &id);
  player = pp_party_find_player (pp_current_party (), id);
  if (seat >= self->seating.lineup.count || self->is_starting)
    return;

  if (g_str_equal (action, "lobby.change-button"))
    pp_seating_ask_for_button (&self->seating, seat);
  else if (g_str_equal (action, "lobby.leave"))
    pp_seating_remove (&self->seating, seat);
  else if (player != NULL)
    choose_name (self, seat, player->name);
  else
    {
      AdwDialog *dialog =
          pp_line_dialog_new (_ ("Who is playing?"), _ ("_Take the seat"), "", PP_MAX_PLAYER_NAME);

      self->naming = seat;
      g_signal_connect_object (dialog, "response::accept", G_CALLBACK (on_name_typed), self,
                               G_CONNECT_SWAPPED);
      adw_dialog_present (dialog, widget);
    }
  refresh (self);
}

static void
follow_players (PpLobby *self)
{
  pp_seating_follow_players (&self->seating);
  refresh (self);
}

static void start (PpLobby *self);

static void
on_newcomer_added (PpLobby *self, PpOutcome *outcome)
{
  self->is_starting = FALSE;
  pp_play_explain (self, outcome);
  if (outcome->happened && gtk_widget_get_mapped (GTK_WIDGET (self)))
    start (self);
}

/* Newcomers become players only now, so that a stray key leaves nothing in the save. */
static void
start (PpLobby *self)
{
  g_autofree char *obstacle = NULL;

  follow_players (self);
  obstacle = find_obstacle (self);
  if (obstacle != NULL)
    pp_toast (self, "%s", obstacle);
  if (obstacle != NULL || self->is_starting)
    return;

  for (guint seat = 0; self->seating.is_open && seat < self->seating.lineup.count; seat++)
    if (self->seating.lineup.seats[seat].who.player == 0)
      {
        self->is_starting = TRUE;
        pp_play_silently (self, PP_STEP (add_player, .text = self->seating.lineup.seats[seat].name),
                          G_CALLBACK (on_newcomer_added));
        return;
      }

  pp_lobby_memory_keep (&self->seating.lineup);
  g_signal_emit (self, ready_signal, 0);
}

static void
arrange (PpLobby *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->seats));
  guint count = self->seating.is_open ? PP_MAX_SEATS : self->seating.lineup.count;
  guint columns = count > MOST_COLUMNS ? (count + 1) / 2 : count;

  if (adw_application_window_get_current_breakpoint (window) != NULL)
    columns = 2;
  for (guint seat = 0; seat < count; seat++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->tiles[seat])),
                  "column", seat % columns, "row", seat / columns, NULL);
}

static void
pp_lobby_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_lobby_parent_class)->root (widget);

  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::current-breakpoint",
                            G_CALLBACK (arrange), widget);
  arrange (PP_LOBBY (widget));
}

static void
pp_lobby_unroot (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), arrange, widget);

  GTK_WIDGET_CLASS (pp_lobby_parent_class)->unroot (widget);
}

static void
pp_lobby_map (GtkWidget *widget)
{
  pp_pads_start ();
  GTK_WIDGET_CLASS (pp_lobby_parent_class)->map (widget);
  gtk_widget_grab_focus (PP_LOBBY (widget)->start_button);
}

static void
pp_lobby_class_init (PpLobbyClass *klass)
{
  static const char *const actions[] = { "lobby.change-button", "lobby.leave", "lobby.name",
                                         "lobby.type-name" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = pp_lobby_root;
  widget_class->unroot = pp_lobby_unroot;
  widget_class->map = pp_lobby_map;
  ready_signal =
      g_signal_new ("ready", PP_TYPE_LOBBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], "(uu)", seat_action);

  gtk_widget_class_set_css_name (widget_class, "lobby");
  gtk_widget_class_set_template_from_resource (widget_class, PP_RESOURCE_PATH "/ui/games/lobby.ui");
  gtk_widget_class_bind_template_child (widget_class, PpLobby, prompt);
  gtk_widget_class_bind_template_child (widget_class, PpLobby, advice);
  gtk_widget_class_bind_template_child (widget_class, PpLobby, seats);
  gtk_widget_class_bind_template_child (widget_class, PpLobby, touch_button);
  gtk_widget_class_bind_template_child (widget_class, PpLobby, start_button);
  gtk_widget_class_bind_template_callback (widget_class, play_by_touch);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
pp_lobby_init (PpLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
  pp_buttons_listen (self, on_button);
  pp_session_watch (self, G_CALLBACK (follow_players));
  g_signal_connect_object (pp_pads_get (), "plugged", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pp_pads_get (), "unplugged", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
}

static void
add_tiles (PpLobby *self, guint count)
{
  pp_widget_set_css_class (self, "few", count <= MOST_COLUMNS);
  for (guint seat = 0; seat < count; seat++)
    {
      PpLobbyTile *tile = self->tiles[seat] = g_object_new (PP_TYPE_LOBBY_TILE, NULL);

      gtk_menu_button_set_create_popup_func (pp_lobby_tile_get_menu (tile), fill_menu, self, NULL);
      g_signal_connect_swapped (tile, "tapped", G_CALLBACK (on_tile_tapped), self);
      gtk_grid_attach (self->seats, GTK_WIDGET (tile), 0, 0, 1, 1);
    }
}

GtkWidget *
pp_lobby_new (GArray *contestants)
{
  PpLobby *self = g_object_new (PP_TYPE_LOBBY, NULL);

  pp_seating_init (&self->seating, contestants);
  add_tiles (self, self->seating.is_open ? PP_MAX_SEATS : self->seating.lineup.count);

  return GTK_WIDGET (self);
}

const PpLineup *
pp_lobby_get_lineup (PpLobby *self)
{
  return &self->seating.lineup;
}

gboolean
pp_lobby_recall (GArray *contestants, PpLineup *lineup)
{
  gboolean is_whole = contestants->len <= PP_MAX_SEATS;

  *lineup = (PpLineup){ 0 };
  for (guint i = 0; i < MIN (contestants->len, PP_MAX_SEATS); i++)
    {
      pp_lineup_add (lineup, g_array_index (contestants, PpContestant, i));
      is_whole &= pp_lobby_memory_recall_button (lineup);
    }

  return is_whole;
}
