/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-stage.h"

#include <glib/gi18n.h>

#include "render/cards/pp-wrapper.h"
#include "render/theatre/pp-theatre-art.h"
#include "ui/common/drawing/pp-damage.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/common/words/pp-announce.h"
#include "ui/packs/theatre/pp-deck.h"
#include "ui/packs/theatre/pp-fireworks.h"
#include "ui/packs/theatre/pp-lights.h"
#include "ui/packs/theatre/pp-pack-actor.h"
#include "ui/packs/theatre/pp-sweep.h"
#include "ui/packs/theatre/pp-vista.h"

#define TOP_MARGIN 66
#define CAPTION_HEIGHT 84
#define SMALLEST_ROOM 64.0
#define SHAKE_REACH 14
#define TAP_REACH 10
#define SWIPE_REACH 48
#define HOLD_SECONDS 0.35 /* a longer press is no tap */
#define TORN_ENOUGH 0.45  /* let go of past this, the pack tears on by itself */
#define FOLLOW_RATE 12    /* a second, at which tilt and strip close in on where they belong */
#define SETTLE_SECONDS 0.6
#define CALM_AFTER_SECONDS 0.3 /* the old page has dissolved by then, which frees a core */
#define UNLIT_HALL 0x0a0820
#define LIGHTING_SECONDS 0.25

/* What a worker has drawn so far. The stage shows that, and keeps moving meanwhile. */
typedef enum
{
  READY_NOTHING,
  READY_HALL,
  READY_PACK,
} Readiness;

struct _PpStage
{
  GtkWidget parent_instance;

  PpCanvas *canvas;
  PpDamage *damage;
  PpLights *lights;
  PpTicker *ticker;

  PpHaul haul;
  PpReveal reveal;
  PpPackActor *pack; /* nullable */
  PpPackFan fan;
  PpDeck *deck;
  PpVista *vistas[PP_MAX_PULLS]; /* nullable */
  Readiness readiness;
  PpPrompt prompt;
  double gloom; /* from 1 to 0, over a hall that came late */
  double time;
  double since_tap; /* or since the reveal was done */

  gboolean tearing; /* by hand */
  PpTear tear;
  double since_press;
  gboolean is_press_spent; /* what it was meant to hurry has ended by itself */
  double swipe;
  graphene_point_t pointer;
  graphene_point_t aim; /* the tilt that the pointer asks for */
  graphene_point_t tilt;
};

G_DEFINE_FINAL_TYPE (PpStage, pp_stage, GTK_TYPE_WIDGET)

static guint stepped_signal;
static guint prompted_signal;
static guint settled_signal;

static PpShot
frame_shot (PpStage *self, GtkSnapshot *snapshot)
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
                 : pp_card_set_get_tier_color (card->set, card->rarity),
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

  shot = frame_shot (self, gtk_snapshot_new ());
  pp_canvas_begin (self->canvas, widget, shot.snapshot);
  prepare (self, &shot);

  /* A stage that has become narrow has no outer packs. */
  pp_pack_fan_pick (&self->fan, &shot, self->fan.pick);

  if (vista == NULL || !pp_vista_covers (vista, &shot))
    {
      draw_hall (self, &shot);
      if (step >= PP_REVEAL_RISE && step < PP_REVEAL_DONE)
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
aim_at (PpStage *self, double x, double y)
{
  PpShot shot = frame_shot (self, NULL);
  double across = (x - shot.x) / shot.card_width;
  double down = (y - shot.y) / shot.card_height;
  double degrees = PP_CARD_MAX_TILT / MAX (hypot (across, down), 0.8);

  self->aim = GRAPHENE_POINT_INIT ((float) (across * degrees), (float) (down * degrees));
  pp_reveal_look (&self->reveal);
}

static void
pick_at (PpStage *self, double x)
{
  PpShot shot = frame_shot (self, NULL);
  int before = self->fan.pick;

  pp_pack_fan_pick_at (&self->fan, &shot, x);
  if (self->fan.pick != before)
    pp_sound_play (PP_CUE_RUSTLE);
}

static void
on_motion (PpStage *self, double x, double y)
{
  graphene_point_t pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);

  /* GTK also reports a pointer that lies still, whenever the widgets under it change. */
  if (graphene_point_near (&pointer, &self->pointer, 1))
    return;

  self->pointer = pointer;
  aim_at (self, x, y);
  if (self->reveal.step == PP_REVEAL_SEALED && !self->tearing)
    pick_at (self, x);
}

static void
on_leave (PpStage *self)
{
  self->aim = *graphene_point_zero ();
}

static void
on_drag_begin (PpStage *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->since_tap = 0;
  self->since_press = 0;
  self->is_press_spent = FALSE;
  self->tearing = self->reveal.step == PP_REVEAL_SEALED;
  if (self->tearing)
    pick_at (self, x);
  else
    pp_reveal_hold (&self->reveal, TRUE);
}

static void
on_drag_update (PpStage *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (self->tearing)
    {
      self->tear =
          (PpTear){ MIN (fabs (dx) / frame_shot (self, NULL).pack_width, 1), dx < 0 ? -1 : 1 };
      if (self->tear.amount >= 1)
        pp_stage_skip (self);
    }
  else if (self->reveal.vista > 0 && gtk_gesture_drag_get_start_point (drag, &x, &y))
    aim_at (self, x + dx, y + dy);
  else if (self->reveal.is_held && pp_reveal_is_face_up (&self->reveal) &&
           !self->reveal.reduced_motion)
    self->swipe = dx;
}

static void
end_press (PpStage *self)
{
  self->tearing = FALSE;
  pp_reveal_hold (&self->reveal, FALSE);
}

/* In a vista, a drag looks round and is no swipe. */
static void
on_drag_end (PpStage *self, double dx, double dy)
{
  gboolean has_stayed = hypot (dx, dy) < (self->tearing ? TAP_REACH : SWIPE_REACH);
  gboolean is_tap = has_stayed && self->since_press < HOLD_SECONDS && !self->is_press_spent;
  gboolean is_swipe = hypot (dx, dy) >= SWIPE_REACH && self->reveal.vista == 0;
  gboolean skips = self->tearing ? has_stayed || self->tear.amount >= TORN_ENOUGH
                                 : self->reveal.is_held && (is_tap || is_swipe);

  if (self->reveal.is_held && is_swipe)
    pp_reveal_take_pace (&self->reveal);
  end_press (self);
  if (skips)
    pp_stage_skip (self);
}

static gboolean
on_key (GtkWidget *widget, GVariant *unused, gpointer data)
{
  pp_stage_skip (PP_STAGE (widget));
  return GDK_EVENT_STOP;
}

/* Left and right pick a pack. Later, all four tilt the card or look round, and take the pace. */
static gboolean
on_arrow (GtkWidget *widget, GVariant *direction, gpointer data)
{
  PpStage *self = PP_STAGE (widget);
  PpShot shot = frame_shot (self, NULL);
  int across, down;

  g_variant_get (direction, "(ii)", &across, &down);
  if (self->reveal.step == PP_REVEAL_DONE || (self->reveal.step == PP_REVEAL_SEALED && across == 0))
    return GDK_EVENT_PROPAGATE;

  if (self->reveal.step == PP_REVEAL_SEALED)
    {
      int reach = pp_pack_fan_get_reach (&shot);
      g_autofree char *place = NULL;

      pp_pack_fan_pick (&self->fan, &shot, self->fan.pick + across);
      /* Translators: which one is picked from a fan of packs. */
      place = g_strdup_printf (_ ("Pack %d of %d"), self->fan.pick + reach + 1, 2 * reach + 1);
      pp_announce (self, place);
      pp_sound_play (PP_CUE_RUSTLE);
      return GDK_EVENT_STOP;
    }

  self->aim.x = (float) CLAMP (self->aim.x + across * PP_CARD_MAX_TILT / 2, -PP_CARD_MAX_TILT,
                               PP_CARD_MAX_TILT);
  self->aim.y = (float) CLAMP (self->aim.y + down * PP_CARD_MAX_TILT / 2, -PP_CARD_MAX_TILT,
                               PP_CARD_MAX_TILT);
  pp_reveal_take_pace (&self->reveal);

  return GDK_EVENT_STOP;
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
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_KP_Space, GDK_KEY_Return, GDK_KEY_KP_Enter,
                                GDK_KEY_ISO_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_stage_finalize;
  widget_class->snapshot = pp_stage_snapshot;

  stepped_signal = g_signal_new ("stepped", PP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  prompted_signal = g_signal_new ("prompted", PP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
  settled_signal = g_signal_new ("settled", PP_TYPE_STAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i], 0, on_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_arrow, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_arrow, "(ii)", 0, 1);

  gtk_widget_class_set_css_name (widget_class, "stage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
pp_stage_init (PpStage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->canvas = pp_canvas_new ();
  self->damage = pp_damage_new ();
  self->lights = pp_lights_new ();
  self->ticker = pp_ticker_new (widget, on_tick);
  pp_ticker_set_running (self->ticker, FALSE);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (end_press), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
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
      if (pp_reveal_tier (card->rarity)->has_vista)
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
