/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <graphene.h>

G_BEGIN_DECLS

#define PP_SCENE_SKY 0x070a1c
#define PP_SCENE_N_GLOWS 3
#define PP_SCENE_N_PROPS 24
#define PP_SCENE_N_STARS 260

/* Half sizes, before a prop is scaled. */
#define PP_SCENE_CARD_WIDTH 0.7F
#define PP_SCENE_CARD_HEIGHT 1.0F
#define PP_SCENE_CARD_DEPTH 0.07F
#define PP_SCENE_CARD_CORNER 0.12F
#define PP_SCENE_COIN_RADIUS 0.72F
#define PP_SCENE_COIN_TUBE 0.28F

typedef enum
{
  PP_PROP_CARD,
  PP_PROP_COIN,
} PpPropShape;

typedef struct
{
  PpPropShape shape;
  guint32 color;
  float haze; /* how far it has faded into the sky, from 0 to 1 */
  graphene_matrix_t to_eye;
} PpProp;

/* A cloud of light in the sky. The picture spans -1 to 1 both ways, with y up. */
typedef struct
{
  float x;
  float y;
  float radius;
  guint32 color;
} PpGlow;

typedef struct
{
  graphene_point3d_t position;
  float radius; /* in logical pixels */
} PpStar;

/**
 * PpScene:
 *
 * Where everything in the backdrop is at one moment. OpenGL and cairo both draw from this. The eye
 * is at the origin and looks down -z.
 */
typedef struct
{
  double width; /* in logical pixels */
  double height;
  double time;
  graphene_matrix_t projection;
  graphene_matrix_t stars_to_eye;
  graphene_matrix_t funnel_to_eye;
  PpGlow glows[PP_SCENE_N_GLOWS];
  PpProp props[PP_SCENE_N_PROPS]; /* farthest first */
} PpScene;

/* Spreads the scene over a picture of any shape, as it is @time seconds in. */
void pp_scene_compose (PpScene *self, double width, double height, double time);

/* Where a point lands in the picture, in logical pixels from the top left. */
graphene_point_t
pp_scene_project (const PpScene *self, const graphene_matrix_t *to_eye, graphene_point3d_t point);

PpStar pp_scene_get_star (guint index);

/* A point on the funnel: @out runs from 0 at the throat to 1 at the rim, and @turn once around. */
graphene_point3d_t pp_scene_get_funnel_point (float out, float turn);

G_END_DECLS
