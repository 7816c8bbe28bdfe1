/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/backdrop/pp-scene.h"

#include "core/pp-random.h"

#include <math.h>

#define FOCAL_LENGTH 2.6F
#define PIVOT_DISTANCE 12.0F
#define FUNNEL_DISTANCE 17.0F
#define STAR_DISTANCE 40.0F

enum
{
  BLUE = 0x3f7bff,
  PURPLE = 0x9b55ff,
  YELLOW = 0xffcf40,
  CYAN = 0x2fd8ee,
  PINK = 0xff5cb4,
  GOLD = 0xffb42e,
};

/* Places are in the picture, not the world, so that no shape of window crowds or loses them. The
 * nearest keep to the sides, clear of the header and of a page's column. */
static const struct
{
  PpPropShape shape;
  guint32 color;
  float x;
  float y;
  float distance;
} places[PP_SCENE_N_PROPS] = {
  { PP_PROP_CARD, PURPLE, 0.06F, 0.46F, 34 },   { PP_PROP_CARD, CYAN, -0.52F, -0.16F, 32 },
  { PP_PROP_COIN, GOLD, -0.22F, 0.58F, 30 },    { PP_PROP_CARD, BLUE, 0.52F, 0.62F, 29 },
  { PP_PROP_CARD, PINK, -0.48F, 0.56F, 28 },    { PP_PROP_COIN, GOLD, 0.16F, -0.22F, 26 },
  { PP_PROP_CARD, YELLOW, 0.56F, -0.2F, 25 },   { PP_PROP_COIN, GOLD, -0.95F, 0.2F, 22 },
  { PP_PROP_COIN, GOLD, 0.66F, 0.2F, 20 },      { PP_PROP_CARD, BLUE, -0.06F, -0.02F, 19 },
  { PP_PROP_COIN, GOLD, 0.96F, 0.68F, 18 },     { PP_PROP_CARD, PINK, 0.32F, 0.22F, 17 },
  { PP_PROP_CARD, YELLOW, -0.34F, 0.2F, 16 },   { PP_PROP_CARD, PURPLE, 0.94F, -0.04F, 15 },
  { PP_PROP_COIN, GOLD, -0.3F, -0.42F, 14.5F }, { PP_PROP_CARD, CYAN, -0.9F, -0.1F, 14 },
  { PP_PROP_COIN, GOLD, -0.68F, 0.04F, 12 },    { PP_PROP_COIN, GOLD, 0.42F, -0.56F, 11.5F },
  { PP_PROP_CARD, CYAN, 0.8F, 0.44F, 11 },      { PP_PROP_CARD, PURPLE, -0.8F, 0.46F, 10 },
  { PP_PROP_COIN, GOLD, -0.92F, -0.84F, 9.5F }, { PP_PROP_CARD, PINK, -0.74F, -0.52F, 9 },
  { PP_PROP_COIN, GOLD, 0.93F, -0.84F, 8.5F },  { PP_PROP_CARD, BLUE, 0.77F, -0.46F, 8 },
};

static const PpGlow glows[PP_SCENE_N_GLOWS] = {
  { -0.8F, 0.7F, 1.3F, 0x1b1046 },
  { 0.9F, 0.25F, 1.1F, 0x061c3c },
  { 0, -0.75F, 1.0F, 0x2c1462 },
};

static float
wave (double time, double period, double phase)
{
  return (float) sin (2 * G_PI * time / period + phase);
}

static float
spin (double time, double period, double start_degrees)
{
  return (float) fmod (start_degrees + 360 * time / period, 360);
}

/* Moves @matrix to where the resting camera sees (@x, @y), then into the eye's space. */
static void
place (const PpScene *self,
       const graphene_matrix_t *view,
       graphene_matrix_t *matrix,
       float x,
       float y,
       float distance)
{
  graphene_matrix_t to_world;

  graphene_matrix_translate (
      matrix, &GRAPHENE_POINT3D_INIT (
                  x * distance / graphene_matrix_get_x_scale (&self->projection),
                  y * distance / graphene_matrix_get_y_scale (&self->projection), -distance));
  to_world = *matrix;
  graphene_matrix_multiply (&to_world, view, matrix);
}

static void
compose_prop (PpScene *self, const graphene_matrix_t *view, guint index)
{
  PpProp *prop = &self->props[index];
  gboolean is_card = places[index].shape == PP_PROP_CARD;
  float size = is_card ? 0.5F : 0.24F;
  double phase = index * 2.4;
  double period = (index % 2 == 0 ? 1 : -1) * (34.0 + index * 7 % 19);
  float turn = spin (self->time, is_card ? period : period / 2, 42 * sin (phase * 1.7));

  /* Lingers face on, and passes quickly through edge on. */
  turn -= 17 * sinf (turn * (float) G_PI / 90);

  prop->shape = places[index].shape;
  prop->color = places[index].color;
  prop->haze = CLAMP ((places[index].distance - 7) / 34, 0, 1);

  graphene_matrix_init_scale (&prop->to_eye, size, size, size);
  graphene_matrix_rotate_y (&prop->to_eye, turn);
  graphene_matrix_rotate_x (&prop->to_eye, 24 * wave (self->time, 23, phase + 1));
  graphene_matrix_rotate_z (&prop->to_eye,
                            -18 * places[index].x + 14 * wave (self->time, 31, phase));
  place (self, view, &prop->to_eye, places[index].x + 0.015F * wave (self->time, 19, phase),
         places[index].y + 0.035F * wave (self->time, 13, phase * 3), places[index].distance);
}

void
pp_scene_compose (PpScene *self, double width, double height, double time)
{
  float aspect = (float) (width / height);
  float funnel_size = 5.9F * powf (aspect, 0.1F);
  graphene_matrix_t view;

  self->width = width;
  self->height = height;
  self->time = time;

  /* The lens keeps the area in view the same, so things are as large upright as sideways. */
  graphene_matrix_init_perspective (
      &self->projection, 2 * atanf (1 / (FOCAL_LENGTH * sqrtf (aspect))) * 180 / (float) G_PI,
      aspect, 1, 100);

  graphene_matrix_init_translate (&view, &GRAPHENE_POINT3D_INIT (0, 0, PIVOT_DISTANCE));
  graphene_matrix_rotate_y (&view, 2.2F * wave (time, 37, 0));
  graphene_matrix_rotate_x (&view, 1.1F * wave (time, 29, 0));
  graphene_matrix_translate (&view, &GRAPHENE_POINT3D_INIT (0, 0, -PIVOT_DISTANCE));

  graphene_matrix_init_scale (
      &self->stars_to_eye, STAR_DISTANCE / graphene_matrix_get_x_scale (&self->projection),
      STAR_DISTANCE / graphene_matrix_get_y_scale (&self->projection), STAR_DISTANCE);
  place (self, &view, &self->stars_to_eye, 0, 0, STAR_DISTANCE);

  graphene_matrix_init_scale (&self->funnel_to_eye, funnel_size, funnel_size, funnel_size);
  graphene_matrix_rotate_y (&self->funnel_to_eye, spin (time, 150, 0));
  graphene_matrix_rotate_x (&self->funnel_to_eye, 14);
  place (self, &view, &self->funnel_to_eye, 0, -0.5F + 0.03F * MIN (aspect, 2), FUNNEL_DISTANCE);

  for (guint i = 0; i < PP_SCENE_N_GLOWS; i++)
    self->glows[i] = glows[i];
  for (guint i = 0; i < PP_SCENE_N_PROPS; i++)
    compose_prop (self, &view, i);
}

graphene_point_t
pp_scene_project (const PpScene *self, const graphene_matrix_t *to_eye, graphene_point3d_t point)
{
  graphene_point3d_t eye;
  float x;
  float y;

  graphene_matrix_transform_point3d (to_eye, &point, &eye);
  x = eye.x * graphene_matrix_get_value (&self->projection, 0, 0) / -eye.z;
  y = eye.y * graphene_matrix_get_value (&self->projection, 1, 1) / -eye.z;

  return GRAPHENE_POINT_INIT ((1 + x) / 2 * (float) self->width,
                              (1 - y) / 2 * (float) self->height);
}

PpStar
pp_scene_get_star (guint index)
{
  PpRandom random = pp_random_from_seed (index);
  PpStar star;

  star.position.x = (float) (2.5 * pp_random_unit (&random) - 1.25);
  star.position.y = (float) (2.5 * pp_random_unit (&random) - 1.25);
  star.position.z = (float) (0.4 * pp_random_unit (&random) - 0.2);
  star.radius = (float) (0.6 + 1.1 * pow (pp_random_unit (&random), 5));

  return star;
}

graphene_point3d_t
pp_scene_get_funnel_point (float out, float turn)
{
  float radius = 0.07F + 0.93F * out * out;
  float angle = 2 * (float) G_PI * turn;

  return GRAPHENE_POINT3D_INIT (radius * cosf (angle), -0.5F * powf (1 - out, 2),
                                radius * sinf (angle));
}
