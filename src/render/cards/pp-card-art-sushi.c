/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-abilities.h"
#include "render/cards/pp-card-art.h"
#include "render/cards/pp-sushi-scene.h"
#include "render/neta/pp-neta-art.h"
#include "render/pp-paint.h"

#define BOARD_WIDTH 53
#define FULL_HEADROOM 16

typedef struct
{
  guint32 top;
  guint32 trim;
  guint32 side;
  guint32 outline;
} Board;

/* Plain wood, then glazed, then lacquered. */
static const Board boards[PP_N_RARITIES] = {
  { 0xe2b074, 0xf6d49c, 0xb87c48, 0x6e4428 }, { 0xd89c5c, 0xf2c888, 0xa86838, 0x5a3420 },
  { 0xd4e6f8, 0xffffff, 0x3c70c4, 0x14285c }, { 0x3c2c6c, 0xd0b4ff, 0x281c50, 0x0e0a26 },
  { 0xc42c30, 0xffe070, 0x861828, 0x3c0c1c }, { 0x30202c, 0xffd23f, 0x1c121c, 0x0a050c },
};

static void
fill (cairo_t *cr, guint32 color, int x, int y, int width, int height)
{
  pp_paint_set_color (cr, color, 1);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

/* The row under the rice. */
static int
find_floor (const PpCardStage *stage)
{
  if (stage->style->fills_card)
    return (int) stage->height - 40;

  return (int) stage->height - (stage->breaks_out ? 12 : 8);
}

static void
draw_board (cairo_t *cr, const Board *board, int x, int y)
{
  for (int foot = x + 7; foot < x + BOARD_WIDTH; foot += BOARD_WIDTH - 21)
    {
      fill (cr, board->outline, foot, y + 4, 7, 3);
      fill (cr, board->side, foot + 1, y + 5, 5, 1);
    }

  for (int row = 0; row < 4; row++)
    {
      int inset = 3 - row;

      fill (cr, board->outline, x + inset, y - 8 + 2 * row, BOARD_WIDTH - 2 * inset, 13 - 2 * row);
    }
  for (int row = 0; row < 4; row++)
    fill (cr, board->top, x + 4 - row, y - 7 + 2 * row, BOARD_WIDTH - 8 + 2 * row, 2);
  fill (cr, board->trim, x + 1, y + 1, BOARD_WIDTH - 2, 1);
  fill (cr, board->side, x + 1, y + 2, BOARD_WIDTH - 2, 2);
}

/* Moves the origin to the dish's top left corner. */
static const PpPixelArt *
place_dish (cairo_t *cr, const PpCardStage *stage)
{
  const PpPixelArt *dish = pp_neta_art_get (stage->card->id, stage->frame);

  cairo_translate (cr, ((int) stage->width - dish->width) >> 1, find_floor (stage) - dish->height);

  return dish;
}

/* Whether the dish leaves more sky in sight at its upper left than at its upper right. */
static gboolean
is_open_on_left (const PpCardStage *stage)
{
  const PpPixelArt *dish = pp_neta_art_get (stage->card->id, 0);
  int balance = 0;

  for (int y = 0; y < dish->height / 2; y++)
    for (int x = 0; x < dish->width / 5; x++)
      balance += (dish->pixels[(y + 1) * dish->width - 1 - x] != 0) -
                 (dish->pixels[y * dish->width + x] != 0);

  return balance >= 0;
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  /* The sun rises on the right, unless the dish would hide it there. */
  if (stage->card->rarity == PP_RARITY_MYTHIC && is_open_on_left (stage))
    {
      cairo_translate (cr, stage->width, 0);
      cairo_scale (cr, -1, 1);
    }

  cairo_translate (cr, -PP_CARD_BLEED, -PP_CARD_BLEED);
  pp_sushi_scene_draw (cr, stage->card->rarity, (int) stage->width + 2 * PP_CARD_BLEED,
                       (int) stage->height + 2 * PP_CARD_BLEED,
                       stage->style->fills_card ? FULL_HEADROOM : 0);
}

static void
draw_subject (cairo_t *cr, const PpCardStage *stage)
{
  draw_board (cr, &boards[stage->card->rarity], ((int) stage->width - BOARD_WIDTH) / 2,
              find_floor (stage));
  pp_pixel_art_paint (place_dish (cr, stage), cr, 0, 0, 1);
}

static void
draw_foil (cairo_t *cr, const PpCardStage *stage)
{
  const PpPixelArt *dish = place_dish (cr, stage);

  for (int y = 0; y < dish->height; y++)
    for (int x = 0; x < dish->width; x++)
      {
        pp_paint_set_color (cr, 0xffffff, dish->foil[y * dish->width + x] / 255.0);
        cairo_rectangle (cr, x, y, 1, 1);
        cairo_fill (cr);
      }
}

static guint
count_frames (const PpCard *card)
{
  return pp_neta_art_count_frames (card->id);
}

static char *
describe (const PpCard *card)
{
  return pp_bonus_describe (pp_ability_of (card->index));
}

const PpCardArt pp_card_art_sushi = {
  .is_pixel_art = TRUE,
  .draw_background = draw_background,
  .draw_subject = draw_subject,
  .draw_foil = draw_foil,
  .count_frames = count_frames,
  .describe = describe,
};
