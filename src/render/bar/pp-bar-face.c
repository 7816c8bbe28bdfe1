/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-face.h"

#include "render/cards/pp-photo.h"
#include "render/cards/pp-portrait.h"
#include "render/pp-paint.h"

#define OUTLINE 0xff30142c
#define GLOVES 0xfaf6f2
#define WATER 0xa8dcf4

#define MIDDLE_X (PP_BAR_GUEST_WIDTH / 2.0)
#define CHIN_Y 43
#define PHOTO_RADIUS 18
#define BOWL_RADIUS 20

/* Where a portrait's square must be for its head to sit on a guest's shoulders. */
#define PORTRAIT_SIDE 56
#define PORTRAIT_TOP 2

/* Behind what is there already. */
static void
add_disc (cairo_t *cr, double radius, guint32 color)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  pp_paint_disc (cr, MIDDLE_X, CHIN_Y - radius, radius, color, 1);
  pp_paint_disc (cr, MIDDLE_X, CHIN_Y - radius, radius + 1, OUTLINE & 0xffffff, 1);
}

static void
draw_portrait (cairo_t *cr, const PpCard *card)
{
  PpSitter sitter = pp_sitter_of_card (card);

  cairo_save (cr);

  /* All above the jaw, with a pixel to spare for the outline. */
  pp_paint_rounded_rect (cr, 1, -PORTRAIT_SIDE, PP_BAR_GUEST_WIDTH - 2, PORTRAIT_SIDE + CHIN_Y, 17);
  cairo_clip (cr);
  cairo_translate (cr, MIDDLE_X - PORTRAIT_SIDE / 2.0, PORTRAIT_TOP);
  pp_portrait_draw_nameless (cr, PORTRAIT_SIDE, PORTRAIT_SIDE, &sitter);
  cairo_restore (cr);
}

/* Worn as a round mask. Faces are mostly in the upper middle of a picture. */
static void
draw_photo (cairo_t *cr, const PpCard *card, cairo_surface_t *photo)
{
  g_autoptr (cairo_surface_t) subject = pp_photo_cut_subject (photo, card);
  const double y = CHIN_Y - PHOTO_RADIUS - 1;
  const double side = 2.5 * PHOTO_RADIUS;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  pp_photo_set_source (cr, subject, MIDDLE_X - side / 2, y - PHOTO_RADIUS, side, side);
  cairo_arc (cr, MIDDLE_X, y, PHOTO_RADIUS, 0, 2 * G_PI);
  cairo_fill (cr);
  add_disc (cr, PHOTO_RADIUS + 1, GLOVES);
}

/* Returns: the colour that most pixels have, outlines and shirt aside, which are dark */
static guint32
find_coat (const guint32 *pixels)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  guint32 coat = GLOVES;
  guint most = 0;

  for (int i = 0; i < PP_BAR_GUEST_WIDTH * CHIN_Y; i++)
    {
      gpointer colour = GUINT_TO_POINTER (pixels[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, colour)) + 1;

      g_hash_table_insert (counts, colour, GUINT_TO_POINTER (count));
      if (count > most && (pixels[i] & 0x808080) != 0)
        {
          most = count;
          coat = pixels[i] & 0xffffff;
        }
    }

  return coat;
}

static gboolean
is_solid (const guint32 *pixels, int x, int y)
{
  return x >= 0 && x < PP_BAR_GUEST_WIDTH && y >= 0 && y < PP_BAR_GUEST_HEIGHT &&
         pixels[y * PP_BAR_GUEST_WIDTH + x] >> 24 >= 0xc0;
}

/* A pixel is there or not. Those that were partly there become outline if they touch the head. */
static void
harden (guint32 *pixels)
{
  guint32 soft[PP_BAR_GUEST_WIDTH * PP_BAR_GUEST_HEIGHT];

  memcpy (soft, pixels, sizeof soft);
  for (int y = 0; y < PP_BAR_GUEST_HEIGHT; y++)
    for (int x = 0; x < PP_BAR_GUEST_WIDTH; x++, pixels++)
      if (is_solid (soft, x, y))
        *pixels |= 0xff000000;
      else if (*pixels >> 24 >= 0x30 && (is_solid (soft, x - 1, y) || is_solid (soft, x + 1, y) ||
                                         is_solid (soft, x, y - 1) || is_solid (soft, x, y + 1)))
        *pixels = OUTLINE;
      else
        *pixels = 0;
}

static gboolean
has_neck (const guint32 *pixels)
{
  for (int y = CHIN_Y - 10; y < CHIN_Y; y++)
    if (!is_solid (pixels, PP_BAR_GUEST_WIDTH / 2 - 3, y) ||
        !is_solid (pixels, PP_BAR_GUEST_WIDTH / 2 + 3, y))
      return FALSE;

  return TRUE;
}

PpBarFace *
pp_bar_face_new (const PpCard *card, cairo_surface_t *photo)
{
  PpBarFace *self = g_new (PpBarFace, 1);
  g_autoptr (cairo_t) cr = NULL;
  guint32 *pixels;

  self->head =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PP_BAR_GUEST_WIDTH, PP_BAR_GUEST_HEIGHT);
  cr = cairo_create (self->head);
  if (photo != NULL)
    draw_photo (cr, card, photo);
  else
    draw_portrait (cr, card);

  cairo_surface_flush (self->head);
  pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (self->head);
  harden (pixels);
  cairo_surface_mark_dirty (self->head);
  self->paws = photo != NULL ? GLOVES : find_coat (pixels);

  /* A fish comes in its bowl. */
  if (!has_neck (pixels))
    add_disc (cr, BOWL_RADIUS, WATER);

  return self;
}

void
pp_bar_face_free (PpBarFace *self)
{
  cairo_surface_destroy (self->head);
  g_free (self);
}
