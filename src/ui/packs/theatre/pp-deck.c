/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-deck.h"

#include "ui/common/widgets/pp-card-actor.h"
#include "ui/packs/theatre/pp-lights.h"
#include "ui/packs/theatre/pp-sweep.h"

#define GATHER_SECONDS 0.32
#define ROW_CARD_WIDTH 42.0
#define ROW_PITCH 48.0
#define BUTTON_ROOM 200      /* on each side of a centred row */
#define ROW_CENTRED_FROM 560 /* in a narrower stage it keeps left, clear of the button */

struct _PpDeck
{
  PpCardActor *actors[PP_MAX_PULLS];
  PpCardActor *plain[PP_MAX_PULLS]; /* nullable: how one in a finish turns up */
  double gathered[PP_MAX_PULLS];    /* how far each is on its way to the row */
  guint n_cards;
};

PpDeck *
pp_deck_new (const PpHaul *haul)
{
  PpDeck *self = g_new0 (PpDeck, 1);

  self->n_cards = haul->n_revealed;
  for (guint i = 0; i < self->n_cards; i++)
    {
      const PpCard *card = pp_haul_get_revealed (haul, i)->card;

      self->actors[i] = pp_card_actor_new (card);
      if (card->finish != PP_FINISH_PLAIN)
        self->plain[i] = pp_card_actor_new (pp_card_in_finish (card, PP_FINISH_PLAIN));
    }

  return self;
}

void
pp_deck_free (PpDeck *self)
{
  for (guint i = 0; i < self->n_cards; i++)
    {
      pp_card_actor_free (self->actors[i]);
      g_clear_pointer (&self->plain[i], pp_card_actor_free);
    }
  g_free (self);
}

void
pp_deck_advance (PpDeck *self, const PpReveal *reveal, double seconds)
{
  for (guint i = 0; i < reveal->card; i++)
    self->gathered[i] =
        reveal->reduced_motion ? 1 : MIN (self->gathered[i] + seconds / GATHER_SECONDS, 1);
}

void
pp_deck_prepare (PpDeck *self, const PpShot *shot)
{
  for (guint i = 0; i < self->n_cards; i++)
    {
      if (self->plain[i] != NULL)
        pp_card_actor_prepare (self->plain[i], shot->widget, shot->card_width);
      pp_card_actor_prepare (self->actors[i], shot->widget, shot->card_width);
    }
}

/* A large pack's stack is no thicker than a small one's. */
static PpCardPose
pose_in_stack (const PpShot *shot, double n_on_top)
{
  double thickness = MIN (shot->reveal->n_cards, PP_FEW_CARDS) - 1;
  double depth = n_on_top * thickness / MAX (shot->reveal->n_cards - 1, 1);
  PpCardPose pose = { .x = shot->x + depth * shot->card_width * 0.016,
                      .y = shot->y + depth * shot->card_width * 0.012,
                      .width = shot->card_width,
                      .turn = 180,
                      .roll = depth * 1.3,
                      .scale = 0.92 };

  if (shot->reveal->step == PP_REVEAL_RISE)
    {
      double out = pp_ease (shot->progress * 2 - 1);

      pose.x = pp_mix (shot->x, pose.x, out);
      pose.y =
          pp_mix (shot->y + shot->pack_width * 0.34, pose.y, pp_ease_out (shot->progress * 1.4)) -
          shot->card_height * 0.13 * pp_swell (shot->progress);
      pose.roll = pose.roll * out + (depth - thickness / 2) * 6 * pp_swell (shot->progress * 2 - 1);
      pose.scale = pp_mix (0.8 * shot->pack_width / shot->card_width, pose.scale, out);
    }

  return pose;
}

/* It lies flat and still under the sweep, and then swells and rocks. */
static PpCardPose
pose_transformed (const PpShot *shot)
{
  PpCardPose pose = { .x = shot->x, .y = shot->y, .width = shot->card_width, .scale = 1 };
  double age = pp_reveal_get_finish_age (shot->reveal);
  double settled = pp_ease_out (age / 0.25);

  if (age < 0)
    return pose;

  pose.scale += shot->reveal->reduced_motion ? 0 : 0.07 * pp_swell (age / 0.3);
  pose.tilt_x = CLAMP (shot->tilt_x * settled - 8 * exp (-0.7 * age) * sin (age * 3),
                       -PP_CARD_MAX_TILT, PP_CARD_MAX_TILT);
  pose.tilt_y = shot->tilt_y * settled;
  pose.time = age;
  pose.lit = TRUE;

  return pose;
}

static PpCardPose
pose_current (const PpShot *shot)
{
  const PpReveal *reveal = shot->reveal;
  const PpRevealTier *tier = pp_reveal_get_tier (reveal, reveal->card);
  double tremble = pp_reveal_get_tremble (reveal);
  double lift = reveal->reduced_motion ? 0 : 0.08 + 0.16 * tier->shake;
  PpCardPose pose = pose_in_stack (shot, 0);

  if (reveal->step == PP_REVEAL_CHARGE)
    {
      pose.x += tremble * 6 * sin (reveal->elapsed * 71);
      pose.y += tremble * 4 * sin (reveal->elapsed * 53);
      pose.roll = tremble * 2.2 * sin (reveal->elapsed * 43);
    }
  else if (reveal->step == PP_REVEAL_FLIP)
    {
      /* A rare card shows its face only at the last moment. */
      pose.turn =
          180 * (1 - (tier->charge > 0 ? pow (shot->progress, 2.5) : pp_ease (shot->progress)));
      pose.scale = pp_mix (pose.scale, 1 + lift, pp_ease (shot->progress));
      pose.roll = -30 * lift * pp_swell (shot->progress);
    }
  else if (reveal->step == PP_REVEAL_SHOW)
    {
      /* It rocks by itself, so that foil catches the light. */
      double rock = 10 * sqrt (tier->shake) * exp (-0.5 * reveal->elapsed);
      double settled = pp_ease_out (reveal->elapsed / 0.25);

      pose.turn = 0;
      pose.scale = 1 + lift * (1 - settled);
      pose.tilt_x = CLAMP (shot->tilt_x * settled - rock * sin (reveal->elapsed * 3),
                           -PP_CARD_MAX_TILT, PP_CARD_MAX_TILT);
      pose.tilt_y = shot->tilt_y * settled;
      pose.time = reveal->elapsed;
      pose.lit = TRUE;
    }
  else if (reveal->step == PP_REVEAL_TRANSFORM)
    pose = pose_transformed (shot);

  pose.x += shot->swipe;
  pose.roll += shot->swipe / shot->card_width * 10;

  return pose;
}

static PpCardPose
pose_gathered (PpDeck *self, const PpShot *shot, guint card)
{
  double way = pp_ease_out (self->gathered[card]);
  /* Where the row has no more room, its cards overlap. */
  double room =
      MAX (shot->width - 2 * BUTTON_ROOM - ROW_CARD_WIDTH, ROW_PITCH * (PP_FEW_CARDS - 2));
  double pitch = MIN (ROW_PITCH, room / (MAX (self->n_cards, 3) - 2));
  double first = shot->width < ROW_CENTRED_FROM ? 12 + ROW_CARD_WIDTH / 2
                                                : (shot->width - pitch * (self->n_cards - 2)) / 2;

  return (PpCardPose){ .x = pp_mix (shot->x, first + pitch * card, way) -
                            MIN (shot->card_width, (shot->width - shot->card_width) / 2) *
                                pp_swell (way) * (1 - way),
                       .y = pp_mix (shot->y, shot->height - PP_DECK_ROW_HEIGHT / 2.0, way * way),
                       .width = shot->card_width,
                       .roll = way < 1 ? -18 * pp_swell (way) : 0,
                       .scale = pp_mix (1, ROW_CARD_WIDTH / shot->card_width, way) };
}

/* Light wells up through the back of a card that is about to burst. */
static void
draw_heart (const PpShot *shot, const PpCardPose *pose)
{
  double heat = pp_ease_in (shot->progress);
  double glint = pose->width * heat *
                 (0.4 + 0.6 * pp_reveal_get_tier (shot->reveal, shot->reveal->card)->shake);

  pp_lights_shine (
      shot, PP_LIGHT_GLOW, shot->color,
      (PpLightPose){ pose->x, pose->y, pose->width * 1.1, pose->width * 1.5, 0, 0.7 * heat });
  pp_lights_shine (shot, PP_LIGHT_GLOW, 0xffffff,
                   (PpLightPose){ pose->x, pose->y, glint * 0.7, glint * 0.7, 0, heat });
  pp_lights_shine (shot, PP_LIGHT_GLOW, 0xffffff,
                   (PpLightPose){ pose->x, pose->y, glint * 2.4, glint * 0.06, 0, heat });
  pp_lights_shine (shot, PP_LIGHT_GLOW, 0xffffff,
                   (PpLightPose){ pose->x, pose->y, glint * 0.06, glint * 2.4, 0, heat });
}

static void
draw_card (PpDeck *self, const PpShot *shot, guint card, PpCardPose pose)
{
  pp_card_actor_snapshot (self->actors[card], shot->widget, shot->snapshot, &pose);
}

static void
draw_current (PpDeck *self, const PpShot *shot, PpCardPose pose)
{
  guint card = shot->reveal->card;
  double sweep = pp_reveal_get_sweep (shot->reveal);
  graphene_rect_t swept = pp_sweep_get_area (shot);

  if (self->plain[card] == NULL || sweep >= 1)
    {
      draw_card (self, shot, card, pose);
      return;
    }

  pp_card_actor_snapshot (self->plain[card], shot->widget, shot->snapshot, &pose);
  if (sweep <= 0)
    return;

  if (shot->reveal->reduced_motion)
    gtk_snapshot_push_opacity (shot->snapshot, sweep);
  else
    gtk_snapshot_push_clip (shot->snapshot, &swept);
  draw_card (self, shot, card, pose);
  gtk_snapshot_pop (shot->snapshot);
  if (!shot->reveal->reduced_motion)
    pp_sweep_draw (shot);
}

void
pp_deck_draw (PpDeck *self, const PpShot *shot)
{
  guint current = shot->reveal->card;
  PpCardPose pose = pose_current (shot);
  double moved_up = current > 0 ? current - 1 + pp_ease (self->gathered[current - 1]) : 0;
  /* The backs of a thick stack lie too close to be told apart, so most are left out. */
  guint stride = (self->n_cards + PP_FEW_CARDS - 1) / PP_FEW_CARDS;

  for (guint i = self->n_cards - 1; i > current; i--)
    if ((self->n_cards - 1 - i) % stride == 0)
      draw_card (self, shot, i, pose_in_stack (shot, i - moved_up));

  draw_current (self, shot, pose);
  if (shot->reveal->step == PP_REVEAL_CHARGE)
    draw_heart (shot, &pose);

  for (guint i = 0; i < current; i++)
    if (self->gathered[i] < 1 || shot->reveal->darkness == 0)
      draw_card (self, shot, i, pose_gathered (self, shot, i));
    else if (shot->reveal->darkness < 1)
      {
        gtk_snapshot_push_opacity (shot->snapshot, 1 - shot->reveal->darkness);
        draw_card (self, shot, i, pose_gathered (self, shot, i));
        gtk_snapshot_pop (shot->snapshot);
      }
}
