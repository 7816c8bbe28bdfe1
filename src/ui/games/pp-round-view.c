/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-view.h"

#include "core/pp-number.h"
#include "ui/common/input/pp-pads.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-boards.h"
#include "ui/games/pp-pulse.h"
#include "ui/games/pp-round-outro.h"
#include "ui/games/shared/pp-seat-strip.h"

#include <glib/gi18n.h>

#define COUNTDOWN_BEATS 3
#define BEAT_SECONDS 0.9
#define FLOURISH_SECONDS 1.7
#define SHARED_FLOURISH_SECONDS 3.5 /* there are places to read */

struct _PpRoundView
{
  AdwBin parent_instance;

  GtkWidget *timer;
  GtkLabel *time_label;
  GtkLabel *score_label;
  GtkOverlay *stage;
  GtkWidget *intro;
  GtkLabel *title_label;
  GtkLabel *how_to_label;
  GtkLabel *keys_label;
  GtkLabel *beat_label;
  GtkWidget *skip_hint;
  GtkWidget *pause_sheet;
  GtkWidget *resume_button;
  PpRoundOutro *outro;
  GtkWidget *score_meter;
  GtkWidget *practice;
  GtkWidget *start_button;
  PpSeatStrip *seats;

  PpRound *round;
  PpRound *real_round; /* while @round is for practice */
  PpLineup lineup;     /* empty for a lone player */
  PpBoard *board;
  PpTicker *ticker;
  PpRoundPhase phase;
  PpRoundPhase paused_phase;
  double phase_time; /* while playing, the time since the last tick */
  int beat;
  gboolean quit_pauses;
  gboolean is_being_written;
};

G_DEFINE_FINAL_TYPE (PpRoundView, pp_round_view, ADW_TYPE_BIN)

enum
{
  SCORED,
  FINISHED,
  QUIT,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
is_under_way (PpRoundView *self)
{
  return self->phase <= PP_ROUND_PHASE_PLAYING;
}

static gboolean
is_running (PpRoundView *self)
{
  return self->phase == PP_ROUND_PHASE_PRACTICE || self->phase == PP_ROUND_PHASE_PLAYING;
}

static void
take_focus (PpRoundView *self)
{
  gtk_widget_grab_focus (self->phase == PP_ROUND_PHASE_PAUSED     ? self->resume_button
                         : self->phase == PP_ROUND_PHASE_PRACTICE ? self->start_button
                                                                  : GTK_WIDGET (self->board));
}

static void
set_phase (PpRoundView *self, PpRoundPhase phase)
{
  gboolean paused = phase == PP_ROUND_PHASE_PAUSED;

  self->phase = phase;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "round.pause", is_under_way (self) || paused);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "round.quit", is_under_way (self) || paused);
  pp_ticker_set_running (self->ticker, !paused && phase != PP_ROUND_PHASE_DONE);
  pp_board_set_live (self->board, is_running (self));
  if (phase == PP_ROUND_PHASE_DONE)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->board), !paused);
  gtk_widget_set_visible (self->practice, self->real_round != NULL);
  gtk_widget_set_visible (self->start_button, self->real_round != NULL);
  gtk_widget_set_visible (self->timer, self->real_round == NULL);
  gtk_widget_set_visible (self->intro, phase == PP_ROUND_PHASE_COUNTDOWN);
  gtk_widget_set_visible (self->pause_sheet, paused);
  gtk_widget_set_visible (GTK_WIDGET (self->outro), phase == PP_ROUND_PHASE_FLOURISH);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    take_focus (self);
}

static void
show_number (GtkLabel *label, gint64 number)
{
  g_autofree char *text = pp_number_format (number);

  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

void
pp_round_view_show_winnings (PpRoundView *self)
{
  if (self->board == NULL)
    return;

  self->is_being_written = FALSE;
  self->phase_time = 0;
  pp_round_outro_show_winnings (self->outro);
}

static void
begin_flourish (PpRoundView *self, const PpRoundEvent *event)
{
  self->is_being_written = TRUE;
  self->phase_time = 0;
  set_phase (self, PP_ROUND_PHASE_FLOURISH);
  pp_round_outro_show_verdict (self->outro, self->round, event, &self->lineup);
  if (self->lineup.count > 0)
    pp_effects_confetti (pp_board_get_effects (self->board));

  g_signal_emit (self, signals[SCORED], 0, pp_round_get_score (self->round));
}

/* Every hit, miss, beat and win of every game passes through here. */
static void
give_feedback (PpRoundView *self, const PpRoundEvent *event)
{
  pp_board_react (self->board, event);
  pp_sound_play_feedback (event->feedback);
  if (self->real_round != NULL)
    return;
  if (event->coins != 0)
    pp_pulse (self->score_label);

  switch (event->feedback)
    {
    case PP_FEEDBACK_BEAT:
      show_number (self->beat_label, self->beat);
      pp_pulse (self->beat_label);
      break;

    /* After the countdown's, it heralds a race's finale. */
    case PP_FEEDBACK_GO:
      if (pp_round_get_tick (self->round) > 0)
        pp_announce (self, _ ("DOUBLE COINS!"));
      break;

    case PP_FEEDBACK_HURRY:
      gtk_widget_add_css_class (self->timer, "hurry");
      pp_pulse (self->time_label);
      break;

    case PP_FEEDBACK_WIN:
    case PP_FEEDBACK_END:
      begin_flourish (self, event);
      break;

    default:
      break;
    }
}

static void
follow_round (PpRoundView *self)
{
  PpClock clock = pp_round_get_clock (self->round);
  gint64 scores[PP_MAX_SEATS] = { 0 };
  PpRoundEvent event;

  while (pp_round_pop_event (self->round, &event))
    give_feedback (self, &event);

  show_number (self->time_label, clock.seconds - clock.ticks_spent / PP_TICKS_PER_SECOND);
  show_number (self->score_label, pp_round_get_score (self->round));
  for (guint seat = 0; seat < self->lineup.count; seat++)
    scores[seat] = pp_round_get_seat_score (self->round, seat);
  pp_seat_strip_show_scores (self->seats, scores);
}

/* Takes @round. A board remembers what it has shown, so each round gets a new one. */
static void
set_round (PpRoundView *self, PpRound *round)
{
  const PpGameRules *rules = pp_round_get_rules (round);

  if (self->board != NULL)
    pp_board_set_round (self->board, NULL);
  g_clear_pointer (&self->round, pp_round_free);

  self->round = round;
  self->board = g_object_new (pp_boards_find (rules), NULL);
  pp_board_set_round (self->board, round);
  pp_board_set_lineup (self->board, self->lineup.count > 0 ? &self->lineup : NULL);
  g_signal_connect_object (self->board, "played", G_CALLBACK (follow_round), self,
                           G_CONNECT_SWAPPED);
  gtk_overlay_set_child (self->stage, GTK_WIDGET (self->board));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (rules->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (rules->how_to), GTK_ACCESSIBLE_PROPERTY_HELP_TEXT,
                                  _ (PP_BOARD_GET_CLASS (self->board)->keys), -1);
  follow_round (self);
}

static void
practise (PpRoundView *self, guint64 seed)
{
  PpRoundSetup setup = *pp_round_get_setup (self->real_round);

  setup.seed = seed;
  setup.is_practice = TRUE;
  set_round (self, pp_round_new (pp_round_get_rules (self->real_round), &setup));
  set_phase (self, PP_ROUND_PHASE_PRACTICE);
}

static void
end_practice (PpRoundView *self)
{
  if (self->real_round == NULL)
    return;

  self->phase_time = 0;
  set_round (self, g_steal_pointer (&self->real_round));
  set_phase (self, PP_ROUND_PHASE_COUNTDOWN);
}

static void
on_seat_pressed (PpRoundView *self, guint seat)
{
  pp_board_send (self->board, PP_INPUT_PRESS, (int) seat, 0);
}

static void
end_countdown (PpRoundView *self)
{
  if (self->phase != PP_ROUND_PHASE_COUNTDOWN)
    return;

  self->phase_time = 0;
  set_phase (self, PP_ROUND_PHASE_PLAYING);
  give_feedback (self, &(PpRoundEvent){ PP_FEEDBACK_GO, 0, PP_NO_SUBJECT });
}

/* One player may not start the round for all. */
static void
skip_countdown (PpRoundView *self)
{
  if (self->lineup.count == 0)
    end_countdown (self);
}

static void
count_down (PpRoundView *self)
{
  int beat = COUNTDOWN_BEATS - (int) (self->phase_time / BEAT_SECONDS);

  if (beat <= 0)
    end_countdown (self);
  else if (beat != self->beat)
    {
      self->beat = beat;
      give_feedback (self, &(PpRoundEvent){ PP_FEEDBACK_BEAT, 0, PP_NO_SUBJECT });
    }
}

static void
play (PpRoundView *self)
{
  guint due = (guint) (self->phase_time * PP_TICKS_PER_SECOND);

  self->phase_time -= (double) due / PP_TICKS_PER_SECOND;
  for (guint i = 0; i < due; i++)
    pp_round_tick (self->round);
  if (self->real_round != NULL && pp_round_is_over (self->round))
    practise (self, pp_round_get_setup (self->round)->seed + 1);
  follow_round (self);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  if (is_running (self))
    elapsed *= pp_round_get_pace (self->round);

  self->phase_time += elapsed;
  if (self->phase == PP_ROUND_PHASE_COUNTDOWN)
    count_down (self);
  else if (is_running (self))
    play (self);

  pp_board_advance (self->board, elapsed,
                    is_running (self) ? self->phase_time * PP_TICKS_PER_SECOND : 0);

  if (self->phase == PP_ROUND_PHASE_FLOURISH && !self->is_being_written &&
      self->phase_time >= (self->lineup.count > 0 ? SHARED_FLOURISH_SECONDS : FLOURISH_SECONDS))
    {
      set_phase (self, PP_ROUND_PHASE_DONE);
      g_signal_emit (self, signals[FINISHED], 0, pp_round_get_score (self->round));
    }
}

static void
pause_round (PpRoundView *self)
{
  if (!is_under_way (self))
    return;

  self->paused_phase = self->phase;
  set_phase (self, PP_ROUND_PHASE_PAUSED);
}

static void
toggle_pause (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  if (self->phase == PP_ROUND_PHASE_PAUSED)
    set_phase (self, self->paused_phase);
  else
    pause_round (self);
}

static void
quit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  if (self->quit_pauses)
    pause_round (self);
  else
    set_phase (self, PP_ROUND_PHASE_DONE);
  g_signal_emit (self, signals[QUIT], 0);
}

/* Escape is taken in every phase: further up it would leave the page before the round has paid. */
static gboolean
on_pause_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  toggle_pause (widget, NULL, NULL);

  return TRUE;
}

/* A gamepad's Start comes as this key, and as Enter where there is nothing to pause. */
static gboolean
on_break_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  return self->phase != PP_ROUND_PHASE_PRACTICE && is_under_way (self) &&
         on_pause_key (widget, NULL, NULL);
}

static void
on_unplugged (PpRoundView *self, guint pad)
{
  if (self->lineup.count == 0 || pp_lineup_find_pad (&self->lineup, pad) >= 0)
    pause_round (self);
}

/* A gamepad's key has no event to pass on. */
static void
forward_to_board (PpRoundView *self, GtkEventController *keys)
{
  if (gtk_event_controller_get_current_event (keys) != NULL)
    gtk_event_controller_key_forward (GTK_EVENT_CONTROLLER_KEY (keys), GTK_WIDGET (self->board));
}

static gboolean
skip_by_key (PpRoundView *self,
             guint keyval,
             guint keycode,
             GdkModifierType modifiers,
             GtkEventController *keys)
{
  gboolean arrow = keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
  gboolean typed = g_unichar_isprint (gdk_keyval_to_unicode (keyval)) &&
                   gdk_keyval_to_lower (keyval) != GDK_KEY_p;

  if (self->phase != PP_ROUND_PHASE_COUNTDOWN || self->lineup.count > 0 ||
      !gtk_widget_is_focus (GTK_WIDGET (self->board)) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      !(arrow || typed || pp_key_is_action (keyval)))
    return GDK_EVENT_PROPAGATE;

  /* The board, not yet live, learns that the key is held without playing it. */
  forward_to_board (self, keys);
  end_countdown (self);

  return GDK_EVENT_STOP;
}

/* GTK gives a release only to the controller that took the press. */
static void
forward_release (PpRoundView *self,
                 guint keyval,
                 guint keycode,
                 GdkModifierType modifiers,
                 GtkEventControllerKey *keys)
{
  if (gtk_widget_is_focus (GTK_WIDGET (self->board)))
    forward_to_board (self, GTK_EVENT_CONTROLLER (keys));
}

static void
on_window_active (PpRoundView *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    pause_round (self);
}

static void
pp_round_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pp_round_view_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (on_window_active), widget, G_CONNECT_SWAPPED);
  take_focus (PP_ROUND_VIEW (widget));
}

static void
pp_round_view_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), on_window_active, widget);

  GTK_WIDGET_CLASS (pp_round_view_parent_class)->unmap (widget);
}

static void
pp_round_view_dispose (GObject *object)
{
  PpRoundView *self = PP_ROUND_VIEW (object);

  if (self->board != NULL)
    pp_board_set_round (g_steal_pointer (&self->board), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), PP_TYPE_ROUND_VIEW);

  G_OBJECT_CLASS (pp_round_view_parent_class)->dispose (object);
}

static void
pp_round_view_finalize (GObject *object)
{
  g_clear_pointer (&PP_ROUND_VIEW (object)->round, pp_round_free);
  g_clear_pointer (&PP_ROUND_VIEW (object)->real_round, pp_round_free);

  G_OBJECT_CLASS (pp_round_view_parent_class)->finalize (object);
}

static void
pp_round_view_class_init (PpRoundViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = pp_round_view_dispose;
  object_class->finalize = pp_round_view_finalize;
  widget_class->map = pp_round_view_map;
  widget_class->unmap = pp_round_view_unmap;

  signals[SCORED] = g_signal_new ("scored", PP_TYPE_ROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[FINISHED] = g_signal_new ("finished", PP_TYPE_ROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[QUIT] = g_signal_new ("quit", PP_TYPE_ROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "round.pause", NULL, toggle_pause);
  gtk_widget_class_install_action (widget_class, "round.quit", NULL, quit);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_p, 0, on_pause_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_pause_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Pause, 0, on_break_key, NULL);

  gtk_widget_class_set_css_name (widget_class, "roundview");
  g_type_ensure (PP_TYPE_ROUND_OUTRO);
  g_type_ensure (PP_TYPE_SEAT_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/games/round-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, timer);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, time_label);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, score_label);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, stage);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, intro);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, title_label);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, how_to_label);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, keys_label);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, beat_label);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, skip_hint);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, pause_sheet);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, resume_button);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, outro);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, score_meter);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, practice);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, start_button);
  gtk_widget_class_bind_template_child (widget_class, PpRoundView, seats);
  gtk_widget_class_bind_template_callback (widget_class, end_practice);
  gtk_widget_class_bind_template_callback (widget_class, on_seat_pressed);
  gtk_widget_class_bind_template_callback (widget_class, skip_countdown);
  gtk_widget_class_bind_template_callback (widget_class, skip_by_key);
  gtk_widget_class_bind_template_callback (widget_class, forward_release);
}

static void
pp_round_view_init (PpRoundView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
  g_signal_connect_object (pp_pads_get (), "unplugged", G_CALLBACK (on_unplugged), self,
                           G_CONNECT_SWAPPED);
}

static void
show_rules (PpRoundView *self, const PpGameRules *rules)
{
  gtk_label_set_text (self->title_label, _ (rules->title));
  gtk_label_set_text (self->how_to_label, _ (rules->how_to));
  gtk_label_set_text (self->keys_label, _ (PP_BOARD_GET_CLASS (self->board)->keys));
  show_number (self->beat_label, COUNTDOWN_BEATS);
}

GtkWidget *
pp_round_view_new (const PpGameRules *rules, const PpRoundSetup *setup)
{
  PpRoundView *self = g_object_new (PP_TYPE_ROUND_VIEW, NULL);

  set_round (self, pp_round_new (rules, setup));
  set_phase (self, PP_ROUND_PHASE_COUNTDOWN);
  show_rules (self, rules);

  return GTK_WIDGET (self);
}

GtkWidget *
pp_round_view_new_shared (const PpGameRules *rules,
                          const PpRoundSetup *setup,
                          const PpLineup *lineup)
{
  PpRoundView *self = g_object_new (PP_TYPE_ROUND_VIEW, NULL);
  PpRoundSetup seated = *setup;

  seated.n_seats = lineup->count;
  self->lineup = *lineup;
  self->real_round = pp_round_new (rules, &seated);
  pp_seat_strip_set_lineup (self->seats, lineup);
  gtk_widget_set_visible (GTK_WIDGET (self->seats), TRUE);
  /* Eight seats take two rows of a small window. */
  gtk_widget_set_size_request (GTK_WIDGET (self->stage), -1, 120);
  gtk_widget_set_visible (self->score_meter, FALSE);
  gtk_widget_set_visible (self->skip_hint, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "shared");
  practise (self, ~setup->seed);
  show_rules (self, rules);

  return GTK_WIDGET (self);
}

void
pp_round_view_set_quit_pauses (PpRoundView *self, gboolean quit_pauses)
{
  self->quit_pauses = quit_pauses;
}

void
pp_round_view_end (PpRoundView *self)
{
  end_practice (self);
  pp_round_end (self->round);
  follow_round (self);
}

PpRoundPhase
pp_round_view_get_phase (PpRoundView *self)
{
  return self->phase;
}

gint64
pp_round_view_get_score (PpRoundView *self)
{
  return pp_round_get_score (self->round);
}

const PpRound *
pp_round_view_get_round (PpRoundView *self)
{
  return self->round;
}

graphene_point_t
pp_round_view_locate (PpRoundView *self, PpPoint at)
{
  graphene_rect_t board;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self->board), GTK_WIDGET (self), &board))
    g_return_val_if_reached (*graphene_point_zero ());

  return GRAPHENE_POINT_INIT ((float) (board.origin.x + at.x * board.size.width),
                              (float) (board.origin.y + at.y * board.size.height));
}

graphene_point_t
pp_round_view_locate_choice (PpRoundView *self, guint index)
{
  return pp_round_view_locate (self, pp_board_locate_choice (self->board, index));
}
