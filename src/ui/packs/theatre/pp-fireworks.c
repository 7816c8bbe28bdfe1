/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-fireworks.h"

#include "render/pp-paint.h"
#include "render/theatre/pp-theatre-art.h"
#include "ui/packs/theatre/pp-lights.h"

#define WHITE 0xffffff
#define NIGHT 0x010006
#define SUMMARY_SHADE 0.55 /* keeps its text clear of the lamps */
#define N_MOTES 14
#define DEGREES (180 / G_PI)

static const guint32 rainbow[] = { 0xffd45c, 0x5cffc8, 0x5cb8ff, 0xc77dff };

static void
shine_round (const PpShot *shot, PpLight light, guint32 color, double size, double alpha)
{
  pp_lights_shine (shot, light, color, (PpLightPose){ shot->x, shot->y, size, size, 0, alpha });
}

/* A finish has the same lights on any tier. */
static const PpRevealTier *
get_tier (const PpShot *shot)
{
  static const PpRevealTier finish = { .shake = 0.4, .rays = 10, .rings = 1, .sparks = 48 };

  return shot->reveal->step == PP_REVEAL_TRANSFORM
             ? &finish
             : pp_reveal_get_tier (shot->reveal, shot->reveal->card);
}

/* Seconds since the burst, which for a finish comes at the end of the sweep. */
static double
get_age (const PpShot *shot)
{
  return shot->reveal->step == PP_REVEAL_TRANSFORM ? pp_reveal_get_finish_age (shot->reveal)
                                                   : shot->reveal->elapsed;
}

/* The top tier's light splits into a rainbow. */
static guint32
pick_color (const PpShot *shot, guint nth)
{
  if (nth % 2 == 0)
    return shot->color;

  return shot->reveal->tiers[shot->reveal->card] == PP_RARITY_MYTHIC
             ? rainbow[nth / 2 % G_N_ELEMENTS (rainbow)]
             : pp_color_mix (shot->color, WHITE, 0.45);
}

/* Particles keep no state: each is a function of its own stream and the time. */
static PpRandom
get_stream (const PpShot *shot, guint nth)
{
  return pp_random_from_seed (shot->reveal->card * 1000 + nth);
}

static void
draw_motes (const PpShot *shot)
{
  PpRandom random = pp_random_from_seed (8);

  for (guint i = 0; i < N_MOTES; i++)
    {
      double nearness = pp_random_unit (&random);
      double across = pp_random_unit (&random) - 0.5;
      double risen = fmod (pp_random_unit (&random) + shot->time * (0.02 + 0.04 * nearness), 1);
      double size = 6 + 12 * nearness;

      pp_lights_shine (shot, PP_LIGHT_SPARK, 0xa79bff,
                       (PpLightPose){ shot->width / 2 + across * shot->card_width * 2.4 -
                                          shot->tilt_x * nearness * 2,
                                      shot->height * (0.85 - 0.75 * risen), size, size, 0,
                                      0.5 * pp_swell (risen) * (1 - shot->reveal->darkness) });
    }
}

static void
draw_hall (const PpShot *shot)
{
  double shade = shot->reveal->step == PP_REVEAL_DONE
                     ? SUMMARY_SHADE * pp_ease (shot->reveal->elapsed / 0.3)
                     : 0;

  pp_canvas_ground (shot->canvas, pp_theatre_draw_hall, 0);
  pp_lights_wash (shot, NIGHT, MAX (pp_ease (shot->reveal->darkness), shade));
}

static void
draw_halo (const PpShot *shot, double scale, double alpha)
{
  scale /= PP_HALO_CORE;
  pp_lights_shine (shot, PP_LIGHT_HALO, shot->color,
                   (PpLightPose){ shot->x, shot->y, shot->card_width * scale,
                                  shot->card_height * scale, 0, alpha });
}

static void
draw_rays (const PpShot *shot, double length, double alpha)
{
  guint n_rays = get_tier (shot)->rays;

  for (guint i = 0; i < n_rays; i++)
    {
      double reach =
          length * (i % 2 == 0 ? 1 : 0.78) * (1 + 0.08 * sin (shot->time * 1.7 + i * 2.4));

      pp_lights_shine (shot, PP_LIGHT_RAY, pick_color (shot, i),
                       (PpLightPose){ shot->x, shot->y, reach * (i % 2 == 0 ? 0.24 : 0.13), reach,
                                      360.0 * i / n_rays + shot->time * 11, alpha });
    }
}

/* Sparks spiral into the card, ever more of them. */
static void
draw_inrush (const PpShot *shot)
{
  guint count = get_tier (shot)->sparks / 2;

  for (guint i = 0; i < count; i++)
    {
      PpRandom random = get_stream (shot, i);
      double way =
          fmod (pp_random_unit (&random) + shot->reveal->elapsed * (0.6 + 0.6 * shot->progress), 1);
      double angle = 2 * G_PI * pp_random_unit (&random) + way * 0.6;
      double distance =
          shot->card_height * pp_mix (0.8 + 0.6 * pp_random_unit (&random), 0.3, pp_ease_in (way));
      double size = shot->card_width * (0.035 + 0.04 * pp_random_unit (&random));

      pp_lights_shine (
          shot, PP_LIGHT_SPARK, pick_color (shot, i),
          (PpLightPose){ shot->x + distance * cos (angle), shot->y + distance * sin (angle),
                         size * (1 + 3 * way * way), size, angle * DEGREES,
                         MIN (3 * way, 1) * pp_ease_out (4 * (shot->progress - 0.7 * i / count)) });
    }
}

static void
draw_charge (const PpShot *shot)
{
  const PpRevealTier *tier = get_tier (shot);

  shine_round (shot, PP_LIGHT_GLOW, shot->color, shot->card_height * (1.2 + 0.5 * shot->progress),
               0.7 * shot->progress);
  if (tier->darkens)
    draw_rays (shot, shot->card_height * (0.5 + 0.6 * pp_ease_in (shot->progress)),
               0.8 * pp_ease_in (shot->progress));
  draw_halo (shot, 0.92, pp_ease_out (shot->progress));
}

static void
draw_burst (const PpShot *shot)
{
  const PpRevealTier *tier = get_tier (shot);
  double age = get_age (shot);
  double opened = pp_ease_out (age / 0.3);
  double strength = age < 0 ? pp_ease_in (pp_reveal_get_sweep (shot->reveal))
                            : pp_ease_out ((1 - shot->progress) * 5);

  /* A card that the player keeps gets its light back. */
  strength =
      MAX (strength, 0.7 * pp_ease (shot->reveal->elapsed - pp_reveal_get_length (shot->reveal)));

  draw_halo (shot, 1, 0.8 * strength);

  shine_round (shot, PP_LIGHT_GLOW, shot->color, shot->card_height * (1.7 + 0.6 * tier->shake),
               0.55 * strength);
  draw_rays (shot,
             shot->card_height *
                 pp_mix (0.8, 1 + 0.75 * tier->shake, shot->reveal->reduced_motion ? 1 : opened),
             0.75 * strength);

  for (guint i = 0; i < tier->rings && !shot->reveal->reduced_motion; i++)
    {
      double way = (age - 0.12 * i) / 0.5;
      double size = shot->card_height * pp_mix (0.7, 1.6 + 0.5 * tier->shake, pp_ease_out (way));

      /* Only the first faces the viewer. The others lie aslant, like the rings of a planet. */
      if (way > 0)
        pp_lights_shine (shot, PP_LIGHT_RING, pick_color (shot, i),
                         (PpLightPose){ shot->x, shot->y, i == 0 ? size : size * 1.4,
                                        i == 0 ? size : size * 0.3,
                                        i == 0   ? 0
                                        : i == 1 ? -16
                                                 : 20,
                                        1 - way });
    }
}

/* The light draws breath before the burst. */
static void
draw_breath (const PpShot *shot)
{
  double left = 1 - pp_ease_out (shot->progress * 1.5);

  shine_round (shot, PP_LIGHT_GLOW, shot->color, shot->card_height * (1.7 - 0.6 * shot->progress),
               0.7);
  if (get_tier (shot)->darkens)
    draw_rays (shot, shot->card_height * (0.5 + 0.6 * left), 0.8 * left);
  draw_halo (shot, 0.92, left);
}

static void
draw_spectacle (const PpShot *shot)
{
  pp_lights_begin_haze (shot);
  pp_lights_wash (shot, NIGHT, pp_ease (shot->reveal->darkness));

  if (shot->reveal->step == PP_REVEAL_CHARGE)
    draw_charge (shot);
  else if (shot->reveal->step == PP_REVEAL_FLIP)
    draw_breath (shot);
  else
    draw_burst (shot);

  pp_lights_wash (shot, pp_color_mix (shot->color, WHITE, 0.4),
                  0.75 * pp_reveal_get_flash (shot->reveal));
  pp_lights_end_haze (shot);
}

void
pp_fireworks_draw_behind (const PpShot *shot)
{
  PpRevealStep step = shot->reveal->step;

  if (step >= PP_REVEAL_CHARGE && step < PP_REVEAL_DONE && get_tier (shot)->rays > 0)
    draw_spectacle (shot);
  else
    draw_hall (shot);

  if (step != PP_REVEAL_DONE)
    draw_motes (shot);
  if (step == PP_REVEAL_CHARGE && !shot->reveal->reduced_motion)
    draw_inrush (shot);
}

/* They fly from the card's edge, slow down, and sink twinkling. */
static void
draw_sparks (const PpShot *shot)
{
  const PpRevealTier *tier = get_tier (shot);
  double age = get_age (shot);

  for (guint i = 0; i < tier->sparks && age >= 0; i++)
    {
      PpRandom random = get_stream (shot, i);
      double angle = 2 * G_PI * pp_random_unit (&random);
      double speed = pp_random_unit (&random);
      double nearness = pp_ease_in (pp_random_unit (&random));
      double life = shot->progress / (0.5 + 0.5 * pp_random_unit (&random));
      double flown =
          shot->card_height * (0.12 + speed * (0.25 + 1.1 * tier->shake)) * (1 - exp (-5 * age));
      double size = shot->card_width * (0.04 + nearness * (0.06 + 0.08 * tier->shake)) *
                    (1 + 0.25 * sin (age * 9 + i));

      pp_lights_shine (shot, PP_LIGHT_SPARK, pick_color (shot, i),
                       (PpLightPose){ shot->x + (shot->card_width * 0.5 + flown) * cos (angle),
                                      shot->y +
                                          (shot->card_height * 0.5 + 0.6 * flown) * sin (angle) +
                                          age * age * (6 + 16 * nearness),
                                      size * (1 + 4 * speed * exp (-7 * age)), size,
                                      angle * DEGREES, 1 - pp_ease_in (life) });
    }
}

static void
draw_flash (const PpShot *shot, double flash)
{
  guint32 color = pp_color_mix (shot->color, WHITE, 0.75);

  if (flash < 0.02)
    return;

  pp_lights_shine (shot, PP_LIGHT_GLOW, color,
                   (PpLightPose){ shot->x, shot->y, shot->card_width * 1.5, shot->card_height * 1.3,
                                  0, 1.5 * flash });
  pp_lights_shine (shot, PP_LIGHT_GLOW, WHITE,
                   (PpLightPose){ shot->x, shot->y, shot->card_height * 3.4,
                                  shot->card_height * 0.16 * sqrt (flash), 0, 2 * flash });
}

void
pp_fireworks_draw_in_front (const PpShot *shot)
{
  gboolean is_face_up = pp_reveal_is_face_up (shot->reveal);

  if (is_face_up && !shot->reveal->reduced_motion && shot->reveal->vista < 0.3)
    draw_sparks (shot);

  /* A shadow for the caption to be read against. Over a vista it has its own ground. */
  if (is_face_up && get_tier (shot)->rays > 0 && !get_tier (shot)->has_vista)
    pp_lights_shine (shot, PP_LIGHT_GLOW, NIGHT,
                     (PpLightPose){ shot->width / 2, shot->caption_y, 440, 120, 0, 0.9 });

  draw_flash (shot, pp_reveal_get_flash (shot->reveal));
}
