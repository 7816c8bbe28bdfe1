/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-lobby.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/steps/pp-steps.h"
#include "ui/common/input/pp-pads.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-line-dialog.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/shared/pp-lobby-memory.h"
#include "ui/games/shared/pp-lobby-tile.h"

#define CHOOSING_SECONDS 3.0
#define ANSWER_SECONDS 0.14

/* Taps this close to the first count as together. */
#define ROLL_CALL_SECONDS 0.6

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

  /* Anyone may join. A newcomer's seat has a name but no player, until the start. */
  gboolean is_open;
  gboolean is_starting;
  PpLineup lineup;
  PpLobbyState states[PP_MAX_SEATS];
  PpLobbyTile *tiles[PP_MAX_SEATS];
  PpTicker *ticker;
  double roll_call; /* the seconds that are left of it */
  guint naming;     /* the seat for which a name is being typed */
};

G_DEFINE_FINAL_TYPE (PpLobby, pp_lobby, ADW_TYPE_BIN)

static guint ready_signal;

static int
find_asked (PpLobby *self)
{
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (self->states[seat].needs_button)
      return (int) seat;

  return -1;
}

static int
find_named (PpLobby *self, const char *name)
{
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (pp_name_equal (self->lineup.seats[seat].name, name))
      return (int) seat;

  return -1;
}

static gboolean
can_join (PpLobby *self)
{
  return self->is_open && self->lineup.count < PP_MAX_SEATS;
}

static gboolean
is_everyone_heard (PpLobby *self)
{
  guint n_heard = 0;

  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (self->states[seat].is_heard)
      n_heard++;
    else if (self->lineup.seats[seat].button.kind != PP_BUTTON_NONE)
      return FALSE;

  return n_heard > 0;
}

static void
forget_roll_call (PpLobby *self)
{
  self->roll_call = 0;
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    self->states[seat].is_heard = FALSE;
}

/* Returns: (nullable): what keeps the game from starting */
static char *
find_obstacle (PpLobby *self)
{
  int asked = find_asked (self);

  if (asked >= 0)
    /* Translators: %s is the name of a player or a team. */
    return g_strdup_printf (_ ("%s, press the button that you want"),
                            self->lineup.seats[asked].name);
  for (guint seat = 0; seat < self->lineup.count; seat++)
    if (pp_button_is_unplugged (&self->lineup.seats[seat].button))
      return pp_lineup_word_unplugged (&self->lineup, seat);
  if (self->is_open && self->lineup.count < FEWEST_TO_START)
    return g_strdup (self->lineup.count == 0 ? _ ("Press a button to join")
                                             : _ ("It takes two: who else is in?"));

  return NULL;
}

static void
show_prompt (PpLobby *self)
{
  g_autofree char *obstacle = find_obstacle (self);
  const char *prompt = obstacle != NULL           ? obstacle
                       : is_everyone_heard (self) ? _ ("Every button gets through!")
                                                  : _ ("Now everyone tap together");
  const char *advice = _ ("Tap, don’t hold. No tick? Change your button.");

  if (find_asked (self) >= 0 || (obstacle != NULL && self->lineup.count < FEWEST_TO_START))
    advice = _ ("Any letter, digit or arrow, or A on a gamepad");
  else if (obstacle != NULL)
    advice = _ ("Plug it in again, or change the button.");
  else if (is_everyone_heard (self))
    advice = _ ("Enter, or Start on a gamepad, begins.");

  if (!g_str_equal (gtk_label_get_text (self->prompt), prompt))
    pp_announce (self, prompt);
  gtk_label_set_text (self->prompt, prompt);
  gtk_label_set_text (self->advice, advice);
  gtk_widget_set_visible (self->touch_button, can_join (self) || find_asked (self) >= 0);
  pp_widget_set_css_class (self->start_button, "gold", obstacle == NULL);
  pp_widget_set_css_class (self->start_button, "soft", obstacle != NULL);
}

static void
refresh (PpLobby *self)
{
  PpLineup full = self->lineup;

  show_prompt (self);
  for (guint seat = 0; seat < PP_MAX_SEATS && self->tiles[seat] != NULL; seat++)
    if (seat < self->lineup.count)
      pp_lobby_tile_show (self->tiles[seat], &self->lineup.seats[seat], &self->states[seat],
                          (int) seat == find_asked (self));
    else
      pp_lobby_tile_show_vacant (self->tiles[seat],
                                 pp_lineup_add (&full, (PpContestant){ 0 })->style);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpLobby *self = PP_LOBBY (widget);
  gboolean is_busy = (self->roll_call -= elapsed) > 0;

  for (guint seat = 0; seat < self->lineup.count; seat++)
    {
      PpLobbyState *state = &self->states[seat];
      gboolean was_choosing = state->choosing > 0;

      state->answering = MAX (state->answering - elapsed, 0);
      state->choosing = MAX (state->choosing - elapsed / CHOOSING_SECONDS, 0);
      is_busy |= state->answering > 0 || state->choosing > 0;
      pp_lobby_tile_follow (self->tiles[seat], state);
      if (was_choosing && state->choosing == 0)
        refresh (self);
    }
  pp_ticker_set_running (self->ticker, is_busy);
}

/* Returns: (transfer container) (element-type PpPlayer): who has no seat, the room's players first
 */
static GPtrArray *
list_unseated (PpLobby *self)
{
  PpParty *party = pp_current_party ();
  PpRoom *room = pp_party_get_active_room (party);
  GPtrArray *players = room != NULL ? pp_party_list_playing (party, room) : g_ptr_array_new ();

  if (room == NULL)
    g_ptr_array_add (players, pp_current_player ());
  for (guint i = 0; i < party->players->len; i++)
    if (!g_ptr_array_find (players, party->players->pdata[i], NULL))
      g_ptr_array_add (players, party->players->pdata[i]);
  for (guint left = players->len; left > 0; left--)
    if (find_named (self, ((PpPlayer *) players->pdata[left - 1])->name) >= 0)
      g_ptr_array_remove_index (players, left - 1);

  return players;
}

static void
set_name (PpLobby *self, guint seat, const char *name)
{
  const PpPlayer *player = pp_party_find_player_by_name (pp_current_party (), name);

  self->lineup.seats[seat].who.player = player != NULL ? player->id : 0;
  g_utf8_strncpy (self->lineup.seats[seat].name, player != NULL ? player->name : name,
                  PP_MAX_PLAYER_NAME);
}

static char *
invent_name (PpLobby *self)
{
  for (guint number = 2;; number++)
    {
      /* Translators: the name of a new player who has not typed one. */
      g_autofree char *name = g_strdup_printf (_ ("Player %u"), number);

      if (find_named (self, name) < 0 &&
          pp_party_find_player_by_name (pp_current_party (), name) == NULL)
        return g_steal_pointer (&name);
    }
}

/* The names go round: each player who has no seat, and then a newcomer. */
static void
take_next_name (PpLobby *self, guint seat)
{
  PpLineupSeat *taken = &self->lineup.seats[seat];
  PpPlayer *present = pp_party_find_player (pp_current_party (), taken->who.player);
  g_autoptr (GPtrArray) players = NULL;
  g_autofree char *newcomer = NULL;
  guint next = 0;

  *taken->name = '\0';
  players = list_unseated (self);
  newcomer = invent_name (self);
  if (g_ptr_array_find (players, present, &next))
    next++;
  set_name (self, seat, next < players->len ? ((PpPlayer *) players->pdata[next])->name : newcomer);
  self->states[seat].choosing = players->len > 0;
  pp_announce (self, taken->name);
}

static void
answer (PpLobby *self, guint seat)
{
  self->states[seat].answering = ANSWER_SECONDS;
  pp_sound_play_step (PP_CUE_HIT, seat);
  pp_ticker_set_running (self->ticker, TRUE);
  refresh (self);
}

static void
tap (PpLobby *self, guint seat)
{
  if (self->states[seat].choosing > 0)
    take_next_name (self, seat);
  else if (find_asked (self) < 0 && !is_everyone_heard (self))
    {
      if (self->roll_call <= 0)
        {
          forget_roll_call (self);
          self->roll_call = ROLL_CALL_SECONDS;
        }
      self->states[seat].is_heard = TRUE;
    }
  answer (self, seat);
}

/* To whoever is asked for one, or else to a new seat. Returns: whether anyone took it */
static gboolean
give_button (PpLobby *self, const PpButton *button)
{
  int seat = find_asked (self);

  if (seat < 0 && !can_join (self))
    return FALSE;

  if (seat < 0)
    {
      seat = (int) self->lineup.count;
      self->states[seat] = (PpLobbyState){ 0 };
      pp_lineup_add (&self->lineup, (PpContestant){ 0 });
      take_next_name (self, seat);
    }
  self->lineup.seats[seat].button = *button;
  self->states[seat].needs_button = FALSE;
  forget_roll_call (self);
  answer (self, seat);
  gtk_widget_grab_focus (self->start_button);

  return TRUE;
}

static void
remove_seat (PpLobby *self, guint seat)
{
  for (self->lineup.count--; seat < self->lineup.count; seat++)
    {
      self->lineup.seats[seat] = self->lineup.seats[seat + 1];
      self->states[seat] = self->states[seat + 1];
    }
  refresh (self);
}

static void
ask_for_button (PpLobby *self, guint seat)
{
  self->lineup.seats[seat].button = (PpButton){ 0 };
  self->states[seat] = (PpLobbyState){ .needs_button = TRUE };
  refresh (self);
}

static gboolean
on_button (gpointer widget, const PpButton *button)
{
  PpLobby *self = widget;
  int seat = pp_lineup_find_button (&self->lineup, button);

  if (self->is_starting)
    return TRUE;
  if (seat < 0)
    return !button->is_back && give_button (self, button);

  if (!button->is_back)
    tap (self, seat);
  else if (self->is_open)
    remove_seat (self, seat);
  else
    ask_for_button (self, seat);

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

  if (seat < self->lineup.count)
    tap (self, seat);
}

static void
add_item (GMenu *menu, const char *label, const char *action, guint seat, PpPlayerId player)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  /* In a menu, one underscore marks a mnemonic. */
  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, action, "(uu)", seat, player);
  g_menu_append_item (menu, item);
}

static void
fill_menu (GtkMenuButton *button, gpointer data)
{
  PpLobby *self = data;
  guint seat = find_tile (self, button);
  g_autoptr (GPtrArray) players = list_unseated (self);
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) names = g_menu_new ();

  add_item (menu, _ ("Change button"), "lobby.change-button", seat, 0);
  if (self->is_open)
    {
      add_item (menu, _ ("Leave the seat"), "lobby.leave", seat, 0);
      add_item (names, _ ("Type a name…"), "lobby.type-name", seat, 0);
      for (guint i = 0; i < players->len; i++)
        add_item (names, ((PpPlayer *) players->pdata[i])->name, "lobby.name", seat,
                  ((PpPlayer *) players->pdata[i])->id);
      g_menu_append_section (menu, NULL, G_MENU_MODEL (names));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
choose_name (PpLobby *self, guint seat, const char *name)
{
  int holder = find_named (self, name);

  if (holder >= 0 && holder != (int) seat)
    /* Translators: %s is a player’s name. */
    pp_toast (self, _ ("%s has a seat already"), self->lineup.seats[holder].name);
  else
    set_name (self, seat, name);
  self->states[seat].choosing = 0;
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
  if (seat >= self->lineup.count || self->is_starting)
    return;

  if (g_str_equal (action, "lobby.change-button"))
    ask_for_button (self, seat);
  else if (g_str_equal (action, "lobby.leave"))
    remove_seat (self, seat);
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
}

/* Players may be renamed, added or deleted under the lobby. */
static void
follow_players (PpLobby *self)
{
  for (guint left = self->lineup.count; self->is_open && left > 0; left--)
    {
      PpLineupSeat *seat = &self->lineup.seats[left - 1];
      g_autofree char *name =
          g_strdup (seat->who.player != 0 ? pp_contestant_get_name (seat->who, pp_current_party ())
                                          : seat->name);

      if (name != NULL)
        set_name (self, left - 1, name);
      else
        remove_seat (self, left - 1);
    }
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

  for (guint seat = 0; self->is_open && seat < self->lineup.count; seat++)
    if (self->lineup.seats[seat].who.player == 0)
      {
        self->is_starting = TRUE;
        pp_play_silently (self, PP_STEP (add_player, .text = self->lineup.seats[seat].name),
                          G_CALLBACK (on_newcomer_added));
        return;
      }

  pp_lobby_memory_keep (&self->lineup, self->is_open);
  g_signal_emit (self, ready_signal, 0);
}

static void
arrange (PpLobby *self)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->seats));
  guint count = self->is_open ? PP_MAX_SEATS : self->lineup.count;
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

static void
seat_contestant (PpLobby *self, PpContestant who)
{
  if (pp_contestant_get_name (who, pp_current_party ()) == NULL)
    return;

  pp_lineup_add (&self->lineup, who);
  self->states[self->lineup.count - 1].needs_button =
      !pp_lobby_memory_recall_button (&self->lineup);
}

GtkWidget *
pp_lobby_new (GArray *contestants)
{
  PpLobby *self = g_object_new (PP_TYPE_LOBBY, NULL);
  const PpLineup *company = pp_lobby_memory_get_company ();

  self->is_open = contestants == NULL;
  if (contestants == NULL)
    for (guint i = 0; i < company->count; i++)
      seat_contestant (self, company->seats[i].who);
  else
    for (guint i = 0; i < MIN (contestants->len, PP_MAX_SEATS); i++)
      seat_contestant (self, g_array_index (contestants, PpContestant, i));
  add_tiles (self, self->is_open ? PP_MAX_SEATS : self->lineup.count);

  return GTK_WIDGET (self);
}

const PpLineup *
pp_lobby_get_lineup (PpLobby *self)
{
  return &self->lineup;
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
