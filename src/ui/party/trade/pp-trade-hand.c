/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/trade/pp-trade-hand.h"

#include "render/cards/pp-card-frame.h"
#include "render/pp-paint.h"

/* In a card's units. The cards turn about a wrist below them. */
#define HAND_WIDTH 210.0
#define HAND_HEIGHT 140.0
#define WRIST 130
#define LARGEST_SCALE 1.6

#define SPREAD 0.2 /* radians between two cards */

/* From the back of the hand to the front, in steps from the middle. */
static const int places[] = { -2, 2, -1, 1, 0 };

struct _PpTradeHand
{
  PpStill parent_instance;
};

G_DEFINE_FINAL_TYPE (PpTradeHand, pp_trade_hand, PP_TYPE_STILL)

static void
draw_card (cairo_t *cr, int place)
{
  cairo_save (cr);
  cairo_translate (cr, 0, WRIST - 6);
  cairo_rotate (cr, place * SPREAD);
  cairo_translate (cr, -PP_CARD_COLUMNS / 2.0, -WRIST - PP_CARD_ROWS / 2.0);

  pp_paint_rounded_rect (cr, -1.5, 0, PP_CARD_COLUMNS + 3, PP_CARD_ROWS + 3, 7);
  pp_paint_set_color (cr, 0x070a1c, 0.4);
  cairo_fill (cr);
  pp_card_frame_vector.draw_back (cr);
  cairo_restore (cr);
}

static void
pp_trade_hand_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  double scale = MIN (MIN (width / HAND_WIDTH, height / HAND_HEIGHT), LARGEST_SCALE);

  pp_paint_glow (cr, width / 2, height / 2, MIN (width, height) / 2, 0x8b7bff, 0.45);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, scale, scale);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    draw_card (cr, places[i]);
}

static void
pp_trade_hand_class_init (PpTradeHandClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_trade_hand_draw;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "hand");
}

static void
pp_trade_hand_init (PpTradeHand *self)
{
}
