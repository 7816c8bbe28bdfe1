/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-view-private.h"

#include "ui/common/words/pp-announce.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PpRoundView, pp_round_view, ADW_TYPE_BIN)

static void
take_focus (PpRoundView *self)
{
  gtk_widget_grab_focus (self->phase == PP_ROUND_PHASE_PAUSED     ? self->resume_button
                         : self->phase == PP_ROUND_PHASE_PRACTICE ? self->start_button
                                                                  : GTK_WIDGET (self->board));
}

void
pp_round_view_set_phase (PpRoundView *self, PpRoundPhase phase)
{
  gboolean paused = phase == PP_ROUND_PHASE_PAUSED;
  gboolean waits = phase == PP_ROUND_PHASE_COUNTDOWN && self->awaits_player;
  gboolean is_over = phase >= PP_ROUND_PHASE_FLOURISH;

  self->phase = phase;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "round.pause", !is_over);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "round.quit", !is_over);
  pp_ticker_set_running (self->ticker, !paused && !waits && phase != PP_ROUND_PHASE_DONE);
  pp_board_set_live (self->board, pp_round_view_is_running (self));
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
pp_round_view_map (GtkWidget *widget)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  GTK_WIDGET_CLASS (pp_round_view_parent_class)->map (widget);

  take_focus (self);
  if (self->awaits_player)
    pp_announce (self, gtk_label_get_text (self->skip_hint));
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

  g_signal_new ("scored", PP_TYPE_ROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT64);
  g_signal_new ("finished", PP_TYPE_ROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_INT64);
  g_signal_new ("quit", PP_TYPE_ROUND_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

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
  pp_round_view_install_controls (widget_class);
}

static void
pp_round_view_init (PpRoundView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pp_round_view_listen (self);
}

static GtkWidget *
open_round (PpRoundView *self, const PpGameRules *rules, const PpRoundSetup *setup)
{
  pp_round_view_begin (self, pp_round_new (rules, setup));
  gtk_label_set_text (self->title_label, _ (rules->title));
  gtk_label_set_text (self->how_to_label, _ (rules->how_to));
  gtk_label_set_text (self->keys_label, _ (PP_BOARD_GET_CLASS (self->board)->keys));

  return GTK_WIDGET (self);
}

GtkWidget *
pp_round_view_new (const PpGameRules *rules, const PpRoundSetup *setup)
{
  return open_round (g_object_new (PP_TYPE_ROUND_VIEW, NULL), rules, setup);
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
  pp_seat_strip_set_lineup (self->seats, lineup);
  gtk_widget_set_visible (GTK_WIDGET (self->seats), TRUE);
  /* Eight seats take two or three rows of a small window. */
  gtk_widget_set_size_request (GTK_WIDGET (self->stage), -1, 120);
  gtk_widget_set_visible (self->score_meter, FALSE);
  /* They have read the rules in practice, and now look for their pieces behind the countdown. */
  gtk_widget_set_visible (GTK_WIDGET (self->title_label), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->how_to_label), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->skip_hint), FALSE);
  gtk_label_set_max_width_chars (self->keys_label, 14);
  gtk_widget_add_css_class (GTK_WIDGET (self), "shared");

  return open_round (self, rules, &seated);
}

void
pp_round_view_await_player (PpRoundView *self)
{
  self->awaits_player = TRUE;
  pp_round_view_set_phase (self, self->phase);
  gtk_widget_set_visible (GTK_WIDGET (self->beat_label), FALSE);
  gtk_label_set_text (self->skip_hint, _ ("Tap or press a key to start"));
  gtk_widget_set_css_classes (GTK_WIDGET (self->skip_hint), (const char *[]){ "ready", NULL });
}

void
pp_round_view_set_quit_pauses (PpRoundView *self, gboolean quit_pauses)
{
  self->quit_pauses = quit_pauses;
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
