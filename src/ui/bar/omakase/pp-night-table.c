/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/omakase/pp-night-table.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "ui/bar/omakase/pp-night-break.h"
#include "ui/bar/omakase/pp-night-hand.h"
#include "ui/bar/omakase/pp-night-words.h"
#include "ui/bar/omakase/pp-tally-show.h"
#include "ui/common/input/pp-key-places.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-confetti.h"
#include "ui/common/widgets/pp-glass.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/common/words/pp-toast.h"

struct _PpNightTable
{
  AdwBreakpointBin parent_instance;

  GtkWidget *page;
  GtkOrientable *top;
  GtkLabel *guest;
  GtkLabel *place;
  GtkLabel *tastes;
  GtkLabel *tip;
  GtkLabel *house;
  PpNightStage *stage;
  GtkLabel *bill_title;
  GtkLabel *bill;
  GtkWidget *leave;
  GtkWidget *tiles;
  PpNightBreak *pause;
  GtkWidget *actions;
  PpScoreBoard *board;
  GtkButton *swap;
  GtkButton *serve;
  PpConfetti *confetti;

  PpPlayerId player;
  PpNight night; /* as it is shown, which is from before the course while that is tallied */
  PpNightHand hand;
  PpTallyShow show;
  gboolean is_tallying;
  double party_time; /* seconds of confetti */
  PpTicker *ticker;
};

G_DEFINE_FINAL_TYPE (PpNightTable, pp_night_table, ADW_TYPE_BREAKPOINT_BIN)

static guint
get_place (PpNightTable *self)
{
  return MIN (self->night.n_pleased, PP_CRITIC);
}

static gint64
get_target (PpNightTable *self)
{
  return self->night.diners[get_place (self)].target;
}

static gint64
get_total (PpNightTable *self)
{
  const PpTally *tally = &self->show.tally;

  return tally->n_lines > 0 ? pp_score_get_total (tally->lines[tally->n_lines - 1].score) : 0;
}

static guint
get_most_swaps (PpNightTable *self)
{
  return MIN (self->night.swaps_left, PP_MAX_COURSE);
}

static gboolean
takes_cards (PpNightTable *self)
{
  return self->night.phase == PP_NIGHT_SERVING && !self->is_tallying;
}

static gboolean
is_compact (PpNightTable *self)
{
  return gtk_orientable_get_orientation (self->top) == GTK_ORIENTATION_VERTICAL;
}

static void
show_guest (PpNightTable *self)
{
  const PpNight *night = &self->night;
  guint place = get_place (self);
  const PpCard *card;

  pp_night_stage_seat (self->stage, night, place);
  card = pp_night_stage_get_guest_card (self->stage);
  gtk_label_set_text (self->guest, card != NULL ? card->name : _ ("A passer-by"));
  if (place == PP_CRITIC)
    gtk_label_set_text (self->place, _ ("The critic"));
  else
    /* Translators: as in “Guest 2 of 6”. */
    pp_label_printf (self->place, _ ("Guest %u of %u"), place + 1, PP_N_DINERS);
  pp_night_stage_edit (self->stage)->pose = night->phase == PP_NIGHT_WON    ? PP_GUEST_POSE_CHEER
                                            : night->phase == PP_NIGHT_LOST ? PP_GUEST_POSE_SULK
                                                                            : PP_GUEST_POSE_SIT;
}

static void
set_leading (GtkButton *button, gboolean leads)
{
  pp_widget_set_css_class (button, "gold", leads);
  pp_widget_set_css_class (button, "soft", !leads);
}

static void
show_buttons (PpNightTable *self)
{
  guint left = self->night.swaps_left;
  g_autofree char *swap =
      self->hand.is_swapping
          /* Translators: a button; how many cards are chosen, and how many may be. */
          ? g_strdup_printf (_ ("Swap %u of %u"), self->hand.unwanted.count, get_most_swaps (self))
          /* Translators: a button that exchanges cards; %u is how many may still be. */
          : g_strdup_printf (_ ("Swap (%u)"), left);

  pp_button_set_wrapping_label (self->swap, swap);
  gtk_widget_set_sensitive (GTK_WIDGET (self->swap), takes_cards (self) && left > 0);
  gtk_button_set_label (self->serve, self->is_tallying        ? _ ("Skip")
                                     : self->hand.is_swapping ? _ ("Cancel")
                                                              : _ ("Serve"));
  set_leading (self->swap, self->hand.is_swapping && self->hand.unwanted.count > 0);
  set_leading (self->serve, takes_cards (self) && !self->hand.is_swapping &&
                                get_total (self) >= get_target (self));
}

/* All that differs in a small window. */
static void
lay_out (PpNightTable *self)
{
  PpSitting sitting = pp_night_get_sitting (&self->night, get_place (self));

  pp_widget_set_css_class (self->page, "long-hand", sitting.hand_size == PP_MAX_HAND);
  pp_label_take_markup (self->tastes, pp_night_word_tastes (&self->night, get_place (self),
                                                            is_compact (self) ? " · " : "\n"));
  if (self->night.phase == PP_NIGHT_SERVING)
    pp_night_hand_show (&self->hand, &sitting, is_compact (self));
  else
    pp_night_break_show (self->pause, &pp_current_player ()->career, is_compact (self));
}

static void
show_course (PpNightTable *self)
{
  PpSitting sitting = pp_night_get_sitting (&self->night, get_place (self));
  PpTally *tally = &self->show.tally;
  PpScore score = pp_sitting_score (&sitting, &self->hand.course, tally);
  gboolean is_serving = self->night.phase == PP_NIGHT_SERVING;

  pp_night_stage_edit (self->stage)->n_places =
      is_serving ? pp_sitting_get_longest_course (&sitting) : 0;
  pp_night_stage_lay (self->stage, &sitting, &self->hand.course);
  pp_night_stage_show_gains (self->stage, tally, tally->n_lines);
  pp_score_board_show (self->board, score, get_target (self));
  gtk_label_set_text (self->bill_title,
                      tally->n_lines > 0 ? _ ("This course") : _ ("How a course scores"));
  pp_label_take_markup (self->bill, pp_night_word_bill (tally));
  pp_label_take_markup (self->house, pp_night_word_house (&self->night, &self->hand.course));
  pp_label_take_text (self->tip, g_strdup (self->hand.is_swapping
                                               ? _ ("Choose the cards to swap for new ones.")
                                               : pp_night_get_tip (&self->night, &self->hand.course,
                                                                   get_total (self))));
  show_buttons (self);

  gtk_widget_set_visible (self->leave, pp_night_is_in_play (&self->night));
  gtk_widget_set_visible (self->tiles, is_serving);
  gtk_widget_set_visible (self->actions, is_serving);
  gtk_widget_set_visible (GTK_WIDGET (self->pause), !is_serving);
  lay_out (self);
}

/* The dishes in their order, which only the picture shows, and what they come to. */
static void
announce_course (PpNightTable *self)
{
  g_autofree char *total = pp_number_format (get_total (self));
  g_autofree char *target = pp_number_format (get_target (self));
  g_autoptr (GString) message = g_string_new (NULL);

  for (guint i = 0; i < self->hand.course.count; i++)
    g_string_append_printf (message, "%s\n",
                            pp_dish_get (self->night.hand.cards[self->hand.course.places[i]]).name);
  /* Translators: a score, and the target. */
  g_string_append_printf (message, _ ("This course scores %s of the %s needed."), total, target);
  pp_announce (self, message->str);
}

static void
greet_guest (PpNightTable *self)
{
  g_autofree char *message =
      g_strjoin ("\n", gtk_label_get_text (self->place), gtk_label_get_text (self->guest),
                 gtk_label_get_text (self->tastes), NULL);

  pp_night_hand_focus (&self->hand, 0);
  pp_announce (self, message);
  announce_course (self);
}

static void
refresh (PpNightTable *self)
{
  const PpPlayer *player = pp_current_player ();
  const PpNight *night = &player->career.night;
  gboolean is_other = player->id != self->player || night->plan.seed != self->night.plan.seed;
  gboolean is_new_phase = is_other || night->phase != self->night.phase;

  if (night->phase == PP_NIGHT_NONE || (self->is_tallying && !is_other))
    return;

  if (!is_new_phase && night->n_moves == self->night.n_moves + 1)
    pp_night_hand_follow (&self->hand, &self->night, night);
  else if (is_new_phase || night->n_moves != self->night.n_moves)
    self->hand = (PpNightHand){ PP_GRID (self->tiles) };
  self->is_tallying = FALSE;
  self->player = player->id;
  self->night = *night;
  pp_night_stage_edit (self->stage)->call.name = NULL;
  show_guest (self);
  show_course (self);
  if (is_new_phase && night->phase == PP_NIGHT_SERVING)
    greet_guest (self);
  else if (is_new_phase)
    pp_night_break_focus (self->pause);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpNightTable *self = PP_NIGHT_TABLE (widget);

  if (self->is_tallying && !pp_tally_show_advance (&self->show, elapsed))
    {
      self->is_tallying = FALSE;
      refresh (self);
      pp_night_break_hold (self->pause);
      if (self->night.phase == PP_NIGHT_WON)
        pp_sound_play (PP_CUE_FANFARE);
      if (self->night.phase == PP_NIGHT_WON && !pp_motion_is_reduced ())
        self->party_time = 0;
    }

  if (self->party_time <= PP_CONFETTI_SECONDS)
    pp_confetti_set_time (self->confetti, self->party_time += elapsed);
  pp_ticker_set_running (self->ticker,
                         self->is_tallying || self->party_time <= PP_CONFETTI_SECONDS);
}

/* On a phone a toast lies over the counter, so an old one makes way. */
static void
tell_course (PpNightTable *self)
{
  pp_toast_dismiss_all ();
  show_course (self);
  announce_course (self);
}

/* The focus follows, so that the arrows then move that dish. */
static void
press_card (PpNightTable *self, guint place)
{
  PpSitting sitting = pp_night_get_sitting (&self->night, get_place (self));

  if (place >= sitting.hand_size)
    return;

  pp_night_hand_focus (&self->hand, place);
  if (self->is_tallying)
    pp_tally_show_skip (&self->show);
  else if (pp_night_hand_toggle (&self->hand, place, pp_sitting_get_longest_course (&sitting),
                                 get_most_swaps (self)))
    tell_course (self);

  /* A tile has toggled itself, whatever came of it. */
  pp_night_hand_show (&self->hand, &sitting, is_compact (self));
  show_buttons (self);
}

static void
press_action (GtkWidget *widget, const char *action, GVariant *place)
{
  press_card (PP_NIGHT_TABLE (widget), g_variant_get_uint32 (place));
}

static void
on_dish_moved (PpNightTable *self, int from, int to)
{
  if (self->is_tallying)
    pp_tally_show_skip (&self->show);
  else if (pp_night_hand_move_dish (&self->hand, from, to))
    tell_course (self);
}

static void
play (PpNightTable *self, PpMoveKind kind, PpCourse picks)
{
  pp_toast_dismiss_all ();
  pp_play (self,
           PP_STEP (play_night, .player = self->player, .number = self->night.n_moves,
                    .move = { kind, picks }),
           NULL);
}

static void
set_swapping (PpNightTable *self, gboolean is_swapping)
{
  self->hand.is_swapping = is_swapping;
  self->hand.unwanted.count = 0;
  show_course (self);
  if (is_swapping)
    pp_announce (self, gtk_label_get_text (self->tip));
}

static void
on_swap_clicked (PpNightTable *self)
{
  if (!takes_cards (self))
    return;

  if (self->night.swaps_left == 0)
    pp_toast (self, _ ("There are no swaps left for this guest."));
  else if (!self->hand.is_swapping || self->hand.unwanted.count == 0)
    set_swapping (self, !self->hand.is_swapping);
  else
    {
      pp_sound_play (PP_CUE_RUSTLE);
      play (self, PP_MOVE_SWAP, self->hand.unwanted);
    }
}

static void
serve (PpNightTable *self)
{
  if (!takes_cards (self) || self->hand.course.count == 0)
    return;

  self->is_tallying = TRUE;
  self->show.target = get_target (self);
  self->show.n_shown = 0;
  self->show.wait = 0;
  pp_night_stage_edit (self->stage)->n_places = 0;
  show_buttons (self);
  pp_ticker_set_running (self->ticker, TRUE);
  play (self, PP_MOVE_SERVE, self->hand.course);
}

static void
ask (PpNightTable *self, const char *heading, const char *body, const char *deed, GCallback done)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_responses (alert, "cancel", _ ("Keep trying"), "yes", deed, NULL);
  adw_alert_dialog_set_response_appearance (alert, "yes", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (alert, "cancel");
  adw_alert_dialog_set_close_response (alert, "cancel");
  g_signal_connect_object (alert, "response::yes", done, self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

static void
on_serve_clicked (PpNightTable *self)
{
  if (self->is_tallying)
    pp_tally_show_skip (&self->show);
  else if (self->hand.is_swapping)
    set_swapping (self, FALSE);
  else if (self->hand.course.count == 0)
    pp_toast (self, _ ("Choose the cards to serve first."));
  else if (get_total (self) >= get_target (self))
    serve (self);
  else
    ask (self, _ ("This course falls short"),
         self->night.swaps_left > 0
             ? _ ("Serving it ends the night. Try another order, or swap some cards.")
             : _ ("Serving it ends the night. Try another order first."),
         _ ("Serve anyway"), G_CALLBACK (serve));
}

static void
leave (PpNightTable *self)
{
  self->is_tallying = FALSE;
  pp_play (self, PP_STEP (close_night, .player = self->player), NULL);
}

static void
on_leave_clicked (PpNightTable *self, GtkWidget *button)
{
  GtkWidget *popover = gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  ask (self, _ ("End the night?"),
       _ ("You keep what it has paid. If you only leave this page, the night waits for you."),
       _ ("End the night"), G_CALLBACK (leave));
}

static void
on_layout_changed (PpNightTable *self)
{
  pp_widget_set_css_class (self->page, "compact", is_compact (self));
  if (self->night.phase != PP_NIGHT_NONE && pp_session_is_open ())
    lay_out (self);
}

/* Returns: how far the key moves a dish. The page keys are a gamepad's triggers too. */
static int
get_shift (guint keyval, GdkModifierType state)
{
  if (state & GDK_SHIFT_MASK)
    return (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);

  return (keyval == GDK_KEY_Page_Down) - (keyval == GDK_KEY_Page_Up);
}

static gboolean
on_key_pressed (PpNightTable *self, guint keyval, guint keycode, GdkModifierType state)
{
  int place = pp_night_hand_get_focus (&self->hand);
  int index = pp_course_find (&self->hand.course, place);
  gboolean is_enter = place >= 0 && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter);
  guint number = keycode - PP_KEY_PLACE_1;
  int shift = get_shift (keyval, state);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 ||
      (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL))
    return GDK_EVENT_PROPAGATE;

  if (number < PP_MAX_HAND && self->night.phase != PP_NIGHT_SERVING)
    pp_night_break_pick (self->pause, number);
  else if (number < PP_MAX_HAND)
    press_card (self, number);
  else if (keyval == GDK_KEY_Delete || (is_enter && self->hand.is_swapping))
    on_swap_clicked (self);
  else if (keyval == GDK_KEY_Escape && self->hand.is_swapping)
    set_swapping (self, FALSE);
  else if (keyval == GDK_KEY_BackSpace)
    on_dish_moved (self, (int) self->hand.course.count - 1, PP_NO_DISH);
  else if (is_enter)
    on_serve_clicked (self);
  else if (shift != 0 && self->night.phase == PP_NIGHT_SERVING)
    {
      index = index >= 0 ? index : (int) self->hand.course.count - 1;
      on_dish_moved (self, index, MAX (0, index + shift));
    }
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
pp_night_table_class_init (PpNightTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "night.press", "u", press_action);

  g_type_ensure (PP_TYPE_CONFETTI);
  g_type_ensure (PP_TYPE_GLASS);
  g_type_ensure (PP_TYPE_GRID);
  g_type_ensure (PP_TYPE_NIGHT_BREAK);
  g_type_ensure (PP_TYPE_NIGHT_STAGE);
  g_type_ensure (PP_TYPE_SCORE_BOARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/bar/omakase/night-table.ui");
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, page);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, top);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, guest);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, place);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, tastes);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, tip);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, house);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, stage);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, bill_title);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, bill);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, leave);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, tiles);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, pause);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, actions);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, board);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, swap);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, serve);
  gtk_widget_class_bind_template_child (widget_class, PpNightTable, confetti);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_dish_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_leave_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_serve_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_swap_clicked);
}

static void
pp_night_table_init (PpNightTable *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->hand.tiles = PP_GRID (self->tiles);
  self->show.stage = self->stage;
  self->show.board = self->board;
  self->party_time = PP_CONFETTI_SECONDS;
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  pp_session_watch (self, G_CALLBACK (refresh));
}
