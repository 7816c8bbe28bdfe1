/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-effects.h"

#include "ui/common/motion/pp-motion.h"

#include <math.h>

#define GRAVITY 1.1
#define DRAG 2.6

typedef enum
{
  PARTICLE_SPARK,
  PARTICLE_RING,
  PARTICLE_NUMBER
} ParticleKind;

/* Lengths are in the unit of pp_round_measure(), and times in seconds. */
typedef struct
{
  ParticleKind kind;
  PpPoint origin;
  guint32 color;
  double size;
  double life;
  PpSpriteFunc sprite;
  PpPoint velocity;
  PpPoint offset;
  double spin;
  double age;
  int coins;
} Particle;

struct _PpEffects
{
  GArray *particles;
  PpRandom random;
  double shake;
  double time;
};

PpEffects *
pp_effects_new (void)
{
  PpEffects *self = g_new0 (PpEffects, 1);

  self->particles = g_array_new (FALSE, FALSE, sizeof (Particle));
  self->random = pp_random_from_text ("effects");

  return self;
}

void
pp_effects_free (PpEffects *self)
{
  g_array_unref (self->particles);
  g_free (self);
}

static void
throw_spark (PpEffects *self, Particle spark, double speed)
{
  double angle = pp_random_unit (&self->random) * 2 * G_PI;

  if (pp_motion_is_reduced ())
    return;

  speed *= 0.35 + pp_random_unit (&self->random);
  spark.velocity = (PpPoint){ cos (angle) * speed, sin (angle) * speed - 0.2 };
  spark.life *= 0.7 + 0.6 * pp_random_unit (&self->random);
  spark.spin = pp_random_between (&self->random, -400, 400);
  g_array_append_val (self->particles, spark);
}

void
pp_effects_burst (PpEffects *self, PpPoint at, PpSpriteFunc sprite, guint32 color, guint count)
{
  for (guint i = 0; i < count; i++)
    throw_spark (self, (Particle){ PARTICLE_SPARK, at, color, 0.045, 0.55, sprite },
                 0.45 + count * 0.015);
}

void
pp_effects_confetti (PpEffects *self)
{
  static const guint32 colors[] = { 0xffd45c, 0xff6fb5, 0x5eead4, 0xa678ff, 0x4ade80 };

  for (guint i = 0; i < 60; i++)
    throw_spark (self,
                 (Particle){ PARTICLE_SPARK,
                             { i % 2 ? 0.2 : 0.8, 0.3 },
                             colors[i % G_N_ELEMENTS (colors)],
                             0.04,
                             1.4,
                             pp_sprite_chip },
                 1);
}

void
pp_effects_ring (PpEffects *self, PpPoint at, PpSpriteFunc sprite, guint32 color, double size)
{
  Particle ring = { PARTICLE_RING, at, color, size, 0.35, sprite };

  g_array_append_val (self->particles, ring);
}

void
pp_effects_number (PpEffects *self, PpPoint at, int coins, guint32 color)
{
  Particle number = { PARTICLE_NUMBER,
                      { CLAMP (at.x, 0.12, 0.88), MAX (at.y, 0.18) },
                      color,
                      ABS (coins) >= 60 ? 0.08 : 0.06,
                      0.9,
                      .coins = coins };

  g_array_append_val (self->particles, number);
}

void
pp_effects_small_number (PpEffects *self, PpPoint at, int coins, guint32 color)
{
  PpPoint origin = { CLAMP (at.x, 0.05, 0.95), MAX (at.y, 0.28) };
  Particle number = { PARTICLE_NUMBER, origin, color, 0.04, 0.9, .coins = coins };

  g_array_append_val (self->particles, number);
}

void
pp_effects_shake (PpEffects *self, double strength)
{
  self->shake = pp_motion_is_reduced () ? 0 : strength;
}

double
pp_effects_get_shake (PpEffects *self)
{
  return round (self->shake * sin (self->time * 70));
}

void
pp_effects_advance (PpEffects *self, double elapsed)
{
  double drag = exp (-DRAG * elapsed);

  self->time += elapsed;
  self->shake *= exp (-10 * elapsed);
  for (guint i = self->particles->len; i-- > 0;)
    {
      Particle *particle = &g_array_index (self->particles, Particle, i);

      particle->age += elapsed;
      particle->velocity.x *= drag;
      particle->velocity.y = particle->velocity.y * drag + GRAVITY * elapsed;
      particle->offset.x += particle->velocity.x * elapsed;
      particle->offset.y += particle->velocity.y * elapsed;
      if (particle->age >= particle->life)
        g_array_remove_index (self->particles, i);
    }
}

static void
draw_particle (const Particle *particle, PpCanvas *canvas, double x, double y, double unit)
{
  double done = particle->age / particle->life;
  double to_go = pp_motion_is_reduced () ? 0 : pow (1 - done, 3);
  double size = particle->size * unit;
  char number[16];

  switch (particle->kind)
    {
    case PARTICLE_SPARK:
      pp_canvas_sprite (
          canvas, particle->sprite, particle->color, x + particle->offset.x * unit,
          y + particle->offset.y * unit, size,
          (PpPose){ .degrees = particle->spin * particle->age, .grow = -done * done });
      break;

    case PARTICLE_RING:
      pp_canvas_sprite (canvas, particle->sprite, particle->color, x, y, size,
                        (PpPose){ .grow = -0.7 * to_go, .fade = done });
      break;

    case PARTICLE_NUMBER:
      g_snprintf (number, sizeof number, "%s%d", particle->coins < 0 ? "−" : "+",
                  ABS (particle->coins));
      pp_canvas_text (canvas, number, particle->color, x, y - (1 - to_go) * unit * 0.11, size,
                      (PpPose){ .grow = 0.5 * pow (to_go, 4), .fade = pow (done, 5) });
      break;
    }
}

void
pp_effects_draw (PpEffects *self, PpCanvas *canvas, double width, double height)
{
  for (guint i = 0; i < self->particles->len; i++)
    {
      const Particle *particle = &g_array_index (self->particles, Particle, i);

      draw_particle (particle, canvas, particle->origin.x * width, particle->origin.y * height,
                     sqrt (width * height));
    }
}
