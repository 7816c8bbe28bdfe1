/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island.h"
#include "core/pp-random.h"
#include "render/cards/pp-card-art.h"
#include "render/cards/pp-card-frame.h"
#include "render/islands/pp-island-iso.h"
#include "render/islands/pp-island-sky.h"
#include "render/pp-paint.h"

#define MIDDLE (PP_CARD_COLUMNS / 2.0)
#define GOLD 0xffd45c

/* The table on the reverse. */
#define TABLE_LEFT 7.0
#define TABLE_RIGHT (PP_CARD_COLUMNS - TABLE_LEFT)
#define TABLE_TOP 16.0
#define TABLE_HEIGHT 71.0
#define TALLEST_ROW 7.0
#define TEXT_ZOOM 8 /* Pango rounds line heights, so text is laid out larger than it is drawn */

/* The rarer the island, the later its hour. */
static const struct
{
  guint32 zenith;
  guint32 horizon;
} skies[PP_N_RARITIES] = {
  { 0x4a9fe8, 0xd2efff }, { 0x1fa9b8, 0xdcffe0 }, { 0x2450d0, 0x9fe0ff },
  { 0x4a1fa0, 0xff9fd0 }, { 0xe0582a, 0xffeb9a }, { 0x30106a, 0xff7ab8 },
};

static const guint32 swatches[PP_N_RESOURCES] = {
  [PP_RESOURCE_WHEAT] = 0xe8c468,     [PP_RESOURCE_CORN] = 0xffe14a,
  [PP_RESOURCE_CARROT] = 0xff8a3c,    [PP_RESOURCE_PUMPKIN] = 0xf06a1c,
  [PP_RESOURCE_SUNFLOWER] = 0xffc61a, [PP_RESOURCE_STONE] = 0x9a9fae,
  [PP_RESOURCE_COPPER] = 0xd07a48,    [PP_RESOURCE_IRON] = 0x7c8ca6,
  [PP_RESOURCE_SILVER] = 0xdfe6f2,    [PP_RESOURCE_GOLD] = GOLD,
  [PP_RESOURCE_SHEEP] = 0xfff6ea,     [PP_RESOURCE_COW] = 0xb08868,
  [PP_RESOURCE_WOOD] = 0x58b858,      [PP_RESOURCE_BERRIES] = 0xe8508c,
  [PP_RESOURCE_WATER] = 0x4aa8f0,     [PP_RESOURCE_FISH] = 0x6ae8e0,
};

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_seed (g_str_hash (stage->card->name));
  PpRarity tier = stage->card->rarity;

  pp_paint_set_gradient (cr, 0, 0, skies[tier].zenith, 0, stage->height, skies[tier].horizon);
  cairo_paint (cr);
  pp_paint_glow (cr, stage->width / 2, stage->height / 2, 36, 0xffffff, 0.4);

  for (int corner = 0; corner < 4; corner++)
    {
      double x = (corner % 2 == 0 ? 2 : stage->width - 16) + pp_random_below (&random, 14);
      double y = (corner < 2 ? 5 : stage->height - 13) + pp_random_below (&random, 8);

      pp_island_sky_draw_cloud (cr, x, y, corner < 2 ? 2.6 : 4, 0xffffff);
    }
}

static void
draw_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (PpWorld) world = pp_island_load_world (stage->card->island, NULL);
  g_autoptr (PpIslandMesh) mesh = world != NULL ? pp_island_mesh_new (world) : NULL;
  double overhang = stage->breaks_out ? 4 : -0.5;

  if (mesh == NULL)
    return;

  cairo_translate (cr, -overhang, -overhang - 1.5);
  pp_island_iso_draw (cr, mesh, NULL, stage->width + 2 * overhang, stage->height + overhang);
}

static char *
describe (const PpCard *card)
{
  return pp_yield_dup_label (&card->island->yield);
}

/* Draws a line that is centred on @y, and starts or ends at @x. */
static void
draw_text (cairo_t *cr, const char *text, double x, double y, double size, PangoAlignment side)
{
  g_autoptr (PangoLayout) layout = pp_paint_create_layout (cr, text, size * TEXT_ZOOM);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, 1.0 / TEXT_ZOOM, 1.0 / TEXT_ZOOM);
  cairo_move_to (cr, side == PANGO_ALIGN_RIGHT ? -width : 0, -height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
draw_row (cairo_t *cr, const char *label, PpYieldRow row, double y, double size)
{
  g_autofree char *count = g_strdup_printf ("×%u", row.count);
  g_autofree char *points = g_strdup_printf ("%u", row.points);

  pp_paint_set_color (cr, 0xffffff, 1);
  draw_text (cr, label, TABLE_LEFT + 6, y, size, PANGO_ALIGN_LEFT);
  draw_text (cr, points, TABLE_RIGHT - 1.5, y, size, PANGO_ALIGN_RIGHT);
  pp_paint_set_color (cr, 0xbcb9e6, 1);
  draw_text (cr, count, TABLE_RIGHT - 14, y, size, PANGO_ALIGN_RIGHT);
}

static void
draw_table (cairo_t *cr, const PpYield *yield)
{
  guint n_rows = 0;
  guint shown = 0;
  double step;

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    n_rows += yield->rows[resource].count > 0;
  step = MIN (TALLEST_ROW, TABLE_HEIGHT / MAX (n_rows, 1));

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    {
      double y = TABLE_TOP + (shown + 0.5) * step;

      if (yield->rows[resource].count == 0)
        continue;

      pp_paint_rounded_rect (cr, TABLE_LEFT, y - step / 2, TABLE_RIGHT - TABLE_LEFT, step, 1.2);
      pp_paint_set_color (cr, 0xffffff, shown++ % 2 == 0 ? 0.08 : 0);
      cairo_fill (cr);
      cairo_arc (cr, TABLE_LEFT + 3, y, 1.3, 0, 2 * G_PI);
      pp_paint_set_color (cr, swatches[resource], 1);
      cairo_fill (cr);
      draw_row (cr, pp_resource_get_label (resource), yield->rows[resource], y,
                MIN (4, step * 0.75));
    }
}

static void
draw_reverse (cairo_t *cr, const PpCard *card)
{
  const PpYield *yield = &card->island->yield;
  guint32 color = pp_rarity_get_color (card->rarity);
  g_autofree char *total = g_strdup_printf ("%u", yield->total);
  double foot = TABLE_TOP + TABLE_HEIGHT;

  pp_paint_rounded_rect (cr, 1, 1, PP_CARD_COLUMNS - 2, PP_CARD_ROWS - 2, 4.5);
  pp_paint_set_gradient (cr, 0, 0, pp_color_mix (0x0e0c2a, color, 0.25), 0, PP_CARD_ROWS, 0x0e0c2a);
  cairo_fill (cr);
  pp_paint_set_gradient (cr, 0, 0, pp_color_mix (color, 0xffffff, 0.5), PP_CARD_COLUMNS,
                         PP_CARD_ROWS, color);
  pp_card_frame_vector.fill_border (cr);
  pp_paint_set_color (cr, 0xffffff, 1);
  pp_paint_text (cr, card->name, MIDDLE, 9.5, 6, TABLE_RIGHT - TABLE_LEFT);

  draw_table (cr, yield);

  pp_paint_set_color (cr, GOLD, 1);
  cairo_rectangle (cr, TABLE_LEFT, foot + 0.8, TABLE_RIGHT - TABLE_LEFT, 0.3);
  cairo_fill (cr);
  draw_text (cr, _ ("Raw Yield"), TABLE_LEFT + 6, foot + 5.2, 5, PANGO_ALIGN_LEFT);
  draw_text (cr, total, TABLE_RIGHT - 1.5, foot + 5.2, 5, PANGO_ALIGN_RIGHT);
  if (yield->n_buildings > 0)
    /* Translators: houses and towers on an island. */
    draw_row (cr, _ ("Buildings"), (PpYieldRow){ yield->n_buildings, yield->buildings }, foot + 11,
              3.4);
}

const PpCardArt pp_card_art_island = {
  .draw_background = draw_background,
  .draw_subject = draw_subject,
  .describe = describe,
  .draw_reverse = draw_reverse,
};
