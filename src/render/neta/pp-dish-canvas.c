/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/neta/pp-dish-canvas.h"

#define FOOD (PP_MATERIAL_FLESH | PP_MATERIAL_RICE)
#define OPAQUE 0xff000000u
#define SHADOW 0x40142c
#define SHADOW_PERCENT 35
#define WET_FOIL 110

#define RIDGE_DEPTH 7     /* from the far edge to the middle of the upper face */
#define RIDGE_SMOOTHING 8 /* columns each way */
#define RIDGE_ROW 8       /* the row of a mark or a sauce that lies on the ridge */
#define FOOT_ROWS 6       /* of a garnish, which want food under them */
#define GARNISH_REACH 14  /* how far it may go from the middle */
#define GARNISH_DROP 5    /* and down from the ridge */
#define BOAT_RICE_ROWS 5

/* The line along the top of the topping, in the canvas's rows. */
typedef struct
{
  int middle;
  int y[PP_NETA_ART_MAX_WIDTH];
} Ridge;

static guint32
mix (guint32 from, guint32 to, guint percent)
{
  guint32 pixel = OPAQUE;

  for (guint shift = 0; shift < 24; shift += 8)
    pixel |= ((from >> shift & 0xff) * (100 - percent) + (to >> shift & 0xff) * percent) / 100
             << shift;

  return pixel;
}

static guint32
multiply (guint32 a, guint32 b)
{
  guint32 pixel = OPAQUE;

  for (guint shift = 0; shift < 24; shift += 8)
    pixel |= (a >> shift & 0xff) * (b >> shift & 0xff) / 0xff << shift;

  return pixel;
}

/* With @art standing on the bottom of the canvas. */
static gboolean
is_made_of (const PpPixelArt *art, int x, int y, guint materials)
{
  y -= PP_NETA_ART_MAX_HEIGHT - art->height;

  return x >= 0 && x < art->width && y >= 0 && y < art->height &&
         (art->notes[y * art->width + x].material & materials) != 0;
}

static int
count_in_column (const PpPixelArt *art, int x, guint materials)
{
  int count = 0;

  for (int y = 0; y < PP_NETA_ART_MAX_HEIGHT; y++)
    count += is_made_of (art, x, y, materials);

  return count;
}

static Ridge
find_ridge (const PpPixelArt *art, guint materials)
{
  int rows[PP_NETA_ART_MAX_WIDTH] = { 0 };
  int weights[PP_NETA_ART_MAX_WIDTH] = { 0 };
  int moment = 0;
  int area = 0;
  Ridge ridge = { 0 };

  for (int x = 0; x < art->width; x++)
    {
      int depth = MIN (RIDGE_DEPTH, count_in_column (art, x, materials) / 2);

      for (; depth > 0; rows[x]++)
        depth -= is_made_of (art, x, rows[x], materials);

      weights[x] = count_in_column (art, x, PP_MATERIAL_FLESH);
      moment += weights[x] * x;
      area += weights[x];
    }
  ridge.middle = (moment + area / 2) / MAX (area, 1);

  for (int x = 0; x < art->width; x++)
    {
      int sum = 0;
      int weight = 0;

      for (int i = MAX (x - RIDGE_SMOOTHING, 0); i <= x + RIDGE_SMOOTHING && i < art->width; i++)
        {
          sum += rows[i] * weights[i];
          weight += weights[i];
        }
      ridge.y[x] = sum / MAX (weight, 1);
    }

  return ridge;
}

static void
copy_bottom_rows (PpPixelArt *to, const PpPixelArt *from)
{
  int area = from->width * MIN (from->height, to->height);
  int source = from->width * from->height - area;
  int target = to->width * to->height - area;

  memcpy (to->pixels + target, from->pixels + source, area * sizeof *to->pixels);
  memcpy (to->foil + target, from->foil + source, area * sizeof *to->foil);
  memcpy (to->notes + target, from->notes + source, area * sizeof *to->notes);
  cairo_surface_mark_dirty (to->surface);
}

void
pp_dish_canvas_init (PpDishCanvas *self, const PpPixelArt *frame, const PpPixelArt *still)
{
  self->art = pp_pixel_art_new (frame->width, PP_NETA_ART_MAX_HEIGHT);
  self->still = still;
  self->top = PP_NETA_ART_MAX_HEIGHT - frame->height;
  copy_bottom_rows (self->art, frame);
}

PpPixelArt *
pp_dish_canvas_finish (PpDishCanvas *self)
{
  PpPixelArt *art = pp_pixel_art_new (self->art->width, PP_NETA_ART_MAX_HEIGHT - self->top);

  copy_bottom_rows (art, self->art);
  g_clear_pointer (&self->art, pp_pixel_art_free);
  return art;
}

/* A boat of nori hides its rice, so its wall is cut lower to show some. */
static void
bare_rice (PpPixelArt *art)
{
  static const char *const grains[BOAT_RICE_ROWS] = { "1221211", "4523442", "2234223", "3422542",
                                                      "2132212" };

  for (int x = 0; x < art->width; x++)
    {
      int rim = art->height - 1;

      while (rim > 0 && !is_made_of (art, x, rim - 1, PP_MATERIAL_FLESH))
        rim--;
      if (rim == 0)
        continue;

      for (int y = rim; y < rim + BOAT_RICE_ROWS; y++)
        if (is_made_of (art, x - 1, y, G_MAXUINT) && is_made_of (art, x + 1, y, G_MAXUINT) &&
            is_made_of (art, x, y + BOAT_RICE_ROWS, PP_MATERIAL_NORI))
          {
            const char *row = grains[y - rim];

            art->notes[y * art->width + x] =
                (PpPixelNote){ PP_MATERIAL_RICE, row[x % strlen (row)] - '0' };
            art->foil[y * art->width + x] = 0;
          }
    }
}

void
pp_dish_canvas_swap_rice (PpDishCanvas *self, const guint32 *ramp)
{
  PpPixelArt *art = self->art;

  if (count_in_column (art, art->width / 4, PP_MATERIAL_RICE) == 0)
    bare_rice (art);

  for (int i = 0; i < art->width * art->height; i++)
    if (art->notes[i].material == PP_MATERIAL_RICE)
      art->pixels[i] = OPAQUE | ramp[art->notes[i].tone];
}

void
pp_dish_canvas_fade (PpDishCanvas *self, const guint32 *ramp, guint percent)
{
  PpPixelArt *art = self->art;

  for (int i = 0; i < art->width * art->height; i++)
    if (art->notes[i].material == PP_MATERIAL_FLESH)
      art->pixels[i] = mix (art->pixels[i], ramp[art->notes[i].tone], percent);
}

void
pp_dish_canvas_steep (PpDishCanvas *self, const guint32 *ramp)
{
  PpPixelArt *art = self->art;

  for (int i = 0; i < art->width * art->height; i++)
    if (art->notes[i].material == PP_MATERIAL_FLESH)
      {
        art->pixels[i] = multiply (art->pixels[i], ramp[art->notes[i].tone]);
        if (art->notes[i].tone > 0)
          art->foil[i] = MAX (art->foil[i], WET_FOIL);
      }
}

/* Keeps off the outline, so that the dish holds its shape. */
static gboolean
takes_paint (const PpPixelArt *art, int x, int y, guint materials)
{
  return is_made_of (art, x, y, materials) && is_made_of (art, x - 1, y, G_MAXUINT) &&
         is_made_of (art, x + 1, y, G_MAXUINT) && is_made_of (art, x, y - 1, G_MAXUINT) &&
         is_made_of (art, x, y + 1, G_MAXUINT);
}

static void
lay (PpPixelArt *art, const PpPixelArt *layer, const Ridge *ridge, guint materials, guint percent)
{
  for (int i = 0; i < layer->width * layer->height; i++)
    {
      int x = ridge->middle - layer->width / 2 + i % layer->width;
      int y = ridge->y[CLAMP (x, 0, art->width - 1)] - RIDGE_ROW + i / layer->width;
      int at = y * art->width + x;

      if (layer->pixels[i] != 0 && takes_paint (art, x, y, materials))
        {
          art->pixels[at] = mix (art->pixels[at], layer->pixels[i], percent);
          art->foil[at] = layer->foil[i];
        }
    }
}

void
pp_dish_canvas_mark (PpDishCanvas *self, const PpPixelArt *mark, guint percent)
{
  Ridge ridge = find_ridge (self->still, PP_MATERIAL_FLESH);

  for (int x = 0; x < self->art->width; x++)
    ridge.y[x] = ridge.y[ridge.middle];

  lay (self->art, mark, &ridge, PP_MATERIAL_FLESH, percent);
}

void
pp_dish_canvas_pour (PpDishCanvas *self, const PpPixelArt *sauce, guint percent)
{
  Ridge ridge = find_ridge (self->still, FOOD);

  lay (self->art, sauce, &ridge, FOOD, percent);
}

static void
stamp (PpDishCanvas *self, const PpPixelArt *piece, int left, int top, gboolean behind)
{
  PpPixelArt *art = self->art;

  for (int i = 0; i < piece->width * piece->height; i++)
    {
      int x = left + i % piece->width;
      int y = top + i / piece->width;
      int at = y * art->width + x;

      if (piece->pixels[i] == 0 || x < 0 || x >= art->width || y < 0 || y >= art->height ||
          (behind && art->pixels[at] != 0))
        continue;

      art->pixels[at] = piece->pixels[i];
      art->foil[at] = piece->foil[i];
      art->notes[at].material = PP_MATERIAL_TRIM;
    }

  self->top = CLAMP (top, 0, self->top);
}

/* How many pixels of the foot of @piece would be over thin air, trim or nori. */
static int
count_unsupported (const PpPixelArt *art, const PpPixelArt *piece, int left, int top)
{
  int count = 0;

  for (int y = piece->height - FOOT_ROWS; y < piece->height; y++)
    for (int x = 0; x < piece->width; x++)
      count += !is_made_of (art, left + x, top + y, FOOD);

  return count;
}

void
pp_dish_canvas_garnish (PpDishCanvas *self, const PpPixelArt *piece)
{
  PpPixelArt *art = self->art;
  Ridge ridge = find_ridge (self->still, FOOD);
  int least = G_MAXINT;
  int left = 0;
  int top = 0;

  for (int aside = GARNISH_REACH; aside >= -GARNISH_REACH; aside--)
    for (int drop = 0; drop <= GARNISH_DROP; drop++)
      {
        int middle = CLAMP (ridge.middle + aside, 0, art->width - 1);
        int x = middle - piece->width / 2;
        int y = ridge.y[middle] + drop - piece->height;
        int cost = count_unsupported (self->still, piece, x, y) + ABS (aside) + 4 * drop;

        if (cost < least)
          {
            least = cost;
            left = x;
            top = y;
          }
      }

  for (int i = 0; i < piece->width * piece->height; i++)
    {
      int x = left + i % piece->width + 1;
      int y = top + i / piece->width + 1;
      int at = y * art->width + x;

      if (piece->pixels[i] != 0 && takes_paint (art, x, y, FOOD))
        art->pixels[at] = mix (art->pixels[at], SHADOW, SHADOW_PERCENT);
    }

  stamp (self, piece, left, top, FALSE);
}

void
pp_dish_canvas_steam (PpDishCanvas *self, const PpPixelArt *wisps)
{
  Ridge ridge = find_ridge (self->still, FOOD);

  stamp (self, wisps, ridge.middle - wisps->width / 2,
         ridge.y[ridge.middle] - RIDGE_DEPTH - wisps->height, TRUE);
}
