/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-parts.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/pp-number.h"
#include "render/neta/pp-dish-art.h"
#include "render/pixel/pp-pixel-font.h"

#define BUBBLE_WIDTH 64
#define BUBBLE_BOTTOM (-62)
#define BUBBLE_PADDING 13
#define HEAD_Y (-58)
#define NAME_WIDTH (PP_BAR_SEAT_SPACING - 8)
#define TICKET_COLOR 0x9cf8f0

static guint32
get_tier_color (const PpGuest *guest)
{
  return pp_rarity_get_color (pp_dish_get (guest->dish).rarity);
}

static void
draw_balloon (cairo_t *cr, int x, int top, int width, int height, guint32 rim, guint32 paper)
{
  const guint32 layers[] = { PP_BAR_INK, rim, rim, paper };

  for (int inset = 0; inset < (int) G_N_ELEMENTS (layers); inset++)
    {
      int left = x - width / 2 + inset;

      pp_brush_pill (cr, left + 1, top + inset, width - 2 * inset - 2, height - 2 * inset,
                     layers[inset]);
      pp_brush_pill (cr, left, top + inset + 1, width - 2 * inset, height - 2 * inset - 2,
                     layers[inset]);
    }

  for (int row = 0; row < 5; row++)
    {
      pp_brush_rect (cr, x - 5 + row, top + height - 1 + row, 10 - 2 * row, 1, PP_BAR_INK);
      pp_brush_rect (cr, x - 4 + row, top + height - 1 + row, 8 - 2 * row, 1, rim);
    }
}

/* One line on a plate, shortened to fit a seat. */
static void
draw_plate (cairo_t *cr, const char *text, int x, int y, guint32 color, guint32 ink)
{
  g_auto (GStrv) lines = pp_pixel_font_wrap (PP_PIXEL_FONT_SMALL, text, NAME_WIDTH, 1);
  int width;

  if (lines[0] == NULL)
    return;

  width = pp_pixel_font_measure (PP_PIXEL_FONT_SMALL, lines[0]) + 6;
  pp_brush_block (cr, x - width / 2, y, width, 13, color);
  pp_paint_set_color (cr, ink, 1);
  pp_pixel_font_draw (PP_PIXEL_FONT_SMALL, cr, lines[0], x - width / 2 + 3,
                      y + (13 - pp_pixel_font_get_height (PP_PIXEL_FONT_SMALL)) / 2);
}

static void
draw_ribbon (cairo_t *cr, int x, int y)
{
  pp_brush_block (cr, x - 22, y + 3, 44, 9, 0x9c2226);
  /* Translators: on a small ribbon, for a dish that is ordered for the first time */
  draw_plate (cr, C_ ("dish", "NEW!"), x, y, PP_BAR_RED, PP_BAR_PAPER);
}

static void
draw_making (cairo_t *cr, const PpBarView *view, int seat, int y)
{
  const PpChef *chef = &view->bar->chef;
  int left = pp_bar_seat_x (seat) - 25;
  double done = chef->seat == seat ? (chef->ticks + view->fraction) / MAX (chef->duration, 1) : 0;

  pp_brush_pill (cr, left, y, 50, 4, 0xdcc8a8);
  pp_brush_pill (cr, left, y, (int) (50 * MIN (done, 1)), 4,
                 pp_brush_darken (get_tier_color (&view->bar->guests[seat]), 0.3));
  if (view->bar->hurried & 1U << seat)
    pp_brush_prop (cr, "bolt", 0, left + 51, y + 7);
}

static void
draw_order (cairo_t *cr, const PpBarView *view, int seat)
{
  const PpGuest *guest = &view->bar->guests[seat];
  PpDish dish = pp_dish_get (guest->dish);
  int beat = pp_bar_view_get_beat (view);
  PpRecipe recipe = pp_bar_view_get_recipe (view, guest->dish);
  const PpPixelArt *art = pp_dish_art_get (&recipe, beat);
  int x = pp_bar_seat_x (seat);
  int height = art->height + BUBBLE_PADDING + 1;
  int bottom = BUBBLE_BOTTOM;

  if (!view->calm)
    bottom += (int) MAX (0, 6 - 40 * pp_bar_view_get_seconds (view, seat)) - 2 * view->tapped[seat];

  draw_balloon (cr, x, bottom - height, BUBBLE_WIDTH, height,
                view->tapped[seat] ? PP_BAR_GOLD : get_tier_color (guest),
                view->tapped[seat] ? 0xfff0a0
                                   : pp_color_mix (PP_BAR_PAPER, get_tier_color (guest), 0.14));
  pp_brush_art (cr, art, x, bottom - 9);
  draw_making (cr, view, seat, bottom - 8);

  /* A pip for each tier above common, so that colour alone does not tell it. */
  for (int pip = 0; pip < (int) dish.rarity; pip++)
    pp_brush_block (cr, x - 29 + 4 * pip, bottom - height - 1, 5, 5, PP_BAR_GOLD);

  if (dish.effect == PP_EFFECT_PAIR)
    pp_brush_shout (cr, "×2", x + 21, bottom - height + 6, PP_BAR_PAPER);
  if (dish.rarity >= PP_RARITY_EPIC)
    pp_brush_prop (cr, "sparkle", beat, x + 28, bottom - height + 6);
  if (view->debuts[seat])
    draw_ribbon (cr, x, bottom - height - 12);
}

static void
draw_thought (cairo_t *cr, const PpBarView *view, int seat)
{
  int x = pp_bar_seat_x (seat);

  draw_balloon (cr, x, BUBBLE_BOTTOM - 13, 26, 13, PP_BAR_PAPER, PP_BAR_PAPER);
  for (int dot = 0; dot < 3 && dot <= 3 * pp_bar_view_get_progress (view, seat); dot++)
    pp_brush_rect (cr, x - 6 + 5 * dot, BUBBLE_BOTTOM - 7, 2, 2, PP_BAR_INK);
}

/* The rarer the dish, the more there is to see. */
static void
draw_reaction (cairo_t *cr, const PpBarView *view, int seat)
{
  int tier = pp_dish_get (view->bar->guests[seat].dish).rarity;
  double progress = pp_bar_view_get_progress (view, seat);
  int x = pp_bar_seat_x (seat);

  for (int i = 0; i <= tier && progress > 0.35; i++)
    {
      double rise = view->calm ? 0.3 * (i % 2) : fmod (2.2 * (progress - 0.35) + i * 0.37, 1);

      pp_brush_prop (cr, tier >= PP_RARITY_RARE ? "heart" : "note", 0,
                     x + (2 * i - tier) * 5 + (int) (2 * sin (7 * rise)),
                     HEAD_Y - (int) (18 * rise));
    }

  for (int i = 0; i < 2 * (tier - PP_RARITY_UNCOMMON) && progress < 0.5; i++)
    {
      int twinkle = pp_bar_view_get_beat (view) + i;

      pp_brush_prop (cr, "sparkle", twinkle, x - 28 + pp_brush_noise (i, twinkle / 3, 56),
                     26 - pp_brush_noise (twinkle / 3, i, 36));
    }

  if (view->debuts[seat])
    draw_ribbon (cr, x, HEAD_Y - 42);
}

static void
draw_payment (cairo_t *cr, const PpBarView *view, int seat)
{
  const PpGuest *guest = &view->bar->guests[seat];
  double progress = view->calm ? 0.5 : pp_bar_view_get_progress (view, seat);
  g_autofree char *bill = pp_number_format (guest->bill);
  g_autofree char *sum = g_strconcat ("+", bill, NULL);
  int x = pp_bar_seat_x (seat);
  int y = HEAD_Y - 6 - (int) (26 * (1 - pow (1 - progress, 3)));

  for (int i = 0; i < MIN (2 + guest->bill / 8, 7) && !view->calm; i++)
    {
      double flight = 1.8 * progress - 0.11 * i;

      if (flight > 0 && flight < 1)
        pp_brush_prop (cr, "ticket", 0, x + (int) ((i % 2 ? 24 : -24) * sin (G_PI * flight)),
                       (int) (10 + (y - 4) * flight));
    }

  pp_brush_prop (cr, "ticket", 0, x - pp_pixel_font_measure (PP_PIXEL_FONT_BOLD, sum) / 2 - 2,
                 y + 8);
  pp_brush_shout (cr, sum, x + 8, y, TICKET_COLOR);

  if (guest->tip > 0)
    /* Translators: on a small plate, when a guest pays more than the price */
    draw_plate (cr, _ ("With tip!"), x, y - 16, PP_BAR_GOLD, PP_BAR_INK);
}

static void
draw_confetti (cairo_t *cr, int x, int y, double seconds)
{
  for (int piece = 0; piece < 70; piece++)
    {
      double spread = 1 - exp (-3 * seconds);
      double angle = pp_brush_noise (piece, 1, 628) / 100.0;
      double reach = (20 + pp_brush_noise (piece, 2, 80)) * spread;
      gboolean is_flat = ((int) (8 * seconds) + piece) % 2;

      if (seconds < 1.4 + pp_brush_noise (piece, 3, 10) / 10.0)
        pp_brush_rect (cr, x + (int) (reach * cos (angle) + 2 * sin (6 * seconds + piece)),
                       y + (int) (0.6 * reach * sin (angle) + 16 * seconds * seconds),
                       is_flat ? 3 : 2, is_flat ? 1 : 3,
                       pp_rarity_get_color (piece % PP_N_RARITIES));
    }
}

static void
draw_labels (cairo_t *cr, const PpBarView *view, int seat)
{
  const PpCard *card = view->cards[seat];
  PpGuestPhase phase = view->bar->guests[seat].phase;
  const char key[] = { (char) ('1' + seat), '\0' };

  if (card != NULL && phase != PP_GUEST_NONE && phase != PP_GUEST_LEAVING)
    draw_plate (cr, card->name, pp_bar_seat_x (seat), PP_BAR_COUNTER_DEPTH - 1,
                pp_brush_lighten (pp_rarity_get_color (card->rarity), 0.35), PP_BAR_INK);
  if (view->shows_keys)
    draw_plate (cr, key, pp_bar_seat_x (seat) - 26, 1, PP_BAR_PAPER, PP_BAR_INK);
}

void
pp_bar_draw_signs (cairo_t *cr, const PpBarView *view)
{
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    {
      PpGuestPhase phase = view->bar->guests[seat].phase;

      draw_labels (cr, view, seat);
      if (phase == PP_GUEST_CHOOSING)
        draw_thought (cr, view, seat);
      else if (phase == PP_GUEST_WAITING)
        draw_order (cr, view, seat);
      else if (phase == PP_GUEST_EATING)
        draw_reaction (cr, view, seat);
      else if (phase == PP_GUEST_PAYING)
        draw_payment (cr, view, seat);
    }

  for (int seat = 0; seat < PP_BAR_SEATS && !view->calm; seat++)
    if (pp_bar_view_is_debut (view, seat))
      draw_confetti (cr, pp_bar_seat_x (seat),
                     view->bar->guests[seat].phase == PP_GUEST_WAITING ? -100 : -40,
                     pp_bar_view_get_seconds (view, seat));
}
