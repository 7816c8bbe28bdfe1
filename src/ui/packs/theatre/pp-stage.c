/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-stage.h"

#include "render/cards/pp-wrapper.h"
#include "render/pp-legible.h"
#include "render/theatre/pp-theatre-art.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/packs/theatre/pp-fireworks.h"
#include "ui/packs/theatre/pp-lights.h"
#include "ui/packs/theatre/pp-stage-private.h"
#include "ui/packs/theatre/pp-sweep.h"

#define TOP_MARGIN 66
#define CAPTION_HEIGHT 84
#define SMALLEST_ROOM 64.0
#define SHAKE_REACH 14
#define FOLLOW_RATE 12 /* a second, at which tilt and strip close in on where they belong */
#define SETTLE_SECONDS 0.6
#define CALM_AFTER_SECONDS 0.3 /* the old page has dissolved by then, which frees a core */
#define UNLIT_HALL 0x0a0820
#define LIGHTING_SECONDS 0.25

G_DEFINE_FINAL_TYPE (PpStage, pp_stage, GTK_TYPE_WIDGET)

static guint stepped_signal;
static guint prompted_signal;
static guint settled_signal;

PpShot
pp_stage_frame_shot (PpStage *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const PpReveal *reveal = &self->reveal;
  const PpCard *card =
      pp_haul_get_revealed (&self->haul,
                            reveal->step <= PP_REVEAL_RISE ? reveal->n_cards - 1 : reveal->card)
          ->card;
  double width = MAX (gtk_widget_get_width (widget), SMALLEST_ROOM);
  double height = MAX (gtk_widget_get_height (widget), SMALLEST_ROOM);
  double room = MAX (height - TOP_MARGIN - CAPTION_HEIGHT - PP_DECK_ROW_HEIGHT, SMALLEST_ROOM);
  double card_width = pp_card_actor_fit_width (widget, card, width * 0.8, room * 0.94);
  double shake = SHAKE_REACH * pp_reveal_get_shake (reveal);

  return (PpShot){
    .widget = widget,
    .snapshot = snapshot,
    .canvas = self->canvas,
    .lights = self->lights,
    .reveal = reveal,
    .progress = pp_reveal_get_progress (reveal),
    .time = self->time,
    .width = width,
    .height = height,
    .x = width / 2 + shake * sin (reveal->elapsed * 67),
    .y = TOP_MARGIN + room / 2 + shake * cos (reveal->elapsed * 49),
    .card_width = card_width,
    .card_height = card_width * PP_CARD_ASPECT,
    .pack_width =
        pp_wrapper_fit_width (card->set, MIN (width * 0.7, room * 0.97 / PP_WRAPPER_ASPECT),
                              pp_widget_get_device_scale (widget)),
    .caption_y = height - PP_DECK_ROW_HEIGHT - CAPTION_HEIGHT / 2.0,
    .tilt_x = self->tilt.x,
    .tilt_y = self->tilt.y,
    .swipe = self->swipe,
    .color = reveal->step == PP_REVEAL_TRANSFORM
                 ? pp_sweep_get_color (card->finish)
                 : pp_color_lift (pp_card_set_get_tier_color (card->set, card->rarity)),
  };
}

/* Nothing that has been shown goes again, so after a resize the frame waits for it. */
static void
prepare (PpStage *self, const PpShot *shot)
{
  gboolean is_torn = self->reveal.step != PP_REVEAL_SEALED;

  if (pp_canvas_prepare_ground (self->canvas, pp_theatre_draw_hall))
    self->readiness = MAX (self->readiness, READY_HALL);
  if (is_torn || (pp_pack_actor_prepare (self->pack, shot) && self->readiness == READY_HALL))
    self->readiness = READY_PACK;

  if (is_torn ? self->reveal.step <= PP_REVEAL_CHARGE : self->reveal.elapsed > CALM_AFTER_SECONDS)
    {
      pp_deck_prepare (self->deck, shot);
      pp_lights_prepare (shot);
      for (guint i = 0; i < self->reveal.n_cards; i++)
        if (self->vistas[i] != NULL)
          pp_vista_prepare (self->vistas[i], shot);
    }
}

static void
draw_hall (PpStage *self, const PpShot *shot)
{
  if (self->readiness == READY_NOTHING)
    self->gloom = 1;
  else
    {
      pp_fireworks_draw_behind (shot);
      if (self->reveal.reduced_motion)
        self->gloom = 0;
    }

  pp_lights_wash (shot, UNLIT_HALL, pp_ease (self->gloom));
}

static void
pp_stage_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpStage *self = PP_STAGE (widget);
  PpRevealStep step = self->reveal.step;
  PpVista *vista = self->vistas[self->reveal.vista_card];
  PpShot shot;

  if (self->deck == NULL)
    return;

  shot = pp_stage_frame_shot (self, gtk_snapshot_new ());
  pp_canvas_begin (self->canvas, widget, shot.snapshot);
  prepare (self, &shot);

  /* A stage that has become narrow has no outer packs. */
  pp_pack_fan_pick (&self->fan, &shot, self->fan.pick);

  if (vista == NULL || !pp_vista_covers (vista, &shot))
    {
      draw_hall (self, &shot);
      if (step >= PP_REVEAL_RISE && step < PP_REVEAL_DONE &&
          (vista == NULL || !pp_vista_hides_card (vista, &shot)))
        pp_deck_draw (self->deck, &shot);
    }
  if (step <= PP_REVEAL_RISE && pp_stage_is_ready (self))
    pp_pack_actor_draw (self->pack, &shot, &self->fan, self->tear);
  if (vista != NULL)
    pp_vista_draw (vista, &shot);
  pp_fireworks_draw_in_front (&shot);
  pp_damage_append (self->damage, widget, snapshot, shot.snapshot);
}

static PpPrompt
find_prompt (const PpReveal *reveal)
{
  if (reveal->step == PP_REVEAL_SEALED)
    return PP_PROMPT_PICK;
  if (reveal->step == PP_REVEAL_SHOW && reveal->vista >= 1 && !reveal->reduced_motion)
    return PP_PROMPT_LOOK;
  if (reveal->is_self_paced)
    return pp_reveal_is_waiting (reveal) && !reveal->is_held ? PP_PROMPT_GO_ON : PP_PROMPT_NONE;

  return reveal->step >= PP_REVEAL_RISE && reveal->step < PP_REVEAL_DONE && reveal->card == 0 &&
                 reveal->n_cards > 1
             ? PP_PROMPT_PACE
             : PP_PROMPT_NONE;
}

static void
update_prompt (PpStage *self)
{
  PpPrompt prompt = find_prompt (&self->reveal);

  if (prompt == self->prompt)
    return;

  self->prompt = prompt;
  g_signal_emit (self, prompted_signal, 0, prompt);
}

void
pp_stage_advance (PpStage *self, double seconds)
{
  double follow = 1 - exp (-FOLLOW_RATE * seconds);

  self->time += self->reveal.reduced_motion ? 0 : seconds;
  self->since_tap += seconds;
  self->since_press += seconds;
  self->gloom = MAX (self->gloom - seconds / LIGHTING_SECONDS, 0);
  graphene_point_interpolate (&self->tilt, &self->aim, follow, &self->tilt);
  if (self->reveal.step == PP_REVEAL_SEALED && !self->tearing)
    self->tear.amount = self->tear.amount > 0.01 ? self->tear.amount * (1 - follow) : 0;
  if (!self->reveal.is_held)
    self->swipe = fabs (self->swipe) > 1 ? self->swipe * (1 - follow) : 0;
  pp_pack_fan_follow (&self->fan, self->reveal.reduced_motion ? 1 : follow);

  /* The pack's entrance is not to be missed. */
  if (pp_stage_is_ready (self) || self->reveal.step != PP_REVEAL_SEALED)
    pp_reveal_advance (&self->reveal, seconds);
  pp_deck_advance (self->deck, &self->reveal, seconds);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  update_prompt (self);

  if (self->reveal.step == PP_REVEAL_DONE && self->since_tap >= SETTLE_SECONDS)
    {
      pp_ticker_set_running (self->ticker, FALSE);
      g_signal_emit (self, settled_signal, 0);
    }
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  pp_stage_advance (PP_STAGE (widget), elapsed);
}

static void
on_step (gpointer data)
{
  PpStage *self = data;

  self->since_tap = 0;
  self->tearing = FALSE;
  self->is_press_spent = TRUE;
  self->swipe = 0;
  g_signal_emit (self, stepped_signal, 0);
  update_prompt (self);
}

void
pp_stage_skip (PpStage *self)
{
  self->since_tap = 0;
  pp_reveal_skip (&self->reveal);
}

void
pp_stage_finish (PpStage *self)
{
  pp_reveal_finish (&self->reveal);
}

static void
clear_cards (PpStage *self)
{
  g_clear_pointer (&self->deck, pp_deck_free);
  for (guint i = 0; i < PP_MAX_PULLS; i++)
    g_clear_pointer (&self->vistas[i], pp_vista_free);
}

static void
pp_stage_finalize (GObject *object)
{
  g_clear_pointer (&PP_STAGE (object)->pack, pp_pack_actor_free);
  clear_cards (PP_STAGE (object));
  pp_canvas_free (PP_STAGE (object)->canvas);
  pp_damage_free (PP_STAGE (object)->damage);
  pp_lights_free (PP_STAGE (object)->lights);

  G_OBJECT_CLASS (pp_stage_parent_class)->finalize (object);
}

static void
pp_stage_class_init (PpStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_stage_finalize;
  widget_class->snapshot = pp_stage_snapshot;

  stepped_signal = g_signal_new ("stepped", PP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  prompted_signal = g_signal_new ("prompted", PP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
  settled_signal = g_signal_new ("settled", PP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  pp_stage_install_keys (widget_class);
  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
pp_stage_init (PpStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->canvas = pp_canvas_new ();
  self->damage = pp_damage_new ();
  self->lights = pp_lights_new ();
  self->ticker = pp_ticker_new (widget, on_tick);
  pp_ticker_set_running (self->ticker, FALSE);
  pp_stage_listen (self);
}

void
pp_stage_play (PpStage *self, const PpOpening *opening, const PpHaul *haul)
{
  gboolean has_pack = opening->pack.type->kind != PP_PACK_OUTRIGHT;
  PpRarity tiers[PP_MAX_PULLS] = { 0 };

  for (guint i = 0; i < haul->n_revealed; i++)
    tiers[i] = pp_haul_get_revealed (haul, i)->card->rarity;

  if (self->pack == NULL || !pp_pack_actor_matches (self->pack, opening->pack, opening->set))
    {
      g_clear_pointer (&self->pack, pp_pack_actor_free);
      self->pack = has_pack ? pp_pack_actor_new (opening->pack, opening->set) : NULL;
    }

  clear_cards (self);
  self->fan = (PpPackFan){ 0 };
  self->haul = *haul;
  self->deck = pp_deck_new (haul);
  self->readiness = READY_NOTHING;
  self->tear = (PpTear){ 0, 1 };
  self->reveal = pp_reveal_new (tiers, haul->n_revealed, pp_motion_is_reduced ());
  self->reveal.on_step = on_step;
  self->reveal.data = self;
  for (guint i = 0; i < haul->n_revealed; i++)
    {
      const PpCard *card = pp_haul_get_revealed (haul, i)->card;

      self->reveal.finishes[i] = card->finish;
      if (pp_reveal_get_tier (&self->reveal, i)->has_vista)
        self->vistas[i] = pp_vista_new (card);
    }

  pp_ticker_set_running (self->ticker, TRUE);
  if (has_pack)
    on_step (self);
  else
    pp_reveal_skip_pack (&self->reveal);
}

gboolean
pp_stage_is_ready (PpStage *self)
{
  return self->readiness == READY_PACK;
}

int
pp_stage_get_pick (PpStage *self)
{
  return self->fan.pick;
}

const PpReveal *
pp_stage_get_reveal (PpStage *self)
{
  return &self->reveal;
}
