/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/backdrop/pp-scene-gl.h"

#include "render/gl/pp-gl.h"

#include <math.h>

typedef enum
{
  PART_SKY,
  PART_STARS,
  PART_FUNNEL,
  PART_CARD,
  PART_COIN,
  N_PARTS,
} Part;

typedef enum
{
  PROGRAM_SKY,
  PROGRAM_STARS,
  PROGRAM_FUNNEL,
  PROGRAM_PROP,
  N_PROGRAMS,
} Program;

typedef struct
{
  graphene_point3d_t position;
  graphene_point3d_t detail; /* a prop's normal; for other parts, see their shaders */
} Vertex;

/* Gives the vertex at a crossing of a grid that is bent into a shape. */
typedef Vertex (*SurfaceFunc) (guint column, guint row);

struct _PpSceneGl
{
  GLuint programs[N_PROGRAMS];
  GLuint vertex_array;
  GLuint buffers[2];         /* vertices and corners */
  GLint starts[N_PARTS + 1]; /* among the corners */
};

typedef struct
{
  GArray *vertices;
  GArray *corners; /* of guint16: three vertices for each triangle */
} Mesh;

/* What is being drawn, and where. */
typedef struct
{
  const PpScene *scene;
  const cairo_region_t *region; /* nullable */
  cairo_rectangle_int_t viewport;
} Pass;

enum
{
  SKY_CELLS = 20,
  FUNNEL_COLUMNS = 64,
  FUNNEL_ROWS = 14,
  CORNER_COLUMNS = 5,
  CARD_COLUMNS = 4 * CORNER_COLUMNS,
  CARD_ROWS = 10,
  COIN_COLUMNS = 28,
  COIN_ROWS = 16,
};

static const struct
{
  guint column;
  guint row;
} cell_corners[] = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 0 }, { 1, 1 }, { 0, 1 } };

static Vertex
sky_vertex (guint column, guint row)
{
  return (Vertex){ .position = { 2 * (float) column / SKY_CELLS - 1,
                                 2 * (float) row / SKY_CELLS - 1, 0 } };
}

static Vertex
funnel_vertex (guint column, guint row)
{
  float out = (float) row / FUNNEL_ROWS;
  float turn = (float) column / FUNNEL_COLUMNS;

  return (Vertex){ pp_scene_get_funnel_point (out, turn), { out, turn, 0 } };
}

/* A point on a tube of @radius whose middle passes through (@x, @y), facing the way of @heading. */
static Vertex
tube_vertex (float x, float y, float heading, float radius, float around)
{
  graphene_point3d_t normal = { cosf (heading) * cosf (around), sinf (heading) * cosf (around),
                                sinf (around) };

  return (Vertex){ { x + radius * normal.x, y + radius * normal.y, radius * normal.z }, normal };
}

/* Half a tube around a rounded rectangle. The first and last rows close the two faces. */
static Vertex
card_vertex (guint column, guint row)
{
  guint corner = column / CORNER_COLUMNS % 4;
  float heading =
      (float) G_PI_2 * ((float) corner + (float) (column % CORNER_COLUMNS) / (CORNER_COLUMNS - 1));
  float around =
      (float) G_PI * ((float) (CLAMP (row, 1, CARD_ROWS - 1) - 1) / (CARD_ROWS - 2) - 0.5F);
  float bend = PP_SCENE_CARD_CORNER - PP_SCENE_CARD_DEPTH;
  float x =
      (PP_SCENE_CARD_WIDTH - PP_SCENE_CARD_CORNER) * (corner == 0 || corner == 3 ? 1.0F : -1.0F);
  float y = (PP_SCENE_CARD_HEIGHT - PP_SCENE_CARD_CORNER) * (corner < 2 ? 1.0F : -1.0F);

  if (row == 0 || row == CARD_ROWS)
    return tube_vertex (0, 0, heading, PP_SCENE_CARD_DEPTH, around);

  return tube_vertex (x + bend * cosf (heading), y + bend * sinf (heading), heading,
                      PP_SCENE_CARD_DEPTH, around);
}

static Vertex
coin_vertex (guint column, guint row)
{
  float heading = 2 * (float) G_PI * (float) column / COIN_COLUMNS;

  return tube_vertex (PP_SCENE_COIN_RADIUS * cosf (heading), PP_SCENE_COIN_RADIUS * sinf (heading),
                      heading, PP_SCENE_COIN_TUBE, 2 * (float) G_PI * (float) row / COIN_ROWS);
}

/* Makes triangles of the latest vertices, which are the crossings of a grid, row by row. */
static void
join_grid (Mesh *mesh, guint columns, guint rows)
{
  guint first = mesh->vertices->len - (columns + 1) * (rows + 1);

  for (guint cell = 0; cell < columns * rows; cell++)
    for (guint i = 0; i < G_N_ELEMENTS (cell_corners); i++)
      {
        guint16 corner = first + (cell / columns + cell_corners[i].row) * (columns + 1) +
                         cell % columns + cell_corners[i].column;

        g_array_append_val (mesh->corners, corner);
      }
}

/* Both return where the next part starts. */
static GLint
add_surface (Mesh *mesh, SurfaceFunc surface, guint columns, guint rows)
{
  for (guint row = 0; row <= rows; row++)
    for (guint column = 0; column <= columns; column++)
      {
        Vertex vertex = surface (column, row);

        g_array_append_val (mesh->vertices, vertex);
      }
  join_grid (mesh, columns, rows);

  return (GLint) mesh->corners->len;
}

static GLint
add_stars (Mesh *mesh)
{
  for (guint index = 0; index < PP_SCENE_N_STARS; index++)
    {
      PpStar star = pp_scene_get_star (index);

      for (guint i = 0; i < 4; i++)
        {
          Vertex vertex = { star.position, { i % 2 == 0 ? -1 : 1, i < 2 ? -1 : 1, star.radius } };

          g_array_append_val (mesh->vertices, vertex);
        }
      join_grid (mesh, 1, 1);
    }

  return (GLint) mesh->corners->len;
}

static void
upload (GLenum kind, GLuint buffer, GArray *array)
{
  glBindBuffer (kind, buffer);
  glBufferData (kind, (GLsizeiptr) array->len * g_array_get_element_size (array), array->data,
                GL_STATIC_DRAW);
}

static void
upload_parts (PpSceneGl *self)
{
  g_autoptr (GArray) vertices = g_array_new (FALSE, FALSE, sizeof (Vertex));
  g_autoptr (GArray) corners = g_array_new (FALSE, FALSE, sizeof (guint16));
  Mesh mesh = { vertices, corners };

  self->starts[PART_SKY + 1] = add_surface (&mesh, sky_vertex, SKY_CELLS, SKY_CELLS);
  self->starts[PART_STARS + 1] = add_stars (&mesh);
  self->starts[PART_FUNNEL + 1] = add_surface (&mesh, funnel_vertex, FUNNEL_COLUMNS, FUNNEL_ROWS);
  self->starts[PART_CARD + 1] = add_surface (&mesh, card_vertex, CARD_COLUMNS, CARD_ROWS);
  self->starts[PART_COIN + 1] = add_surface (&mesh, coin_vertex, COIN_COLUMNS, COIN_ROWS);

  glGenVertexArrays (1, &self->vertex_array);
  glBindVertexArray (self->vertex_array);
  glGenBuffers (G_N_ELEMENTS (self->buffers), self->buffers);
  upload (GL_ARRAY_BUFFER, self->buffers[0], vertices);
  upload (GL_ELEMENT_ARRAY_BUFFER, self->buffers[1], corners);
  glEnableVertexAttribArray (0);
  glVertexAttribPointer (0, 3, GL_FLOAT, GL_FALSE, sizeof (Vertex), NULL);
  glEnableVertexAttribArray (1);
  glVertexAttribPointer (1, 3, GL_FLOAT, GL_FALSE, sizeof (Vertex),
                         GSIZE_TO_POINTER (offsetof (Vertex, detail)));
}

PpSceneGl *
pp_scene_gl_new (GError **error)
{
  static const char *const shaders[N_PROGRAMS][2] = {
    [PROGRAM_SKY] = { "backdrop-sky.vert", "backdrop-sky.frag" },
    [PROGRAM_STARS] = { "backdrop-star.vert", "backdrop-star.frag" },
    [PROGRAM_FUNNEL] = { "backdrop-solid.vert", "backdrop-funnel.frag" },
    [PROGRAM_PROP] = { "backdrop-solid.vert", "backdrop-prop.frag" },
  };
  PpSceneGl *self = g_new0 (PpSceneGl, 1);

  for (Program i = 0; i < N_PROGRAMS; i++)
    {
      self->programs[i] = pp_gl_program_new (shaders[i][0], shaders[i][1], error);
      if (self->programs[i] == 0)
        {
          pp_scene_gl_free (self);
          return NULL;
        }
    }
  upload_parts (self);

  return self;
}

void
pp_scene_gl_free (PpSceneGl *self)
{
  for (Program i = 0; i < N_PROGRAMS; i++)
    glDeleteProgram (self->programs[i]);
  glDeleteBuffers (G_N_ELEMENTS (self->buffers), self->buffers);
  glDeleteVertexArrays (1, &self->vertex_array);
  g_free (self);
}

static GLuint
use_program (PpSceneGl *self, Program which, const PpScene *scene)
{
  GLuint program = self->programs[which];

  glUseProgram (program);
  pp_gl_set_matrix (program, "projection", &scene->projection);
  pp_gl_set_color (program, "sky", PP_SCENE_SKY);

  /* The shaders' cycles all divide an hour, and a float would grow too coarse in a long day. */
  pp_gl_set_float (program, "time", fmod (scene->time, 3600));

  return program;
}

/* The pixels that a box about the origin can reach, given its half sizes. */
static cairo_rectangle_int_t
locate_box (const Pass *pass, const graphene_matrix_t *to_eye, graphene_point3d_t half)
{
  graphene_rect_t bounds;

  for (guint i = 0; i < 8; i++)
    {
      graphene_point_t at = pp_scene_project (pass->scene, to_eye,
                                              GRAPHENE_POINT3D_INIT (i & 1 ? half.x : -half.x,
                                                                     i & 2 ? half.y : -half.y,
                                                                     i & 4 ? half.z : -half.z));

      if (i == 0)
        bounds = (graphene_rect_t){ at };
      graphene_rect_expand (&bounds, &at, &bounds);
    }
  graphene_rect_scale (&bounds, (float) (pass->viewport.width / pass->scene->width),
                       (float) (pass->viewport.height / pass->scene->height), &bounds);
  graphene_rect_round_extents (&bounds, &bounds);

  return (cairo_rectangle_int_t){ (int) bounds.origin.x, (int) bounds.origin.y,
                                  (int) bounds.size.width, (int) bounds.size.height };
}

/* Draws @part in each rectangle of the region that its @bounds reach. */
static void
draw_part (PpSceneGl *self, const Pass *pass, Part part, cairo_rectangle_int_t bounds)
{
  cairo_region_t *reached = cairo_region_create_rectangle (&bounds);

  cairo_region_intersect_rectangle (reached, &pass->viewport);
  if (pass->region != NULL)
    cairo_region_intersect (reached, pass->region);
  for (int i = 0; i < cairo_region_num_rectangles (reached); i++)
    {
      cairo_rectangle_int_t area;

      cairo_region_get_rectangle (reached, i, &area);
      glScissor (area.x, area.y, area.width, area.height);
      glDrawElements (GL_TRIANGLES, self->starts[part + 1] - self->starts[part], GL_UNSIGNED_SHORT,
                      GSIZE_TO_POINTER (self->starts[part] * sizeof (guint16)));
    }
  cairo_region_destroy (reached);
}

static void
draw_sky (PpSceneGl *self, const Pass *pass)
{
  const PpScene *scene = pass->scene;
  GLuint program = use_program (self, PROGRAM_SKY, scene);

  for (guint i = 0; i < PP_SCENE_N_GLOWS; i++)
    {
      const PpGlow *glow = &scene->glows[i];
      g_autofree char *place = g_strdup_printf ("glow_places[%u]", i);
      g_autofree char *color = g_strdup_printf ("glow_colors[%u]", i);

      glUniform3f (glGetUniformLocation (program, place), glow->x, glow->y, 1 / glow->radius);
      pp_gl_set_color (program, color, glow->color);
    }
  draw_part (self, pass, PART_SKY, pass->viewport);
}

static void
draw_stars (PpSceneGl *self, const Pass *pass)
{
  const PpScene *scene = pass->scene;
  GLuint program = use_program (self, PROGRAM_STARS, scene);

  pp_gl_set_matrix (program, "to_eye", &scene->stars_to_eye);
  glUniform2f (glGetUniformLocation (program, "pixel"), (float) (2 / scene->width),
               (float) (2 / scene->height));
  draw_part (self, pass, PART_STARS, pass->viewport);
}

static void
draw_funnel (PpSceneGl *self, const Pass *pass)
{
  const PpScene *scene = pass->scene;

  pp_gl_set_matrix (use_program (self, PROGRAM_FUNNEL, scene), "to_eye", &scene->funnel_to_eye);
  draw_part (self, pass, PART_FUNNEL,
             locate_box (pass, &scene->funnel_to_eye, GRAPHENE_POINT3D_INIT (1, 0.5F, 1)));
}

static void
draw_props (PpSceneGl *self, const Pass *pass)
{
  const PpScene *scene = pass->scene;
  GLuint program = use_program (self, PROGRAM_PROP, scene);

  for (guint i = 0; i < PP_SCENE_N_PROPS; i++)
    {
      const PpProp *prop = &scene->props[i];
      cairo_rectangle_int_t bounds =
          locate_box (pass, &prop->to_eye, GRAPHENE_POINT3D_INIT (1, 1, PP_SCENE_COIN_TUBE));

      pp_gl_set_matrix (program, "to_eye", &prop->to_eye);
      pp_gl_set_color (program, "color", prop->color);
      pp_gl_set_float (program, "haze", prop->haze);
      pp_gl_set_float (program, "printed", prop->shape == PP_PROP_CARD);

      /* A coin can hide part of itself, so its solid pixels go first and its soft edges after. */
      if (prop->shape == PP_PROP_COIN)
        {
          pp_gl_set_float (program, "least_cover", 1);
          draw_part (self, pass, PART_COIN, bounds);
        }
      pp_gl_set_float (program, "least_cover", 0);
      draw_part (self, pass, prop->shape == PP_PROP_CARD ? PART_CARD : PART_COIN, bounds);
    }
}

void
pp_scene_gl_draw (PpSceneGl *self, const PpScene *scene, const cairo_region_t *region)
{
  Pass pass = { scene, region };
  GLint viewport[4];

  glGetIntegerv (GL_VIEWPORT, viewport);
  pass.viewport = (cairo_rectangle_int_t){ 0, 0, viewport[2], viewport[3] };

  glBindVertexArray (self->vertex_array);
  glClear (GL_DEPTH_BUFFER_BIT);
  glEnable (GL_SCISSOR_TEST);
  glDisable (GL_DEPTH_TEST);
  glDisable (GL_CULL_FACE);
  glDisable (GL_BLEND);
  draw_sky (self, &pass);

  glEnable (GL_BLEND);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_stars (self, &pass);
  draw_funnel (self, &pass);

  glEnable (GL_DEPTH_TEST);
  pp_gl_cull_back_faces ();
  draw_props (self, &pass);
  glDisable (GL_SCISSOR_TEST);
}
