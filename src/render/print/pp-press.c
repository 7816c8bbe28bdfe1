/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-press.h"

#include <math.h>

#include "core/print/pp-sheet-plan.h"
#include "render/cards/finishes/pp-stock.h"
#include "render/cards/pp-card-back.h"
#include "render/cards/pp-card-face.h"
#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-card-print.h"
#include "render/cards/pp-pattern.h"
#include "render/cards/pp-wrapper.h"
#include "render/pp-paint.h"
#include "render/print/pp-print-io.h"

/* Pixels to a unit, for a little over 300 dpi. */
#define PRINT_ZOOM 10

/* Cairo keeps 256ths of a plate's units, and a plate reaches this many card units past its card. */
#define PLATE_ZOOM 4
#define PLATE_MARGIN 5

/* Each may hold a photo. One that is dropped is drawn again, but still not written again. */
#define MAX_PLATES 32

#define WRAPPER_UNITS 100

struct _PpPress
{
  PpCardSet *set;
  GHashTable *plates; /* recordings of whole sides, by card; the back's is under %NULL */
  cairo_surface_t *covers[PP_N_COVERS]; /* nullable: their pictures */
  cairo_surface_t *wrapper;             /* nullable: its plate */
  guint32 wrapper_color;
};

PpPress *
pp_press_new (PpCardSet *set)
{
  PpPress *self = g_new0 (PpPress, 1);

  self->set = g_object_ref (set);
  self->plates = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);

  return self;
}

void
pp_press_free (PpPress *self)
{
  for (guint i = 0; i < PP_N_COVERS; i++)
    cairo_surface_destroy (self->covers[i]);
  cairo_surface_destroy (self->wrapper);
  g_hash_table_unref (self->plates);
  g_object_unref (self->set);
  g_free (self);
  pp_stock_trim ();
}

static gboolean
is_on_image (cairo_t *cr)
{
  return cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
}

static int
find_zoom (cairo_t *cr)
{
  double x = 1, y = 0;

  cairo_user_to_device_distance (cr, &x, &y);

  return is_on_image (cr) ? CLAMP ((int) ceil (hypot (x, y)), 2, PRINT_ZOOM) : PRINT_ZOOM;
}

static gboolean
draw_front (cairo_t *cr, const PpCard *card, double bleed, GError **error)
{
  g_autoptr (cairo_surface_t) photo = NULL;
  g_autoptr (cairo_surface_t) pixels = NULL;

  if (!pp_print_load_photo (card->picture, &photo, error))
    return FALSE;

  pixels = pp_card_print_make_pixels (card, photo, find_zoom (cr));
  if (pixels != NULL && !is_on_image (cr) && !pp_card_is_pixel_art (card))
    {
      g_autoptr (GBytes) jpeg = pp_print_encode_jpeg (pixels, error);

      if (jpeg == NULL)
        return FALSE;
      pp_print_attach_jpeg (pixels, jpeg);
    }
  pp_card_print_draw (cr, card, photo, pixels, bleed);

  return TRUE;
}

static gboolean
load_cover (PpPress *self, guint cover, PpPicture *picture, GError **error)
{
  return self->covers[cover] != NULL || pp_print_load_photo (picture, &self->covers[cover], error);
}

/* In card units. */
static gboolean
draw_side (PpPress *self, cairo_t *cr, const PpCard *card, double bleed, GError **error)
{
  if (card != NULL)
    return draw_front (cr, card, bleed, error);
  if (!load_cover (self, PP_COVER_BACK, pp_card_back_get_picture (self->set), error))
    return FALSE;

  pp_card_back_draw (cr, self->set, self->covers[PP_COVER_BACK], bleed);
  return TRUE;
}

/* Returns: (transfer full): a context on a recording of that many units */
static cairo_t *
begin_plate (cairo_t *cr, int width, int height)
{
  g_autoptr (cairo_surface_t) plate = cairo_surface_create_similar (
      cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA, width * PLATE_ZOOM, height * PLATE_ZOOM);
  cairo_t *engraver = cairo_create (plate);

  cairo_scale (engraver, PLATE_ZOOM, PLATE_ZOOM);

  return engraver;
}

static void
stamp (cairo_t *cr, cairo_surface_t *plate)
{
  cairo_scale (cr, 1.0 / PLATE_ZOOM, 1.0 / PLATE_ZOOM);
  cairo_set_source_surface (cr, plate, 0, 0);
  cairo_paint (cr);
}

/* Returns: (transfer none) (nullable) */
static cairo_surface_t *
find_plate (PpPress *self, cairo_t *cr, const PpCard *card, double bleed, GError **error)
{
  cairo_surface_t *plate = g_hash_table_lookup (self->plates, card);
  g_autoptr (cairo_t) engraver = NULL;
  g_autofree char *id = NULL;

  if (plate != NULL)
    return plate;

  engraver = begin_plate (cr, PP_CARD_COLUMNS + 2 * PLATE_MARGIN, PP_CARD_ROWS + 2 * PLATE_MARGIN);
  cairo_translate (engraver, PLATE_MARGIN, PLATE_MARGIN);
  if (!draw_side (self, engraver, card, bleed, error))
    return NULL;

  plate = cairo_surface_reference (cairo_get_target (engraver));
  id = g_strdup_printf ("side %p", (gconstpointer) card);
  pp_print_identify (plate, id);
  if (g_hash_table_size (self->plates) == MAX_PLATES)
    g_hash_table_remove_all (self->plates);
  g_hash_table_insert (self->plates, (gpointer) card, plate);

  return plate;
}

static gboolean
stamp_side (PpPress *self, cairo_t *cr, const PpCard *card, double bleed, GError **error)
{
  cairo_surface_t *plate = find_plate (self, cr, card, bleed, error);

  if (plate == NULL)
    return FALSE;

  cairo_translate (cr, -PLATE_MARGIN, -PLATE_MARGIN);
  stamp (cr, plate);
  return TRUE;
}

gboolean
pp_press_draw_card (PpPress *self, cairo_t *cr, const PpCard *card, double bleed, GError **error)
{
  double unit = PP_PRINTED_HEIGHT / PP_CARD_ROWS;
  gboolean drawn;

  cairo_save (cr);
  cairo_scale (cr, PP_PRINTED_WIDTH / PP_CARD_COLUMNS, unit);
  cairo_translate (cr, -PP_CARD_COLUMNS / 2.0, -PP_CARD_ROWS / 2.0);
  drawn = (is_on_image (cr) ? draw_side : stamp_side) (self, cr, card, bleed / unit, error);
  cairo_restore (cr);

  return drawn;
}

/* The mean of a small picture of it, which suits any wrapper. */
static guint32
find_wrapper_color (PpPress *self)
{
  const int width = 10, height = (int) (width * PP_WRAPPER_ASPECT);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  guint32 mean = 0;

  pp_wrapper_draw (cr, pp_pack_booster (), self->set, self->covers[PP_COVER_WRAPPER], width);
  cairo_surface_flush (image);
  for (int i = 0; i < width * height; i++)
    mean = pp_color_mix (mean, ((const guint32 *) cairo_image_surface_get_data (image))[i],
                         1.0 / (i + 1));

  return mean;
}

static gboolean
make_wrapper (PpPress *self, cairo_t *cr, GError **error)
{
  g_autoptr (cairo_t) engraver = NULL;

  if (!load_cover (self, PP_COVER_WRAPPER, pp_wrapper_get_picture (pp_pack_booster (), self->set),
                   error))
    return FALSE;

  engraver = begin_plate (cr, WRAPPER_UNITS, (int) ceil (WRAPPER_UNITS * PP_WRAPPER_ASPECT));
  pp_wrapper_draw (engraver, pp_pack_booster (), self->set, self->covers[PP_COVER_WRAPPER],
                   WRAPPER_UNITS);
  self->wrapper = cairo_surface_reference (cairo_get_target (engraver));
  self->wrapper_color = find_wrapper_color (self);

  return TRUE;
}

gboolean
pp_press_draw_wrapper (PpPress *self, cairo_t *cr, double width, GError **error)
{
  const PpCover *cover = &pp_card_set_get_design (self->set)->covers[PP_COVER_WRAPPER];
  gboolean has_pattern = cover->picture == NULL && cover->pattern != PP_PATTERN_OURS;

  if (self->wrapper == NULL && !make_wrapper (self, cr, error))
    return FALSE;

  cairo_save (cr);
  pp_pattern_paint (cr, has_pattern ? cover->pattern : PP_PATTERN_STARS,
                    has_pattern ? pp_pattern_get_color (cover) : self->wrapper_color);
  cairo_translate (cr, -width / 2, -width * PP_WRAPPER_ASPECT / 2);
  cairo_scale (cr, width / WRAPPER_UNITS, width / WRAPPER_UNITS);
  stamp (cr, self->wrapper);
  cairo_restore (cr);

  return TRUE;
}
